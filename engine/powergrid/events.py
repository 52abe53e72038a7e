"""What happens in a game. Every event is public."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from engine.game import Seat
from engine.storage import Stock

Removal: TypeAlias = Literal["small", "unsold", "step2", "step3", "lowest"]


@dataclass(frozen=True)
class Opened:
    seat: Seat
    plant: int
    bid: int


@dataclass(frozen=True)
class Raised:
    seat: Seat
    bid: int


@dataclass(frozen=True)
class Dropped:
    seat: Seat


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
class Bought:
    seat: Seat
    fuel: Stock
    price: int


@dataclass(frozen=True)
class Built:
    seat: Seat
    cities: tuple[str, ...]
    price: int


@dataclass(frozen=True)
class Powered:
    seat: Seat
    plants: tuple[int, ...]
    burnt: Stock
    cities: int
    income: int


@dataclass(frozen=True)
class Refilled:
    fuel: Stock


@dataclass(frozen=True)
class Drawn:
    plant: int


@dataclass(frozen=True)
class Removed:
    plant: int
    reason: Removal


@dataclass(frozen=True)
class Buried:
    plant: int


@dataclass(frozen=True)
class Step3Drawn:
    pass


@dataclass(frozen=True)
class StepBegan:
    step: int


@dataclass(frozen=True)
class Forced:
    """The next move is this seat's only one."""

    seat: Seat


@dataclass(frozen=True)
class Ordered:
    round: int
    order: tuple[Seat, ...]


Event: TypeAlias = (
    Opened
    | Raised
    | Dropped
    | Declined
    | Sold
    | Scrapped
    | Bought
    | Built
    | Powered
    | Refilled
    | Drawn
    | Removed
    | Buried
    | Step3Drawn
    | StepBegan
    | Forced
    | Ordered
)
News: TypeAlias = list[Event]
"""The events of the move being made, added to as it unfolds."""
