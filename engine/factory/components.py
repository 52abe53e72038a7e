"""The tiles, and the rulebook's figures."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeAlias

from pydantic import NonNegativeInt, PositiveInt

from engine.data import Data, newest_revision, read_data

NEWEST_REVISION = newest_revision("engine.factory")

KINDS = ("storage", "machine", "robot", "personnel", "control", "optimization")
STORAGE, MACHINE, ROBOT, PERSONNEL, CONTROL, OPTIMIZATION = range(len(KINDS))
SWITCHED = (MACHINE, ROBOT, PERSONNEL)
"""The kinds that may be left off."""
SOLITARY = (CONTROL, OPTIMIZATION)
"""A factory has one space for each of these, outside its hall."""


class Tile(NamedTuple):
    """Equal tiles are interchangeable. They sort by column, and then by price."""

    kind: int
    price: int
    """0 for a starting tile."""
    letter: str
    """Tells apart different tiles of one kind and price."""
    production: int
    storage: int
    energy: int
    workers: int

    def __str__(self) -> str:
        return f"{KINDS[self.kind]} {self.price}{self.letter}" if self.price else f"old {KINDS[self.kind]}"


Tiles: TypeAlias = tuple[Tile, ...]


class Limits(Data):
    starting: tuple[PositiveInt, ...]
    stack: tuple[PositiveInt, ...]
    extra: NonNegativeInt
    supply: PositiveInt


class OldTile(Data):
    count: PositiveInt
    effects: tuple[int, int, int, int]


class Figures(Data):
    rounds: PositiveInt
    starting_cash: PositiveInt
    workers: PositiveInt
    seasonal_workers: PositiveInt
    seasonal_fee: PositiveInt
    hall: PositiveInt
    extensions: PositiveInt
    extension_fee: PositiveInt
    revenue: PositiveInt
    x_tiles_used: PositiveInt
    energy_tiles: tuple[NonNegativeInt, ...]
    energy_track: tuple[PositiveInt, ...]
    marked_tiles: tuple[PositiveInt, ...]
    old_storage: OldTile
    old_machine: OldTile
    players: dict[int, Limits]


FIGURES = Figures.model_validate(tomllib.loads(read_data("engine.factory", "figures.toml")))
OLD_STORAGE = Tile(STORAGE, 0, "", *FIGURES.old_storage.effects)
OLD_MACHINE = Tile(MACHINE, 0, "", *FIGURES.old_machine.effects)
STARTING_SET = (OLD_STORAGE,) * FIGURES.old_storage.count + (OLD_MACHINE,) * FIGURES.old_machine.count


@dataclass(frozen=True)
class TileSet:
    marked: tuple[tuple[Tile, int], ...]
    """Each with the fewest players that use it."""
    x_tiles: Tiles
    discounts: Mapping[int, int]
    """By turn-order tile."""

    def supply(self, players: int) -> Tiles:
        return tuple(sorted(tile for tile, fewest in self.marked if fewest <= players))

    @cached_property
    def tiles(self) -> Tiles:
        """Each different one."""
        return tuple(sorted({*STARTING_SET, *self.x_tiles, *(tile for tile, _ in self.marked)}))


def added(tiles: Tiles, *more: Tile) -> Tiles:
    return tuple(sorted((*tiles, *more)))
