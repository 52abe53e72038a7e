"""A table's log: every move, and every change of who plays a seat."""

from enum import StrEnum
from typing import Literal

from bot.documents.stored import Stamped, StoredValue
from engine.types import Seat


class Source(StrEnum):
    """What made a move."""

    HAND = "hand"
    """A person typed or tapped it, perhaps ahead of their turn."""
    PLAN = "plan"
    """A person's limit or order made it, or their setting to power automatically."""
    FORCED = "forced"
    CLOCK = "clock"
    ROBOT = "robot"


class Entry(StoredValue):
    """A move, or a change of who plays a seat."""

    seat: Seat
    do: str | None = None
    """The move, as a record writes it."""
    played_by: Literal["robot", "person"] | None = None
    """Who plays the seat from here on."""
    at: int | None = None
    """When it was made, in Unix time."""
    source: Source | None = None
    """Both the time and the source are unknown for a move that was imported, or stored in format 1."""
    was_asked: Literal[True] | None = None
    """Set for a plan's move if its order was given just then, in answer to the question."""
    was_early: Literal[True] | None = None
    """Set for an answer that was given ahead of its turn, and then followed somebody else's move by itself."""

    @property
    def is_move(self) -> bool:
        return self.do is not None


class LogLine(Entry, Stamped):
    """An entry as it is stored. A log outlives releases, so each line carries its own format."""

    kind = "entry"

    def dump(self) -> str:
        return self.model_dump_json(exclude_none=True)


def write_entry(entry: Entry) -> str:
    return LogLine(**dict(entry)).dump()


def read_entry(line: str) -> Entry:
    return Entry(**LogLine.load(line).model_dump(exclude={"format"}))
