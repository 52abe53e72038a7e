"""What happens to plants. Every event is public."""

from dataclasses import dataclass
from typing import TypeAlias

from engine.basics import Seat
from engine.bidding import Dropped, Raised
from engine.storage import Stock
from engine.tabletop import Forced


@dataclass(frozen=True)
class Opened:
    seat: Seat
    plant: int
    bid: int


@dataclass(frozen=True)
class Declined:
    seat: Seat


@dataclass(frozen=True)
class Sold:
    seat: Seat
    plant: int
    price: int


@dataclass(frozen=True)
class Scrapped:
    seat: Seat
    plant: int
    lost: Stock


@dataclass(frozen=True)
class Drawn:
    plant: int


@dataclass(frozen=True)
class Removed:
    plant: int
    reason: str


@dataclass(frozen=True)
class Buried:
    plant: int


@dataclass(frozen=True)
class Ordered:
    round: int
    order: tuple[Seat, ...]


@dataclass(frozen=True)
class Renovated:
    seat: Seat
    payout: int


PlantEvent: TypeAlias = (
    Opened | Raised | Dropped | Declined | Sold | Scrapped | Renovated | Drawn | Removed | Buried | Ordered | Forced
)
