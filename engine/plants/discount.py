"""The discount token of Recharged and of the Card Game: each round, the lowest plant can be opened at 1."""

from typing import Any, TypeVar

from engine.frozen import replace
from engine.plants.events import Drawn, Removed
from engine.plants.position import PlantPosition

F = TypeVar("F", bound=PlantPosition)

DISCOUNTED_BID = 1


def undercuts(position: PlantPosition, plant: int) -> bool:
    """Whether a plant that is drawn now has a lower number than the one with the token."""
    plants = position.catalogue.plants
    return position.discounted is not None and plants[plant].number < plants[position.discounted].number


def scrap_undercutting(state: F, plant: int, news: list[Any]) -> F:
    """A plant below the discounted one leaves the game as it is drawn, and takes the token with it."""
    news += [Drawn(plant), Removed(plant, "undercut")]
    return replace(state, discounted=None)
