"""`/table`: what can be done to a table as a whole."""
