"""Completions for half-typed commands, with prices."""

import re

from bot.chat import Suggestion
from bot.games.panels import suggestions
from bot.games.plants.auction import completions
from bot.games.plants.phrases import say_fuel
from bot.games.powergrid import building, fuel, phrases, power
from bot.games.powergrid.phrases import GameNarrator
from bot.text import Line
from engine.frozen import put
from engine.notation.words import split_words
from engine.powergrid.building import site_prices
from engine.powergrid.components import NO_FUEL
from engine.powergrid.fuel import buyable, fuel_price
from engine.powergrid.moves import Buy, Move, write_move
from engine.powergrid.power import runs
from engine.powergrid.reading import read_cities
from engine.refusals import Refusal
from engine.types import Seat


def complete(narrator: GameNarrator, seat: Seat, command: str, typed: str) -> list[Suggestion]:
    if command not in ("build", "cost"):
        own = {write_move(narrator.view, move): label for move, label in _moves(narrator, seat, command).items()}
        return suggestions(narrator.say, own or completions(narrator, seat, command), typed)
    try:
        return _cities(narrator, seat, typed)
    except Refusal:
        return []


def _moves(narrator: GameNarrator, seat: Seat, command: str) -> dict[Move, Line]:
    say, view, company = narrator.say, narrator.view, narrator.view.companies[seat]
    match command:
        case "buy":
            offers = buyable(view, seat).items()
            singles = [put(NO_FUEL, kind, n + 1) for kind, prices in offers for n in range(len(prices))]
            return {
                Buy(it): say(
                    "Buy {fuel} ({price})", fuel=say_fuel(narrator, it), price=fuel_price(view.fuel_market, it)
                )
                for it in (fuel.likely_purchase(narrator, seat)[1], *singles)
                if any(it)
            }
        case "power":
            return {
                run.move: power.describe(narrator, run) for run in sorted(runs(company), key=lambda run: -run.income)
            }
    return {}


def _cities(narrator: GameNarrator, seat: Seat, typed: str) -> list[Suggestion]:
    """The cities already named, and each that could follow, with the price of them all."""
    view, words = narrator.view, split_words(typed)
    for cut in range(len(words) + 1):  # the longest unfinished name first
        if cut < len(words) and re.search(r"[,;]\s*$", typed):
            continue
        try:
            chosen = read_cities(view, words[:cut]) if cut else ()
            building.total(view, seat, chosen)
        except Refusal:
            continue
        fitting = view.setup.board.city_lexicon.starting("".join(words[cut:]))
        if baskets := [(*chosen, city) for city in site_prices(view, seat, chosen) if city in fitting]:
            names = [", ".join(phrases.city(narrator, city) for city in basket) for basket in baskets]
            return [
                Suggestion(f"{text} ({building.total(view, seat, it)})", text)
                for text, it in zip(names, baskets, strict=True)
            ]
    return []
