"""`/league`: a club's seasons. `bot.seasons` has the rules."""
