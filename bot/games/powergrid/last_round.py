"""Telling Power Grid's players, while they can still buy for it, that this round may be the last."""

from itertools import islice

from bot.games.powergrid.phrases import GameNarrator
from bot.text import Line
from engine.powergrid.queries.city_prices import cheapest_sites
from engine.powergrid.queries.milestones import milestones
from engine.powergrid.state import View
from engine.types import Seat

CITIES_FOR_HIDDEN_CASH = 3
"""How many new cities a company is taken to afford, where its cash is hidden."""


def last_round_lines(narrator: GameNarrator) -> list[Line]:
    view = narrator.view
    if any(_could_reach_the_end(view, seat) for seat in view.order):
        return [narrator.say("This may be the last round.")]
    return []


def _could_reach_the_end(view: View, seat: Seat) -> bool:
    missing = max(0, milestones(view).end - len(view.companies[seat].cities))
    cash = view.cash[seat]
    if cash is None:
        return missing <= CITIES_FOR_HIDDEN_CASH
    prices = [price for _, price in islice(cheapest_sites(view, seat), missing)]
    return len(prices) == missing and sum(prices) <= cash
