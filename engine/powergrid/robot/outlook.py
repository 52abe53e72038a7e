"""A robot's guesses about the near future."""

from engine.powergrid.building import cheapest_sites
from engine.powergrid.components import FIGURES
from engine.powergrid.state import Position
from engine.types import Seat

CITIES_A_ROUND = 2.3
GUESSED_CASH = 70


def cash(view: Position, seat: Seat) -> int:
    known = view.cash[seat]
    return GUESSED_CASH if known is None else known


def rounds_left(view: Position) -> float:
    """This round included."""
    return max(1.0, (view.setup.end_cities - view.most_cities) / CITIES_A_ROUND)


def growth(view: Position, seat: Seat, budget: int) -> list[int]:
    """The running total for each further city that the budget would connect."""
    totals = [0]
    for _, price in cheapest_sites(view, seat):
        if totals[-1] + price > budget:
            break
        totals.append(totals[-1] + price)
        if totals[-1] + FIGURES.slot_prices[0] > budget:
            break
    return totals[1:]
