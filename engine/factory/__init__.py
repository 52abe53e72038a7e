"""Power Grid: Factory Manager."""
