"""The Card Game's events, beside those that it shares with the board game. Every event is public."""

from dataclasses import dataclass
from typing import TypeAlias

from engine.cardgame.state import Offer
from engine.plants.events import PLANT_EVENT_TAGS, PlantEvent
from engine.plants.storage import FuelCounts
from engine.types import Seat


@dataclass(frozen=True)
class Bought:
    seat: Seat | None
    """`None` for the Trust, which pays nothing."""
    cards: tuple[Offer, ...]
    kept: FuelCounts
    spilt: FuelCounts
    """The singles that come on sale for what did not fit."""


@dataclass(frozen=True)
class Powered:
    seat: Seat
    plants: tuple[int, ...]
    burnt: FuelCounts
    income: int


@dataclass(frozen=True)
class TrustTook:
    plant: int
    scrapped: int | None


@dataclass(frozen=True)
class Dealt:
    cards: int


@dataclass(frozen=True)
class Reshuffled:
    pass


@dataclass(frozen=True)
class FinalCardDrawn:
    pass


@dataclass(frozen=True)
class FinalRoundBegan:
    pass


Event: TypeAlias = PlantEvent | Bought | Powered | TrustTook | Dealt | Reshuffled | FinalCardDrawn | FinalRoundBegan
EVENT_TAGS: dict[str, type[Event]] = {
    **PLANT_EVENT_TAGS,
    "Bought": Bought,
    "Powered": Powered,
    "TrustTook": TrustTook,
    "Dealt": Dealt,
    "Reshuffled": Reshuffled,
    "FinalCardDrawn": FinalCardDrawn,
    "FinalRoundBegan": FinalRoundBegan,
}
"""The name under which each event is stored."""

News: TypeAlias = list[Event]
