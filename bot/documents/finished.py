"""A game that was played to its end."""

from pydantic import ConfigDict

from bot.documents.log import Entry
from bot.documents.stored import Stored, StoredValue
from engine.types import Json


class Finisher(StoredValue):
    """Whoever had a seat at the end of a game, and their place."""

    model_config = ConfigDict(frozen=True)

    name: str
    user: str | None = None
    robot: str | None = None
    """The level of the robot that played the seat at the end, if one did."""
    place: int


class FinishedGame(Stored):
    """The whole of a finished game, under its table's id. It is written with the last move, and takes over the log.

    Nothing changes it afterwards, except that erasing a person replaces it with a copy that does not name them.
    """

    model_config = ConfigDict(frozen=True)
    kind = "finished"

    game: str
    channel: str
    """The chat in which it counts: its home, or its season's."""
    options: Json
    created: float
    finished: float
    """When the table was opened, and when its last move was made, in Unix time."""
    seats: tuple[Finisher, ...]
    state: Json
    """The final state, which holds the set-up and the revision of the rules."""
    log: tuple[Entry, ...]
    was_rewound: bool
    was_imported: bool

    def dump(self) -> str:
        return self.model_dump_json(exclude_none=True)
