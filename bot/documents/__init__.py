"""What is stored, the change that commits it, and the upgrades from older formats."""
