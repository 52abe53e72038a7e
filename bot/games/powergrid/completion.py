"""Completions for Power Grid's half-typed commands, with prices."""

import re

from bot.chat import Suggestion
from bot.games.panels import LONGEST_SUGGESTION, suggestions
from bot.games.plants.auction import completions
from bot.games.powergrid import phrases, power
from bot.games.powergrid.phrases import GameNarrator
from bot.text import Line, length, line
from engine.frozen import put
from engine.notation.words import Words, split_words
from engine.powergrid.city_names import read_cities, with_names_joined, without_prices
from engine.powergrid.components import NO_FUEL
from engine.powergrid.fuel import buyable
from engine.powergrid.moves import Buy, write_move
from engine.powergrid.placing import places
from engine.powergrid.queries.city_prices import cheapest_quote, sites
from engine.powergrid.queries.fuel_prices import basket_price, markets
from engine.powergrid.queries.plant_runs import runs
from engine.powergrid.shopping import for_cities_in_reach
from engine.powergrid.state import View
from engine.refusals import Refusal
from engine.types import Seat


def complete(narrator: GameNarrator, seat: Seat, command: str, typed: str) -> list[Suggestion]:
    match command:
        case "build" | "place" if narrator.view.placing:
            names = [phrases.city(narrator, city) for city in places(narrator.view, seat)]
            moves = {f"{command} {name}": line(name) for name in names}
        case "build" | "cost":
            return _cities(narrator, seat, typed)
        case "buy":
            moves = _purchases(narrator, seat)
        case "power":
            moves = _runs(narrator, seat)
        case _:
            moves = completions(narrator, seat, command)
    return suggestions(narrator.say, moves, typed)


def _purchases(narrator: GameNarrator, seat: Seat) -> dict[str, Line]:
    """The likely purchase and each amount of each single fuel, as typed, with their prices."""
    say, view = narrator.say, narrator.view
    baskets = [for_cities_in_reach(view, seat).basket]
    for market in range(len(markets(view))):
        for kind, prices in buyable(view, seat, market).items():
            baskets += [put(NO_FUEL, kind, amount) for amount in range(1, len(prices) + 1)]
    labels = {}
    for basket in baskets:
        if any(basket):
            labels[write_move(view, Buy(basket))] = say("{n} Elektro", n=basket_price(view, seat, basket))
    return labels


def _runs(narrator: GameNarrator, seat: Seat) -> dict[str, Line]:
    view = narrator.view
    best_first = sorted(runs(view, seat), key=lambda run: -run.income)
    return {write_move(view, run.move): power.describe(narrator, run) for run in best_first}


def _cities(narrator: GameNarrator, seat: Seat, typed: str) -> list[Suggestion]:
    """The cities already named, and each that could follow, with the price of them all."""
    try:
        words = split_words(without_prices(narrator.view.rules, typed))
    except Refusal:
        return []
    # An unfinished name may have several words, and the longest is tried first. After a comma there is none.
    ends_with_comma = re.search(r"[,;]\s*$", typed)
    cuts = [len(words)] if ends_with_comma else range(len(words) + 1)
    for cut in cuts:
        if baskets := _continuations(narrator.view, seat, named=words[:cut], unfinished=words[cut:]):
            return [_city_suggestion(narrator, seat, basket) for basket in baskets]
    return []


def _continuations(view: View, seat: Seat, named: Words, unfinished: Words) -> list[tuple[str, ...]]:
    """The cities named, followed by each open city whose name starts with the unfinished words."""
    try:
        chosen = read_cities(view, seat, with_names_joined(view.rules, named)) if named else ()
        cheapest_quote(view, seat, chosen)
    except Refusal:
        return []
    fitting = view.rules.board.city_lexicon.starting("".join(unfinished))
    return [(*chosen, city) for city in sites(view, seat, chosen) if city in fitting]


def _city_suggestion(narrator: GameNarrator, seat: Seat, cities: tuple[str, ...]) -> Suggestion:
    names = ", ".join(phrases.city(narrator, city) for city in cities)
    label = f"{names} ({cheapest_quote(narrator.view, seat, cities).total})"
    return Suggestion(label if length(label) <= LONGEST_SUGGESTION else names, names)
