"""Small pieces of sentences."""

from collections.abc import Iterable
from typing import TypeAlias

from bot.games.presenter import Telling
from bot.text import Line, line
from engine.powergrid.state import View
from render.plants.terms import city_count
from render.powergrid.terms import local_board

Tale: TypeAlias = Telling[View]


def count(tale: Tale, cities: int) -> str:
    return city_count(tale.say.t, cities)


def city(tale: Tale, identifier: str) -> str:
    return local_board(tale.say.t, tale.view.setup.map).city_names[identifier]


def cities(tale: Tale, identifiers: Iterable[str]) -> Line:
    return tale.say.all_of(city(tale, it) for it in identifiers)


def priced(tale: Tale, prices: Iterable[tuple[str, int]]) -> Line:
    return tale.say.listed((line(city(tale, it), " ", price) for it, price in prices))
