"""Lays out Power Grid's maps: from coordinates and an outline to the file that the pictures are drawn from."""
