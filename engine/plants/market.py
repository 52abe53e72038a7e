"""How plants enter and leave the market, in Power Grid and its Card Game."""

from bisect import bisect_right
from typing import Any, TypeVar

from engine.frozen import replace
from engine.plants.events import Buried, Drawn, Removed
from engine.plants.position import PlantPosition

F = TypeVar("F", bound=PlantPosition)


def enter(state: F, plant: int, news: list[Any]) -> F:
    """A drawn plant enters the market, after every plant of its own number."""
    news.append(Drawn(plant))
    market, plants = state.market, state.catalogue.plants
    place = bisect_right(market, plants[plant].number, key=lambda other: plants[other].number)
    return replace(state, market=(*market[:place], plant, *market[place:]))


def remove_lowest(state: F, reason: str, news: list[Any]) -> F:
    if not state.market:
        return state
    news.append(Removed(state.market[0], reason))
    return replace(state, market=state.market[1:])


def lift_highest(state: F, news: list[Any]) -> tuple[F, tuple[int, ...]]:
    """The state without the market's highest plant, and the cards that go under the deck: that plant, or none."""
    if not state.market:
        return state, ()
    highest = state.market[-1]
    news.append(Buried(highest))
    return replace(state, market=state.market[:-1]), (highest,)
