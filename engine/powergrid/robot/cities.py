"""Where a robot builds, and how much."""

from itertools import chain

from engine.powergrid.building import cheapest_sites, site_prices
from engine.powergrid.moves import Build
from engine.powergrid.power import fuelled_capacity
from engine.powergrid.robot.outlook import cash, growth, rounds_left
from engine.powergrid.state import View
from engine.types import Seat

SAVINGS = 45
"""Kept for the next auction, before building beyond what the plants can power."""
PATIENCE = 220
"""With this much cash idle, waiting is not helping: the robot ends even a game that it may lose."""


def build(view: View, seat: Seat) -> Build:
    cities, left = affordable(view, seat, () if view.companies[seat].cities else tuple(homes(view, seat)[:1]))
    return Build(cities[: _how_many(view, seat, left)])


def affordable(view: View, seat: Seat, start: tuple[str, ...] = ()) -> tuple[tuple[str, ...], list[int]]:
    """A city to start with, if any, and then the cheapest while the cash lasts; and the cash after 0, 1, 2… of them."""
    cities, left = list[str](), [cash(view, seat)]
    for city, price in chain(
        ((city, site_prices(view, seat)[city]) for city in start), cheapest_sites(view, seat, start)
    ):
        if price > left[-1]:
            break
        cities.append(city)
        left.append(left[-1] - price)
    return tuple(cities), left


def _how_many(view: View, seat: Seat, left: list[int]) -> int:
    """`left` is the cash after building no city, one city, and so on."""
    company, end = view.companies[seat], view.setup.end_cities
    owned, most = len(company.cities), len(left) - 1
    powerable = min(most, max(0, fuelled_capacity(company) - owned))
    if view.most_cities >= end:
        return powerable
    if owned + most >= end:
        count = max(powerable, end - owned)
        score = (min(owned + count, fuelled_capacity(company)), left[count])
        if score > _best_rival(view, seat) or left[0] > PATIENCE:
            return count
    spare = sum(cash_left >= SAVINGS for cash_left in left[1:])
    ahead = max(0, company.capacity + (1 if rounds_left(view) > 4 else 3) - owned)
    wanted = max(powerable, most if left[0] > PATIENCE else min(spare, ahead))
    return min(wanted, end - 1 - owned)


def _best_rival(view: View, seat: Seat) -> tuple[int, int]:
    """The best score and cash that another seat could finish this round with."""
    scores = []
    for rival, company in enumerate(view.companies):
        if rival != seat:
            totals = [0, *growth(view, rival, cash(view, rival))] if rival in view.waiting else [0]
            powered = min(fuelled_capacity(company), len(company.cities) + len(totals) - 1)
            scores.append((powered, cash(view, rival) - totals[max(0, powered - len(company.cities))]))
    return max(scores)


def homes(view: View, seat: Seat) -> list[str]:
    """First cities, the best first: with cheap free neighbours, and not too near the rivals."""
    routes, free = view.setup.routes, site_prices(view, seat)

    def expense(city: str) -> float:
        nearest = sorted(routes[city][other] for other in free if other != city)[:6]
        crowding = sum(max(0, 16 - routes[city][taken]) for taken in view.houses)
        return free[city] + sum(route / rank for rank, route in enumerate(nearest, 1)) + crowding / 3

    return sorted(free, key=expense)
