"""Completions for half-typed commands, with prices."""

import re

from bot.chat import Suggestion
from bot.games.powergrid import building, fuel, phrases, power
from bot.games.powergrid.phrases import Tale
from bot.text import Line, line
from engine import words as lexis
from engine.game import Seat
from engine.powergrid.auction import discards
from engine.powergrid.building import site_prices
from engine.powergrid.components import NO_FUEL
from engine.powergrid.fuel import buyable, fuel_price
from engine.powergrid.moves import Auction, Bid, Buy, Move, write_move
from engine.powergrid.power import runs
from engine.powergrid.reading import read_cities
from engine.powergrid.state import put
from engine.refusals import Refusal

BIDS = 10


def complete(tale: Tale, seat: Seat, command: str, typed: str) -> list[Suggestion]:
    try:
        if command in ("build", "cost"):
            return _cities(tale, seat, typed)
        start = " ".join(lexis.split(typed))
    except Refusal:
        return []
    moves = _moves(tale, seat, command)
    options = (Suggestion(str(label), write_move(tale.view, move).partition(" ")[2]) for move, label in moves.items())
    return [option for option in options if option.text.startswith(start)]


def _moves(tale: Tale, seat: Seat, command: str) -> dict[Move, Line]:
    say, view, company = tale.say, tale.view, tale.view.companies[seat]
    match command:
        case "auction":
            return {
                Auction(it, it): say("{plant}, from {price}", plant=phrases.plant(tale, it), price=it)
                for it in view.offer
            }
        case "bid" if view.ring:
            return {Bid(bid): line(bid) for bid in range(view.ring.bid + 1, view.ring.bid + 1 + BIDS)}
        case "discard":
            return {
                move: say("Scrap {plant}, lose {fuel}", plant=phrases.plant(tale, plant), fuel=phrases.fuel(tale, lost))
                for plant in sorted(company.plants[:-1])
                for move, lost in discards(company, plant).items()
            }
        case "buy":
            offers = buyable(view, seat).items()
            singles = [put(NO_FUEL, kind, n + 1) for kind, prices in offers for n in range(len(prices))]
            return {
                Buy(it): say(
                    "Buy {fuel} ({price})", fuel=phrases.fuel(tale, it), price=fuel_price(view.fuel_market, it)
                )
                for it in (fuel.likely_purchase(tale, seat)[1], *singles)
                if any(it)
            }
        case "power":
            return {run.move: power.describe(tale, run) for run in sorted(runs(company), key=lambda run: -run.income)}
    return {}


def _cities(tale: Tale, seat: Seat, typed: str) -> list[Suggestion]:
    """The cities already named, and each that could follow, with the price of them all."""
    view, words = tale.view, lexis.split(typed)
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
            names = [", ".join(phrases.city(tale, city) for city in basket) for basket in baskets]
            return [
                Suggestion(f"{text} ({building.total(view, seat, it)})", text)
                for text, it in zip(names, baskets, strict=True)
            ]
    return []
