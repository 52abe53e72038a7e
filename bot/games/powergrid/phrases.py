"""Small pieces of sentences."""

from collections.abc import Iterable
from typing import TypeAlias

from bot.games.presenter import Telling
from bot.text import Line, joined, line
from engine.powergrid.state import View
from engine.storage import Stock
from render.powergrid import terms

Tale: TypeAlias = Telling[View]


def fuel(tale: Tale, stock: Stock) -> str:
    return terms.stock(tale.say.t, stock)


def plant(tale: Tale, number: int) -> str:
    return terms.plant(tale.say.t, number)


def plants(tale: Tale, numbers: Iterable[int]) -> Line:
    return joined((plant(tale, number) for number in sorted(numbers)), ", ")


def count(tale: Tale, cities: int) -> str:
    return terms.cities(tale.say.t, cities)


def city(tale: Tale, identifier: str) -> str:
    return tale.view.setup.board.city_names[identifier]


def cities(tale: Tale, identifiers: Iterable[str]) -> Line:
    return tale.say.all_of(city(tale, it) for it in identifiers)


def priced(tale: Tale, prices: Iterable[tuple[str, int]]) -> Line:
    return joined((line(city(tale, it), " ", price) for it, price in prices), ", ")


def purse(tale: Tale, seat: int) -> list[Line]:
    cash = tale.view.cash[seat]
    return [tale.say("/me shows your cash.") if cash is None else tale.say("You have {cash} Elektro.", cash=cash)]
