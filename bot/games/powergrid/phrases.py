"""Small pieces of sentences."""

from collections.abc import Iterable
from typing import TypeAlias

from bot.games.presenter import Narrator
from bot.text import Line, line
from engine.powergrid.state import View
from render.plants.terms import city_count
from render.powergrid.terms import local_board

GameNarrator: TypeAlias = Narrator[View]


def count(narrator: GameNarrator, cities: int) -> str:
    return city_count(narrator.say.t, cities)


def city(narrator: GameNarrator, identifier: str) -> str:
    return local_board(narrator.say.t, narrator.view.setup.map).city_names[identifier]


def cities(narrator: GameNarrator, identifiers: Iterable[str]) -> Line:
    return narrator.say.all_of(city(narrator, it) for it in identifiers)


def priced(narrator: GameNarrator, prices: Iterable[tuple[str, int]]) -> Line:
    return narrator.say.listed((line(city(narrator, it), " ", price) for it, price in prices))
