"""Factory Manager's tiles, and its rulebook's figures."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple, TypeAlias

from pydantic import NonNegativeInt, PositiveInt

from engine.data_files import Data, newest_revision, read_data

NEWEST_REVISION = newest_revision("engine.factory")

KINDS = ("storage", "machine", "robot", "personnel", "control", "optimization")
STORAGE, MACHINE, ROBOT, PERSONNEL, CONTROL, OPTIMIZATION = range(len(KINDS))
SWITCHED = (MACHINE, ROBOT, PERSONNEL)
"""The kinds that may be left off."""
SOLITARY = (CONTROL, OPTIMIZATION)
"""A factory has one space for each of these, outside its hall."""


class Tile(NamedTuple):
    """A factory tile. Equal tiles are interchangeable. They sort by kind, and then by price."""

    kind: int
    price: int
    """The price is 0 for the old tiles that a factory starts with."""
    letter: str
    """The letter tells apart different tiles of one kind and price."""
    production: int
    storage: int
    energy: int
    workers: int

    @property
    def is_old(self) -> bool:
        return self.price == 0

    def __str__(self) -> str:
        if self.is_old:
            return f"old {KINDS[self.kind]}"
        return f"{KINDS[self.kind]} {self.price}{self.letter}"


Tiles: TypeAlias = tuple[Tile, ...]


class Limits(Data):
    """The figures that depend on the number of players."""

    starting: tuple[PositiveInt, ...]
    """The turn-order tiles that are dealt at set-up."""
    stack: tuple[PositiveInt, ...]
    """The other turn-order tiles in play."""
    extra: NonNegativeInt
    """How many more tiles the last player may put on the market."""
    supply: PositiveInt
    """The smallest supply that lasts a game."""

    @property
    def turn_tiles(self) -> list[int]:
        return sorted({*self.starting, *self.stack})


class OldTile(Data):
    count: PositiveInt
    effects: tuple[int, int, int, int]
    """Production, storage, energy and workers."""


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

    @cached_property
    def starting_set(self) -> Tiles:
        """The old tiles that every factory begins with."""
        storage = Tile(STORAGE, 0, "", *self.old_storage.effects)
        machine = Tile(MACHINE, 0, "", *self.old_machine.effects)
        return (storage,) * self.old_storage.count + (machine,) * self.old_machine.count


@cache
def figures_of(revision: int) -> Figures:
    return Figures.model_validate(tomllib.loads(read_data("engine.factory", "figures.toml", revision)))


@dataclass(frozen=True)
class TileSet:
    """The tiles of one component set."""

    marked: tuple[tuple[Tile, int], ...]
    """The tiles with a player mark, each with the fewest players that use it."""
    x_tiles: Tiles
    """The tiles marked X, some of which start on the market."""
    discounts: Mapping[int, int]
    """The discount that each turn-order tile gives."""

    def supply(self, players: int) -> Tiles:
        return tuple(sorted(tile for tile, fewest in self.marked if fewest <= players))


def added(tiles: Tiles, *more: Tile) -> Tiles:
    return tuple(sorted((*tiles, *more)))


def of_kind(tiles: Tiles, kind: int) -> Tiles:
    return tuple([tile for tile in tiles if tile.kind == kind])
