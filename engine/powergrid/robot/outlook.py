"""A robot's guesses about the near future."""

from itertools import accumulate, takewhile

from engine.basics import Seat
from engine.powergrid.building import cheapest_sites
from engine.powergrid.state import View

CITIES_A_ROUND = 2.3
GUESSED_CASH = 70


def cash(view: View, seat: Seat) -> int:
    known = view.cash[seat]
    return GUESSED_CASH if known is None else known


def rounds_left(view: View) -> float:
    """This round included."""
    return max(1.0, (view.setup.end_cities - view.most_cities) / CITIES_A_ROUND)


def growth(view: View, seat: Seat, budget: int) -> list[int]:
    """The running total for each further city that the budget would connect."""
    totals = accumulate(price for _, price in cheapest_sites(view, seat))
    return list(takewhile(lambda total: total <= budget, totals))
