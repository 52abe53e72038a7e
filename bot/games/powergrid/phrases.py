"""Small pieces of Power Grid's sentences, about cities and fuel."""

from collections.abc import Iterable
from typing import TypeAlias

from bot.games.plants.phrases import say_fuel
from bot.games.presenter import Narrator
from bot.text import Line, line
from engine.plants.storage import FuelCounts
from engine.powergrid.state import TRUST, View
from engine.types import Seat
from render.plants.terms import city_count
from render.powergrid.terms import local_board, market_name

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


def holder(narrator: GameNarrator, seat: Seat) -> Line:
    """A player's name, or the Trust's."""
    return narrator.say("the Trust") if seat == TRUST else line(narrator.name(seat))


def built(narrator: GameNarrator, identifiers: Iterable[str], jump: str | None) -> Line:
    """Cities, with a remark on the one that starts a second network."""
    say = narrator.say
    return say.all_of(
        say("{city} (second network)", city=city(narrator, it)) if it == jump else city(narrator, it)
        for it in identifiers
    )


def purchase(narrator: GameNarrator, basket: FuelCounts, market: int | None) -> Line:
    """Some fuel, with the name of its market on a map that has several."""
    rules, fuel = narrator.view.rules, say_fuel(narrator, basket)
    if market is None or not rules.market_names:
        return line(fuel)
    return narrator.say("{fuel} from the {market}", fuel=fuel, market=market_name(narrator.say.t, rules, market))
