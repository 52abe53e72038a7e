"""Orders for a seat's coming decisions in this round."""
