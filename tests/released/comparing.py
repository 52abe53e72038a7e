"""Comparing what a release wrote down with what today's code gives."""

from tests.released.values import story_events

RENAMED = {
    "ring": "bidding",
    "books": "history",
    "resting": "away_until",
    "active": "last_active",
    "warned": "warned_at",
    "checked": "last_checked",
    "met": "explained",
}
"""Today's name for each stored field that an upgrade renames."""
DROPPED = {
    "person": {"focus"},
    "table": {"news_cut", "chapter", "shown", "played"},
    "delivery": {"pictures_later"},
}
"""The fields of each kind of document that held nothing of a player's, and that an upgrade drops."""


def document_losses(kind, old, new):
    """Each place where a document no longer holds an old value, wherever an upgrade has moved that."""
    kept = {key: value for key, value in old.items() if key in new or key not in DROPPED.get(kind, ())}
    found = []
    if kind == "table" and "news" in kept:
        found += losses(kept.pop("news"), story_events(new), "value.news")
        mentioned = [int(seat) for seat, is_mentioned in kept.pop("offers").items() if is_mentioned]
        found += losses(mentioned, new["to_invite"], "value.offers")
    return found + losses(kept, new)


def losses(old, new, path="value"):
    """Each place where the new JSON value no longer holds the old one. An object may gain keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        found = []
        for key, value in old.items():
            new_key = key if key in new else RENAMED.get(key)
            if new_key in new:
                found += losses(value, new[new_key], f"{path}.{key}")
            else:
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
