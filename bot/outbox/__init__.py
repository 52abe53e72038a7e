"""Posts for a chat: queued with a commit, then worded and sent."""
