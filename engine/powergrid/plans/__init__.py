"""A Power Grid seat's orders for its coming decisions in this round."""
