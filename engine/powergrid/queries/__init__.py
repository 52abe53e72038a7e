"""What a Power Grid position means under its rules. Each fact is worked out here, and nowhere else.

Moves, robots, plans, prompts and pictures all ask these queries, so a changed rule reaches them all.
"""
