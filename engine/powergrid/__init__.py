"""Power Grid, by the 2004 rules."""
