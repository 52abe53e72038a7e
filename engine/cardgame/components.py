"""The Card Game's cards, and its rulebook's figures."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from string import ascii_lowercase
from typing import Literal, NamedTuple

from pydantic import NonNegativeInt, PositiveInt

from engine.data_files import Data, newest_revision, read_data
from engine.plants.catalogue import Catalogue
from engine.plants.renovation import Payout
from engine.plants.storage import FuelCounts

NEWEST_REVISION = newest_revision("engine.cardgame")

FUELS = ("coal", "gas", "oil", "uranium")
COAL, GAS, OIL, URANIUM = range(len(FUELS))
NO_FUEL: FuelCounts = (0, 0, 0, 0)
KEYS_A_NUMBER = 100
"""A plant's key is its number times this, plus 1 for the letter a, 2 for b and so on, where its number repeats."""
CARD_AMOUNTS = (1, 2, 3)
"""The units of fuel that a standard resource card can show."""
PLAYER_MARKS = (2, 4, 5)
"""A resource card is marked with the fewest players that use it, unless it is a "+" or "++" card."""


class Card(NamedTuple):
    """A standard resource card. Cards sort in the rulebook's card order."""

    fuel: int
    amount: int

    def __str__(self) -> str:
        return f"{self.amount} {FUELS[self.fuel]}"


class Limits(Data):
    """The figures that depend on the number of players."""

    small_removed: NonNegativeInt
    large_removed: NonNegativeInt
    column: PositiveInt
    """How many resource cards fill a column of the market."""


class Figures(Data):
    starting_cash: PositiveInt
    plant_limit: PositiveInt
    market_size: PositiveInt
    small_plants: PositiveInt
    large_plants: PositiveInt
    resource_cards: FuelCounts
    singles: FuelCounts
    renovation_cards: PositiveInt
    elektro_a_point: PositiveInt
    players: dict[int, Limits]


@cache
def figures_of(revision: int) -> Figures:
    return Figures.model_validate(tomllib.loads(read_data("engine.cardgame", "figures.toml", revision)))


@dataclass(frozen=True, eq=False)
class Cards:
    """A whole set of plants, resource cards and Renovation cards."""

    catalogue: Catalogue
    small: frozenset[int]
    resources: Mapping[int | str, tuple[Card, ...]]
    """The resource cards by their mark: the fewest players, `plus` or `double plus`."""
    payouts: tuple[Payout, ...]

    def size(self, plant: int) -> Literal["small", "large"]:
        return "small" if plant in self.small else "large"

    def in_use(self, players: int) -> list[Card]:
        """The resource cards that start in the market and its deck."""
        return [card for mark in PLAYER_MARKS if mark <= players for card in self.resources[mark]]


def number_of(plant: int) -> int:
    return plant // KEYS_A_NUMBER


def label(plant: int) -> str:
    """A plant as players know it, such as `12` or `13a`."""
    number, letter = divmod(plant, KEYS_A_NUMBER)
    if letter:
        return f"{number}{ascii_lowercase[letter - 1]}"
    return str(number)
