"""What the board game and the Card Game share: plants, their market and auction, their fuel, and Renovation."""
