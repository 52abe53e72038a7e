"""The refusals that only Factory Manager has."""

from typing import Literal, TypeAlias

from engine.factory.components import Tile, Tiles
from engine.refusals import Ambiguous, Illegal, Unreadable

Place: TypeAlias = Literal["market", "supply", "floor", "reserve"]


class TooFewWorkers(Illegal):
    bid: int
    most: int


class WrongCount(Illegal):
    """Too few or too many tiles were picked for the market."""

    count: int
    fewest: int
    most: int


class NotCheapest(Illegal):
    tile: Tile
    cheapest: Tiles


class ColumnEmpty(Illegal):
    kind: int


class NoSuchTile(Illegal):
    """The tile is not where it would have to be."""

    name: str
    place: Place
    there: Tiles


class WhichTile(Unreadable):
    tiles: Tiles


class TooManyActions(Illegal):
    count: int
    most: int


class HallFull(Illegal):
    tile: Tile


class ExtendOrReserve(Ambiguous):
    pass


class OnlyOne(Illegal):
    owned: Tile


class TooManyHired(Illegal):
    most: int


class AlwaysOn(Illegal):
    tile: Tile


class TooManyRobots(Illegal):
    robots: int
    machines: int


class ShortOfStaff(Illegal):
    needed: int
    staff: int


class CannotFree(Illegal):
    most: int
