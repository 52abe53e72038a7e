"""The reasons for a move that only Power Grid has."""

from dataclasses import dataclass

from engine.plants.storage import FuelCounts
from engine.robots.reasons import Reason
from engine.types import Seat


@dataclass(frozen=True)
class GoodStart(Reason):
    """The city has cheap connections."""


@dataclass(frozen=True)
class PoorCity(Reason):
    """The city has dear connections, so it is no loss to the Trust."""


@dataclass(frozen=True)
class HasSpareCapacity(Reason):
    """The seat's plants already power more cities than it owns."""

    capacity: int
    owned: int


@dataclass(frozen=True)
class CashBuysCities(Reason):
    """The price of the plant that is passed up would pay for so many cities."""

    plant: int
    price: int
    count: int


@dataclass(frozen=True)
class RaisesPrice(Reason):
    """The purchase makes the fuel that a rival has yet to buy dearer."""

    rival: Seat
    price: int
    other_price: int


@dataclass(frozen=True)
class RunsShort(Reason):
    """The purchase has this fuel beyond the other's. Of one kind, more is burnt a round than is refilled."""

    fuel: FuelCounts
    price: int
    burnt: FuelCounts
    refill: int


@dataclass(frozen=True)
class StillLacks(Reason):
    """The token is part of this fuel, which the seat's plants lack for this round."""

    fuel: FuelCounts


@dataclass(frozen=True)
class HasFuel(Reason):
    """The seat's stores already power so many cities."""

    capacity: int


@dataclass(frozen=True)
class Finishes(Reason):
    """The turn is the seat's last. It powers so many cities, and the best of its rivals at most so many."""

    powered: int
    rival: Seat
    rival_powered: int


@dataclass(frozen=True)
class WinsTie(Reason):
    """The turn is the seat's last. A rival can power as many cities, but does not finish ahead."""

    powered: int
    rival: Seat


@dataclass(frozen=True)
class CashDecides(Reason):
    """The turn is the seat's last. A rival can power as many cities, and may have more cash."""

    powered: int
    rival: Seat


@dataclass(frozen=True)
class MayLose(Reason):
    """The turn ends the game, although a rival may power more."""

    powered: int
    rival: Seat
    rival_powered: int


@dataclass(frozen=True)
class WouldLose(Reason):
    """The other turn ends the game, and a rival can then power more."""

    powered: int
    rival: Seat
    rival_powered: int


@dataclass(frozen=True)
class WouldLoseOnCash(Reason):
    """The other turn ends the game, and a rival can then power as many and keep more cash."""

    powered: int
    rival: Seat


@dataclass(frozen=True)
class PowersMore(Reason):
    """The seat can then power more cities."""

    powered: int
    other_powered: int
    price: int


@dataclass(frozen=True)
class Blocks(Reason):
    """The turn takes a city that a rival could use, whose next two cities then cost more."""

    rival: Seat
    city: str
    price: int
    other_price: int


@dataclass(frozen=True)
class HoldsBackStep2(Reason):
    """The other turn would start Step 2."""

    count: int


@dataclass(frozen=True)
class StartsStep2(Reason):
    """The turn starts Step 2."""

    count: int


@dataclass(frozen=True)
class StaysBehind(Reason):
    """The seat keeps fewer cities than a rival, which the other turn would not, and so buys and builds first."""

    owned: int
    rival: Seat
    rival_owned: int


@dataclass(frozen=True)
class BuildsLess(Reason):
    """The other turn costs so much more, and earns only so much more this round."""

    saving: int
    gain: int


@dataclass(frozen=True)
class BuildsAhead(Reason):
    """The turn has this price, and leaves the seat with more cities than it can power."""

    owned: int
    price: int
    end: int


@dataclass(frozen=True)
class RoomToGrow(Reason):
    """The seat's next two cities then cost less."""

    price: int
    other_price: int
