"""Small pieces of Power Grid's sentences, about cities."""

from collections.abc import Iterable
from typing import TypeAlias

from bot.games.presenter import Narrator
from bot.text import Line, line
from engine.powergrid.state import View
from render.plants.terms import city_count
from render.powergrid.terms import local_board

GameNarrator: TypeAlias = Narrator[View]


def count(narrator: GameNarrator, cities: int) -> str:
    """A number of cities, such as `3 cities`."""
    return city_count(narrator.say.t, cities)


def city(narrator: GameNarrator, identifier: str) -> str:
    return local_board(narrator.say.t, narrator.view.rules).city_names[identifier]


def cities(narrator: GameNarrator, identifiers: Iterable[str]) -> Line:
    return narrator.say.all_of(city(narrator, identifier) for identifier in identifiers)


def priced(narrator: GameNarrator, prices: Iterable[tuple[str, int]]) -> Line:
    """Cities with their prices, such as `Essen 10, Münster 16`."""
    return narrator.say.listed(line(city(narrator, identifier), " ", price) for identifier, price in prices)
