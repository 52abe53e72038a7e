"""The commands, each in a file or folder of its name. `dispatch.py` lists them, and leads each request to one.

A handler reads what was typed, calls the rules in `bot.tables`, and words the reply.
"""
