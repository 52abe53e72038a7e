"""Records: a whole game as one line of JSON, and its replay."""
