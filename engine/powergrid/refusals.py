"""The refusals that only Power Grid has."""

from engine.powergrid.components import Fuel
from engine.refusals import Ambiguous, Illegal, UnknownName


class UnknownOption(UnknownName):
    map: str
    """The map whose regions were looked among."""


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


class MustPowerMost(Illegal):
    most: int


class NeedsEdition(Illegal):
    """Marked start cities are an option of Recharged."""


class NeedsStep2(Illegal):
    """A first game has no Step 2, and this map cannot do without."""

    map: str


class UraniumBanned(Illegal):
    plant: int
    regions: tuple[str, ...]
    """The regions in play in which a city would lift the ban."""


class AboveLimit(Illegal):
    """The tokens are on the market, at prices that are not on sale in this Step."""

    fuel: Fuel
    on_sale: int


class OneToken(Illegal):
    pass


class OneMarket(Illegal):
    pass


class CityClosed(Illegal):
    city: str
    opens_in: int


class CannotJump(Illegal):
    city: str


class CityBarred(Illegal):
    """A special rule keeps the builder out of a city."""

    city: str


class ForeignStart(CityBarred):
    pass


class NoStartCity(CityBarred):
    pass


class TwoHousesOnly(CityBarred):
    pass


class NotOwnMark(CityBarred):
    pass


class MarkedByRival(CityBarred):
    pass


class CannotPlace(Illegal):
    city: str


class OneCity(Illegal):
    pass


class OneJump(Illegal):
    pass


class NotSold(Illegal):
    fuel: Fuel


class WhichMarket(Illegal):
    pass


class DutyToPower(Illegal):
    """An order to run nothing could never be followed."""
