"""Why a move is not made. A refusal carries its figures, and the host finds the words."""

from dataclasses import dataclass
from typing import Any, dataclass_transform


@dataclass_transform(eq_default=False)
class Refusal(Exception):
    """The engine's no. Every subclass is a dataclass of the fields that it declares."""

    def __init_subclass__(cls) -> None:
        dataclass(cls, eq=False)

    def __str__(self) -> str:
        return repr(self)


class Unreadable(Refusal):
    """The text is no move."""


class Ambiguous(Refusal):
    """The text could be any of several moves."""

    readings: tuple[Any, ...]


class Illegal(Refusal):
    """The move breaks a rule."""


class TooLong(Unreadable):
    length: int
    limit: int


class UnknownVerb(Unreadable):
    word: str


class Malformed(Unreadable):
    """The verb is known, but what follows does not fit it."""

    verb: str
    word: str | None = None


class UnknownName(Unreadable):
    kind: str
    word: str
    suggestion: str | None


class GameOver(Illegal):
    pass


class UnknownSeat(Illegal):
    name: str


class OutOfTurn(Illegal):
    turn: int


class WrongDecision(Illegal):
    """A move of another kind is asked for."""

    asked: str


class BidTooLow(Illegal):
    bid: int
    minimum: int


class CannotAfford(Illegal):
    price: int
    cash: int


class MustOpen(Illegal):
    pass


class NotOnOffer(Illegal):
    lot: int
    offer: tuple[int, ...]
