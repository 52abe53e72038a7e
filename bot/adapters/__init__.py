"""Each adapter turns its platform's events into requests, and replies and posts into its messages."""
