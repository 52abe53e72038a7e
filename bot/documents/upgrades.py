"""Bringing what an older release stored up to the current format.

An upgrade changes raw JSON in place. It imports no stored class, since those describe only the current format.
"""

from collections.abc import Callable, Iterator
from typing import Any

from engine.types import Json

FORMAT = 2


def upgrade(kind: str, document: Json, version: int) -> None:
    """Take a document of this kind, such as `table`, `post` or `entry`, from its format to the current one."""
    for older in range(version, FORMAT):
        UPGRADES[older](kind, document)
    document["format"] = FORMAT


def _engine_values(kind: str, document: Json) -> Iterator[tuple[str, Json]]:
    """The tag and fields of every state, view, plan and event inside a document."""
    values: list[Json | None] = []
    if kind == "table":
        values += [document.get("state"), *document.get("plans", {}).values()]
        values += [undo["state"] for undo in (document.get("undo"), document.get("planned_undo")) if undo]
        for card in document.get("cards", {}).values():
            values += [card["draft"], card["usual"]["orders"], (card["edited_usual"] or {}).get("orders")]
            values += [event for move in card["played"] for event in move["events"]]
        values += [event for move in document.get("story", {}).get("moves", []) for event in move["events"]]
    elif kind == "post":
        values += [document["content"].get("view"), *document["content"].get("news", [])]
    elif kind == "finished":
        values.append(document["state"])
    for value in values:
        if value:
            yield from value.items()


def _players(kind: str, document: Json) -> list[Any]:
    """Every seated or proposed player inside a table or a post."""
    if kind == "post":
        return list(document["content"].get("players", []))
    if kind != "table":
        return []
    players = list(document.get("players", []))
    if newcomer := (document.get("proposal") or {}).get("newcomer"):
        players.append(newcomer)
    return players


def _rename(fields: Json, old: str, new: str) -> None:
    if old in fields:
        fields[new] = fields.pop(old)


def _drop_overtaken_rewind(table: Json) -> None:
    """In format 1, a proposal to rewind stayed open for three days while play went on."""
    proposal = table.get("proposal")
    if proposal and proposal["action"] == "rewind":
        proposed_at = proposal["until"] - 3 * 24 * 3600
        if any(ask.get("since", 0) > proposed_at + 1 for ask in table.get("asks", [])):
            table["proposal"] = None


def _make_story(table: Json) -> None:
    """The events that no post had told go to the first board. What was noted about earlier posts is not needed."""
    if events := table.pop("news", None):
        [state] = table["state"].values()
        move = {"index": table["log_length"] - 1, "round": state["round"], "phase": state["phase"], "events": events}
        table["story"] = {"moves": [move]}
    table["to_invite"] = [int(seat) for seat, is_mentioned in table.pop("offers", {}).items() if is_mentioned]
    for name in ("news_cut", "chapter", "shown", "played"):
        table.pop(name, None)


def _from_format_1(kind: str, document: Json) -> None:
    """Games name the revision of their rules, and some fields have plainer names.

    Log entries gain a time and a source, which stay unknown in old ones. So does the source of an old plan's next move,
    which may be an answer that was given early by hand.
    """
    for tag, fields in _engine_values(kind, document):
        if tag in ("State", "View"):
            fields["setup"]["revision"] = 1
            _rename(fields, "ring", "bidding")
            for company in fields.get("companies") or fields["factories"]:
                _rename(company, "books", "history")
            if fields.get("trust"):
                _rename(fields["trust"], "books", "history")
    for player in _players(kind, document):
        _rename(player, "resting", "away_until")
    if kind == "table":
        _make_story(document)
        _rename(document, "active", "last_active")
        _rename(document, "warned", "warned_at")
        _rename(document, "checked", "last_checked")
        document["early_answers"] = dict.fromkeys(document.get("plans", {}))
        _drop_overtaken_rewind(document)
        if document.get("stage", "lobby") == "lobby" and document.get("players"):
            document["players"][0]["is_opener"] = True
    if kind == "delivery":
        document.pop("pictures_later", None)
        for prompt in document.get("prompts", []):
            prompt["stays"] = True  # it also told what had happened
    if kind == "person":
        _rename(document, "met", "explained")
        document.pop("focus", None)  # a private chat no longer remembers a table, but asks


UPGRADES: dict[int, Callable[[str, Json], None]] = {1: _from_format_1}
"""`UPGRADES[n]` takes a document from format n to n + 1."""
