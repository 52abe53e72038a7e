"""Plants, fuel and the rulebook's tables, loaded from `data/`."""

import tomllib
from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache
from importlib.resources import files
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, NonNegativeInt, PositiveInt

from engine.storage import Stock, Storage

DATA = files("engine.powergrid") / "data"


class Fuel(IntEnum):
    COAL = 0
    OIL = 1
    GARBAGE = 2
    URANIUM = 3

    @property
    def key(self) -> str:
        return self.name.lower()


FUELS = tuple(Fuel)
FUEL_KEYS = tuple(fuel.key for fuel in FUELS)
NO_FUEL: Stock = (0, 0, 0, 0)


class Data(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Plant(Data):
    number: PositiveInt
    fuel: Literal["coal", "oil", "garbage", "uranium", "hybrid", "eco", "fusion"]
    amount: NonNegativeInt
    cities: PositiveInt


class Track(Data):
    """One fuel's market. Its tokens always lie on the dearest spaces."""

    start: NonNegativeInt
    prices: tuple[PositiveInt, ...]

    def on_sale(self, tokens: int) -> tuple[int, ...]:
        """The price of each token, cheapest first."""
        return self.prices[len(self.prices) - tokens :]


class Limits(Data):
    regions: PositiveInt
    plants_removed: NonNegativeInt
    plant_limit: PositiveInt
    step2_cities: PositiveInt
    end_cities: PositiveInt
    first_game_cities: PositiveInt
    refill: tuple[Stock, Stock, Stock]


class Figures(Data):
    starting_cash: PositiveInt
    houses: PositiveInt
    slot_prices: tuple[int, int, int]
    income: tuple[int, ...]
    starting_market: tuple[int, ...]
    top_card: int
    tracks: tuple[Track, Track, Track, Track]
    players: dict[int, Limits]


def load(name: str) -> dict[str, Any]:
    return tomllib.loads(DATA.joinpath(f"{name}.toml").read_text(encoding="utf-8"))


FIGURES = Figures.model_validate(load("figures"))
PLANTS = {plant.number: plant for plant in map(Plant.model_validate, load("plants")["plants"])}


def income(cities: int) -> int:
    return FIGURES.income[min(cities, len(FIGURES.income) - 1)]


def capacity(plants: Iterable[int]) -> int:
    return sum(PLANTS[number].cities for number in plants)


@lru_cache(maxsize=4096)
def appetite(plants: tuple[int, ...]) -> tuple[Stock, int]:
    """What one run of these plants burns: the named fuels, and the hybrids' tokens of coal or oil."""
    *named, mixed = (
        sum(PLANTS[number].amount for number in plants if PLANTS[number].fuel == kind)
        for kind in (*FUEL_KEYS, "hybrid")
    )
    return tuple(named), mixed


@lru_cache(maxsize=4096)
def storage(plants: tuple[int, ...]) -> Storage:
    """Plants store twice what they burn in a run."""
    named, mixed = appetite(plants)
    return Storage(tuple(2 * amount for amount in named), 2 * mixed, (Fuel.COAL, Fuel.OIL))
