"""Bringing what an older release stored up to the current format.

An upgrade changes raw JSON in place. It imports no stored class, since those describe only the current format.
"""

from collections.abc import Callable, Iterator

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
        undo = document.get("undo") or {}
        values += [document.get("state"), undo.get("state"), *document.get("plans", {}).values()]
        values += document.get("news", [])
    elif kind == "post":
        values += [document["content"].get("view"), *document["content"].get("news", [])]
    elif kind == "finished":
        values.append(document["state"])
    for value in values:
        if value:
            yield from value.items()


def _from_format_1(kind: str, document: Json) -> None:
    """Games name the revision of their rules."""
    for tag, fields in _engine_values(kind, document):
        if tag in ("State", "View"):
            fields["setup"]["revision"] = 1


UPGRADES: dict[int, Callable[[str, Json], None]] = {1: _from_format_1}
"""`UPGRADES[n]` takes a document from format n to n + 1."""
