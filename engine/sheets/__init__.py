"""Component sets: the values printed on cards and tiles, typed into a spreadsheet."""
