"""What Power Grid and its Card Game share: plants, their market and auction, their fuel, and Renovation."""
