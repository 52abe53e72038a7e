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


@dataclass(frozen=True)
class Built:
    seat: Seat
    cities: tuple[str, ...]
    price: int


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


@dataclass(frozen=True)
class Step3Drawn:
    pass


@dataclass(frozen=True)
class StepBegan:
    step: int


Event: TypeAlias = PlantEvent | Bought | Built | Powered | Refilled | Step3Drawn | StepBegan
EVENT_TAGS: dict[str, type[Event]] = {
    **PLANT_EVENT_TAGS,
    "Bought": Bought,
    "Built": Built,
    "Powered": Powered,
    "Refilled": Refilled,
    "Step3Drawn": Step3Drawn,
    "StepBegan": StepBegan,
}
"""The name under which each event is stored."""

News: TypeAlias = list[Event]
"""The events of the move being made, added to as it unfolds."""
