"""The refusals that concern plants, in Power Grid and its Card Game."""

from engine.plants.storage import FuelCounts
from engine.refusals import Ambiguous, Illegal, Unreadable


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
    ways: tuple[FuelCounts, ...]


class RunsOnce(Illegal):
    plant: int


class WrongMix(Illegal):
    needed: int


class NotEnoughFuel(Illegal):
    plants: tuple[int, ...]
    named: FuelCounts
    mixed: int
    held: FuelCounts


class WhichPlant(Unreadable):
    """Several plants have the number."""

    plants: tuple[int, ...]
