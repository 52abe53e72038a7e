"""What every game's plans have in common: auction orders, budgets, and how they are typed."""
