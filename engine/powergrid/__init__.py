"""Power Grid: the classic edition of 2004, and Recharged."""
