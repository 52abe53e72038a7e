"""Plants, fuel and the rulebook's tables, loaded from `data/`."""

import tomllib
from enum import IntEnum
from importlib.resources import files
from typing import Any, Literal

from pydantic import NonNegativeInt, PositiveInt

from engine.data import Data, newest_revision, read_data
from engine.plants.catalogue import Catalogue, Plant
from engine.plants.renovation import COLUMNS, Payout, read_payouts
from engine.plants.storage import FuelCounts
from engine.sheets.cells import Faults, Row, by_kind
from engine.sheets.sets import Sheet

NEWEST_REVISION = newest_revision("engine.powergrid")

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
NO_FUEL: FuelCounts = (0, 0, 0, 0)


class PlantCard(Data):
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
    refill: tuple[FuelCounts, FuelCounts, FuelCounts]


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
    return tomllib.loads(read_data("engine.powergrid", f"{name}.toml"))


FIGURES = Figures.model_validate(load("editions/classic"))
PLANTS = {
    card.number: Plant(card.number, card.fuel, card.amount, card.cities)
    for card in map(PlantCard.model_validate, load("plants")["plants"])
}
CATALOGUE = Catalogue(PLANTS, FUEL_KEYS, (Fuel.COAL, Fuel.OIL), "cities")
capacity, consumption, storage = CATALOGUE.output, CATALOGUE.consumption, CATALOGUE.storage


def _read_renovation(rows: list[Row], faults: Faults) -> tuple[Payout, ...]:
    return read_payouts(by_kind(rows, "card", {"renovation": ["demolition"]})["renovation"], 6, faults)


SHEET = Sheet(COLUMNS, read_data("engine.powergrid", "stand-in.csv"), _read_renovation)
"""Only the Renovation payouts are not public."""


def income(cities: int) -> int:
    return FIGURES.income[min(cities, len(FIGURES.income) - 1)]
