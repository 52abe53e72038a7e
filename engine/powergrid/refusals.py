"""The refusals that only Power Grid has."""

from engine.powergrid.components import Fuel
from engine.refusals import Ambiguous, Illegal
from engine.storage import Stock


class RegionCount(Illegal):
    chosen: int


class RegionsApart(Illegal):
    map: str
    regions: tuple[str, ...]


class MustBuyPlant(Illegal):
    pass


class NotOnOffer(Illegal):
    plant: int
    offer: tuple[int, ...]


class NotOwned(Illegal):
    plant: int
    owned: tuple[int, ...]


class JustBought(Illegal):
    plant: int
    older: tuple[int, ...]


class WhichFuel(Ambiguous):
    pass


class WrongDrop(Illegal):
    plant: int
    ways: tuple[Stock, ...]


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


class RunsOnce(Illegal):
    plant: int


class WrongMix(Illegal):
    needed: int


class NotEnoughFuel(Illegal):
    plants: tuple[int, ...]
    named: Stock
    mixed: int
    held: Stock


class CannotPower(Illegal):
    wanted: int
    most: int
