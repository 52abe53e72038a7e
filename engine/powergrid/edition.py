"""Power Grid's printed tables and plant cards, as read from `data/`. A game reads them through its `Rules`."""

import tomllib
from functools import cache
from typing import Any, Literal

from pydantic import NonNegativeInt, PositiveInt

from engine.data_files import Data, read_data
from engine.plants.catalogue import Catalogue, Plant
from engine.plants.storage import FuelCounts
from engine.powergrid.components import FUEL_KEYS, Fuel


class PlantCard(Data):
    number: PositiveInt
    fuel: Literal["coal", "oil", "garbage", "uranium", "hybrid", "eco", "fusion"]
    amount: NonNegativeInt
    cities: PositiveInt


class Track(Data):
    """One fuel's market."""

    start: NonNegativeInt
    """How many tokens are on sale when the game begins."""
    prices: tuple[PositiveInt, ...]
    """The price of each space, cheapest first."""


class Limits(Data):
    """The figures that depend on the number of players."""

    regions: PositiveInt
    plants_removed: NonNegativeInt
    plant_limit: PositiveInt
    step2_cities: PositiveInt
    end_cities: PositiveInt
    first_game_cities: PositiveInt
    refill: tuple[FuelCounts, FuelCounts, FuelCounts]


class Edition(Data):
    starting_cash: PositiveInt
    houses: PositiveInt
    slot_prices: tuple[int, int, int]
    income: tuple[int, ...]
    starting_market: tuple[int, ...]
    plants_on_offer: PositiveInt = 4
    top_card: int
    tracks: tuple[Track, Track, Track, Track]
    players: dict[int, Limits]


@cache
def read_edition(revision: int) -> Edition:
    return Edition.model_validate(read_toml("editions/classic", revision))


@cache
def read_catalogue(revision: int) -> Catalogue:
    cards = map(PlantCard.model_validate, read_toml("plants", revision)["plants"])
    plants = {card.number: Plant(card.number, card.fuel, card.amount, card.cities) for card in cards}
    return Catalogue(plants, FUEL_KEYS, hybrid_fuels=(Fuel.COAL, Fuel.OIL), gives="cities")


def read_toml(name: str, revision: int) -> dict[str, Any]:
    return tomllib.loads(read_data("engine.powergrid", f"{name}.toml", revision))
