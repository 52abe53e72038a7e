"""Plants and fuel, as the board game and the Card Game both show them."""
