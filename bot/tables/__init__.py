"""The rules of a table, callable without a chat request. They know no game by name, and no platform.

Each function changes documents inside a `Change`, which its caller commits, and says no with a `TableRefusal`.
"""
