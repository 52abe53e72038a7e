"""Tables: what is stored about them, how play goes on, and how posts get out. No game by name, and no platform."""
