"""What a finished game's review has found. It names no player, and its reasons are worked out when it is shown."""

from bot.documents.stored import StoredValue
from engine.types import Seat


class Finding(StoredValue):
    """A move that stands out."""

    entry: int
    """Its place in the log."""
    other: str
    """The best of the other moves, as a record writes it."""
    lead: float
    """How much higher the chance to win was after the move that was made. Below 0, it was a mistake."""


class GameReview(StoredValue):
    chances: list[list[float]]
    """Each seat's chance to win at the start of each round, and last at the end."""
    decisions: dict[Seat, list[Finding]]
    """The costliest first, and then the best one if any stands out."""
