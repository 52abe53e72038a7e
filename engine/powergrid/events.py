"""What happens in a game of Power Grid. Every event is public."""

from dataclasses import dataclass
from typing import TypeAlias

from engine.plants.events import PLANT_EVENT_TAGS, PlantEvent
from engine.plants.storage import FuelCounts
from engine.types import Seat


@dataclass(frozen=True)
class Bought:
    seat: Seat
    fuel: FuelCounts
    price: int
    market: int = 0


@dataclass(frozen=True)
class Built:
    seat: Seat
    cities: tuple[str, ...]
    price: int
    jump: str | None = None
    """The city among them that starts a second network."""


@dataclass(frozen=True)
class Powered:
    seat: Seat
    plants: tuple[int, ...]
    burnt: FuelCounts
    cities: int
    income: int


@dataclass(frozen=True)
class Refilled:
    fuel: FuelCounts
    market: int = 0


@dataclass(frozen=True)
class Step3Drawn:
    is_deck_shuffled: bool = True


@dataclass(frozen=True)
class StepBegan:
    step: int


@dataclass(frozen=True)
class Step2Drawn:
    """The Step 3 card has come up for the first time, on a map where that starts Step 2."""


@dataclass(frozen=True)
class SentUnder:
    """A plant that is not the highest goes under the deck."""

    plant: int


@dataclass(frozen=True)
class PlantsAdded:
    plants: tuple[int, ...]


@dataclass(frozen=True)
class UraniumPhasedOut:
    plant: int


@dataclass(frozen=True)
class BlackedOut:
    houses: int
    loss_a_city: int


@dataclass(frozen=True)
class Exported:
    seat: Seat
    amount: int
    income: int


@dataclass(frozen=True)
class Placed:
    """One of the Trust's first houses, or else a seat's mark on its start city."""

    seat: Seat
    city: str
    is_mark: bool


@dataclass(frozen=True)
class TrustTook:
    plant: int
    scrapped: int | None


@dataclass(frozen=True)
class TrustBought:
    fuel: FuelCounts


@dataclass(frozen=True)
class TrustBuilt:
    cities: tuple[str, ...]


SpecialEvent: TypeAlias = (
    Step2Drawn
    | SentUnder
    | PlantsAdded
    | UraniumPhasedOut
    | BlackedOut
    | Exported
    | Placed
    | TrustTook
    | TrustBought
    | TrustBuilt
)
Event: TypeAlias = PlantEvent | Bought | Built | Powered | Refilled | Step3Drawn | StepBegan | SpecialEvent
EVENT_TAGS: dict[str, type[Event]] = {
    **PLANT_EVENT_TAGS,
    "Bought": Bought,
    "Built": Built,
    "Powered": Powered,
    "Refilled": Refilled,
    "Step3Drawn": Step3Drawn,
    "StepBegan": StepBegan,
    "Step2Drawn": Step2Drawn,
    "SentUnder": SentUnder,
    "PlantsAdded": PlantsAdded,
    "UraniumPhasedOut": UraniumPhasedOut,
    "BlackedOut": BlackedOut,
    "Exported": Exported,
    "Placed": Placed,
    "TrustTook": TrustTook,
    "TrustBought": TrustBought,
    "TrustBuilt": TrustBuilt,
}
"""The name under which each event is stored."""

News: TypeAlias = list[Event]
"""The events of the move being made, added to as it unfolds."""
