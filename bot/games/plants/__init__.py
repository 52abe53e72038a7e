"""What the board game and the Card Game both say about plants, their auction and their fuel."""
