"""What the robots of every game have in common: their levels, and the search of the hard one."""
