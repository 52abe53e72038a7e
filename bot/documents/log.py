"""A table's log."""

from typing import Literal

from pydantic import BaseModel

from engine.types import Seat


class Entry(BaseModel):
    """A line of a table's log: a move, or a change of who plays a seat."""

    seat: Seat
    do: str | None = None
    played_by: Literal["robot", "person"] | None = None
