"""What runs in the background: the job queue, the drawing and robot pools, and the uptime heartbeat."""
