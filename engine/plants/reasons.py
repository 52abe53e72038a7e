"""The reasons that Power Grid and its Card Game share. An output is a company's capacity, or its plants' income."""

from dataclasses import dataclass

from engine.plants.storage import FuelCounts
from engine.robots.reasons import Reason
from engine.types import Seat


@dataclass(frozen=True)
class Gains(Reason):
    """The plant raises the seat's output."""

    plant: int
    before: int
    after: int


@dataclass(frozen=True)
class GainsMore(Reason):
    """The plant leaves a higher output than the other would."""

    plant: int
    after: int
    other_plant: int
    other_after: int


@dataclass(frozen=True)
class GainsLittle(Reason):
    """The plant that is passed up would add next to nothing."""

    plant: int
    price: int
    before: int
    after: int

    @property
    def gain(self) -> int:
        return self.after - self.before


@dataclass(frozen=True)
class KeepsFromRival(Reason):
    """The leader of the auction would gain more by the plant than the seat does."""

    rival: Seat
    plant: int
    price: int
    before: int
    after: int


@dataclass(frozen=True)
class RunsCheaper(Reason):
    """One plant's fuel for a run costs less today than another's."""

    plant: int
    price: int
    other_plant: int
    other_price: int


@dataclass(frozen=True)
class LacksFuel(Reason):
    """The market has too little fuel for one run of the plant that is passed up."""

    plant: int


@dataclass(frozen=True)
class StartsLower(Reason):
    """The plant's lowest bid is below that of the other, which would add so much more to the output."""

    plant: int
    price: int
    other_plant: int
    other_price: int
    gain: int


@dataclass(frozen=True)
class AnotherOnOffer(Reason):
    """A plant on offer does as much as the one that is passed up, for less."""

    plant: int
    price: int
    after: int


@dataclass(frozen=True)
class BetterToCome(Reason):
    """The next plant to come on offer does more than the one that is passed up."""

    plant: int
    after: int
    other_plant: int
    other_after: int


@dataclass(frozen=True)
class KeepsCash(Reason):
    """The plant that is passed up would cost this much."""

    plant: int
    price: int


@dataclass(frozen=True)
class NoBetterPlant(Reason):
    """No plant that the seat can afford would raise its output."""


@dataclass(frozen=True)
class Mine(Reason):
    """The lot is a mine, which sells so much each round."""

    plant: int
    amount: int


@dataclass(frozen=True)
class KeepsOutput(Reason):
    """Scrapping this plant leaves a higher output than scrapping the other."""

    after: int
    other_after: int


@dataclass(frozen=True)
class KeepsFuel(Reason):
    """The move leaves this fuel in store, where the other uses it up."""

    fuel: FuelCounts


@dataclass(frozen=True)
class BurnsOtherFuel(Reason):
    """The run earns the same. It burns one fuel, and leaves another in store."""

    burnt: FuelCounts
    fuel: FuelCounts


@dataclass(frozen=True)
class KeepsRoom(Reason):
    """The plants that are left can store more fuel."""

    room: int
    other_room: int


@dataclass(frozen=True)
class Denies(Reason):
    """A rival has yet to buy this fuel. The purchase leaves too little of it, so that one plant stands idle."""

    rival: Seat
    fuel: FuelCounts
    plant: int


@dataclass(frozen=True)
class FuelsMore(Reason):
    """The purchase fuels a higher output."""

    after: int
    other_after: int


@dataclass(frozen=True)
class FuelsEnough(Reason):
    """The other purchase costs so much more, and fuels no higher output."""

    saving: int


@dataclass(frozen=True)
class FuelsLess(Reason):
    """The purchase fuels a lower output, and costs so much less."""

    after: int
    other_after: int
    saving: int


@dataclass(frozen=True)
class StocksUp(Reason):
    """The purchase has this fuel beyond the other's, for so much more."""

    fuel: FuelCounts
    price: int


@dataclass(frozen=True)
class EarnsMore(Reason):
    """The run earns more."""

    income: int
    other_income: int


@dataclass(frozen=True)
class SavesFuel(Reason):
    """The run earns so much less, and leaves this fuel in store."""

    fuel: FuelCounts
    loss: int
