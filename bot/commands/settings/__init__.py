"""`/settings`: what a person chooses for themselves and for a chat."""
