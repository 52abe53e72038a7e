"""Comparing what a release wrote down with what today's code gives."""

RENAMED = {
    "ring": "bidding",
    "books": "history",
    "resting": "away_until",
    "chapter": "pictured_phase",
    "active": "last_active",
    "warned": "warned_at",
    "checked": "last_checked",
    "met": "explained",
}
"""Today's name for each stored field that an upgrade renames."""
DROPPED = {"focus"}
"""The stored fields that held nothing of a player's, and that an upgrade drops."""


def losses(old, new, path="value"):
    """Each place where the new JSON value no longer holds the old one. An object may gain keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        found = []
        for key, value in old.items():
            new_key = key if key in new else RENAMED.get(key)
            if new_key in new:
                found += losses(value, new[new_key], f"{path}.{key}")
            elif key not in DROPPED:
                found.append(f"{path}.{key} is gone")
        return found
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        found = []
        for index, value in enumerate(old):
            found += losses(value, new[index], f"{path}[{index}]")
        return found
    if old == new and isinstance(old, bool) == isinstance(new, bool):
        return []
    return [f"{path} was {old!r}, and is {new!r}"]
