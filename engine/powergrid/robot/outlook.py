"""A Power Grid robot's guesses about the near future."""

from engine.powergrid.queries.city_prices import cheapest_sites
from engine.powergrid.queries.city_slots import lowest_slot_price
from engine.powergrid.queries.milestones import Milestones
from engine.powergrid.state import Position
from engine.types import Seat

CITIES_A_ROUND = 2.3
GUESSED_CASH = 70


def cash(view: Position, seat: Seat) -> int:
    """The seat's cash, or a guess where it is hidden."""
    known = view.cash[seat]
    return GUESSED_CASH if known is None else known


def rounds_left(progress: Milestones) -> float:
    """How many rounds the game will probably last, this one included."""
    return max(1.0, progress.cities_to_end / CITIES_A_ROUND)


def growth(view: Position, seat: Seat, budget: int) -> list[int]:
    """The running total for each further city that the budget would connect."""
    lowest_price = lowest_slot_price(view.rules)
    totals = []
    total = 0
    for _, price in cheapest_sites(view, seat):
        total += price
        if total > budget:
            break
        totals.append(total)
        if total + lowest_price > budget:  # which saves looking for another city
            break
    return totals
