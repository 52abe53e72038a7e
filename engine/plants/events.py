"""What happens to plants in Power Grid and its Card Game. Every event is public."""

from dataclasses import dataclass
from typing import TypeAlias

from engine.bidding import Dropped, Raised
from engine.plants.storage import FuelCounts
from engine.position import Forced
from engine.types import Seat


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
    lost: FuelCounts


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
PLANT_EVENT_TAGS: dict[str, type[PlantEvent]] = {
    "Opened": Opened,
    "Raised": Raised,
    "Dropped": Dropped,
    "Declined": Declined,
    "Sold": Sold,
    "Scrapped": Scrapped,
    "Renovated": Renovated,
    "Drawn": Drawn,
    "Removed": Removed,
    "Buried": Buried,
    "Ordered": Ordered,
    "Forced": Forced,
}
"""The name under which each event is stored."""
