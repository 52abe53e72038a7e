"""A table's log: every move, and every change of who plays a seat."""

from typing import Literal

from bot.documents.stored import Stamped, StoredValue
from engine.types import Seat


class Entry(StoredValue):
    """A move, or a change of who plays a seat."""

    seat: Seat
    do: str | None = None
    """The move, as a record writes it."""
    played_by: Literal["robot", "person"] | None = None
    """Who plays the seat from here on."""


class LogLine(Entry, Stamped):
    """An entry as it is stored. A log outlives releases, so each line carries its own format."""

    kind = "entry"

    def dump(self) -> str:
        return self.model_dump_json(exclude_none=True)


def write_entry(entry: Entry) -> str:
    return LogLine(**dict(entry)).dump()


def read_entry(line: str) -> Entry:
    return Entry(**LogLine.load(line).model_dump(exclude={"format"}))
