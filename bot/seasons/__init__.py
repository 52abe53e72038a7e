"""The rules of a season: entering, drawing and opening its rounds, and the organiser's rulings."""
