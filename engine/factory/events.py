"""The events that Factory Manager's moves cause. Every event is public."""

from dataclasses import dataclass
from typing import TypeAlias

from engine.bidding import Dropped, Raised
from engine.factory.components import Tiles
from engine.factory.moves import Shop
from engine.position import Forced
from engine.types import Seat


@dataclass(frozen=True)
class TurnedUp:
    round: int
    tiles: tuple[int, ...]


@dataclass(frozen=True)
class Offered:
    seat: Seat
    tile: int
    bid: int


@dataclass(frozen=True)
class Won:
    seat: Seat
    tile: int
    workers: int


@dataclass(frozen=True)
class Ranked:
    round: int
    order: tuple[Seat, ...]


@dataclass(frozen=True)
class Stocked:
    seat: Seat
    tiles: Tiles


@dataclass(frozen=True)
class Shopped:
    seat: Seat
    move: Shop
    price: int


@dataclass(frozen=True)
class Ran:
    seat: Seat
    production: int
    storage: int
    energy: int
    free: int


@dataclass(frozen=True)
class PriceSet:
    rise: int
    price: int


@dataclass(frozen=True)
class Paid:
    profits: tuple[int, ...]
    is_doubled: bool


Event: TypeAlias = (
    TurnedUp | Offered | Raised | Dropped | Won | Ranked | Stocked | Shopped | Ran | PriceSet | Paid | Forced
)
EVENT_TAGS: dict[str, type[Event]] = {
    "TurnedUp": TurnedUp,
    "Offered": Offered,
    "Raised": Raised,
    "Dropped": Dropped,
    "Won": Won,
    "Ranked": Ranked,
    "Stocked": Stocked,
    "Shopped": Shopped,
    "Ran": Ran,
    "PriceSet": PriceSet,
    "Paid": Paid,
    "Forced": Forced,
}
"""The name under which each event is stored."""

News: TypeAlias = list[Event]
