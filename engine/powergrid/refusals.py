"""The refusals that only Power Grid has."""

from engine.powergrid.components import Fuel
from engine.refusals import Ambiguous, Illegal


class RegionCount(Illegal):
    chosen: int


class RegionsApart(Illegal):
    map: str
    regions: tuple[str, ...]


class SoldOut(Illegal):
    fuel: Fuel
    wanted: int
    on_sale: int


class NoRoom(Illegal):
    fuel: Fuel
    wanted: int
    room: int


class NoSharedRoom(Illegal):
    wanted: int
    room: int


class WhichCity(Ambiguous):
    pass


class NotInPlay(Illegal):
    city: str


class AlreadyThere(Illegal):
    city: str


class NamedTwice(Illegal):
    city: str


class CityFull(Illegal):
    city: str
    step: int


class CityLimit(Illegal):
    limit: int
    owned: int


class CannotAffordCities(Illegal):
    prices: tuple[tuple[str, int], ...]
    """Each city with its price, in the order of building."""
    cash: int


class CannotPower(Illegal):
    wanted: int
    most: int
