"""What is stored of a person's round card at a table, and of the call that asks everyone to fill theirs in."""

from pydantic import Field

from bot.documents.stored import StoredValue
from engine.types import Json, Seat

LONGEST_NOTE = 300


class PlayedMove(StoredValue):
    """A move that a plan made. Of those in one auction, only the last is kept."""

    index: int
    """Its place in the log."""
    round: int
    events: list[Json] = []
    """What the seat did, outside an auction."""
    lot: int | None = None
    bid: int | None = None
    """The seat's highest bid for the lot, if it made any."""
    has_won: bool = False


class Usual(StoredValue):
    """What a card is filled in with."""

    orders: Json | None = None
    """A plan, where the player's orders are not the game's own."""
    asked_live: list[str] = []
    """The phases that are left empty."""


class RoundCard(StoredValue):
    draft: Json | None = None
    """The plan that the card showed last. Nothing in it is played until it is accepted."""
    version: int = 0
    """It rises whenever the draft changes, so that a button accepts only the card that it stands on."""
    usual: Usual = Field(default_factory=Usual)
    edited_usual: Usual | None = None
    """What becomes the usual if the draft is accepted."""
    last_accepted: int | None = None
    """The round for which it was last accepted."""
    note: str = ""
    played: list[PlayedMove] = []
    """What was played for its owner in this round and, until they accept this round's card, in the last."""


class Call(StoredValue):
    """The message that asks everyone for their round. Nobody waits for an answer to it, and no clock runs."""

    id: int
    round: int
    seats: list[Seat]
    """Those who have neither accepted their card nor begun to play live. The message goes when none is left."""
