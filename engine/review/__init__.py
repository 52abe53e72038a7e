"""Looking back on a game: each seat's chance to win as it went, and the decisions that changed it most."""
