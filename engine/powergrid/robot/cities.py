"""Where the normal Power Grid robot builds, and how much."""

from collections.abc import Iterable
from itertools import chain, islice
from typing import NamedTuple

from engine.powergrid.mistakes import Score
from engine.powergrid.moves import Build, Place
from engine.powergrid.placing import places, trust_houses_to_place
from engine.powergrid.queries.city_prices import cheapest_sites, jumps, sites
from engine.powergrid.queries.city_slots import next_slot_prices
from engine.powergrid.queries.milestones import milestones
from engine.powergrid.queries.plant_runs import fuelled_capacity, income_lost_after
from engine.powergrid.robot.outlook import cash, growth, rounds_left
from engine.powergrid.state import View
from engine.types import Seat

SAVINGS = 45
"""The cash that is kept for the next auction, before building beyond what the plants can power."""
IDLE_CASH = 220
"""With more cash than this, waiting is not helping: the robot ends even a game that it may lose."""
LATE_ROUNDS = 4
EARLY_LEAD = 1
LATE_LEAD = 3
"""How many cities the robot builds beyond its capacity, before the last `LATE_ROUNDS` and in them."""

NEIGHBOURS = 6
"""How many of the nearest free cities count towards the choice of a first city."""
CROWDED_WITHIN = 16
"""A rival's city that is nearer than this crowds a first city."""
CROWDING_DIVISOR = 3
"""So much crowding counts as 1 Elektro."""
CITIES_AHEAD = 4
JUMP_SAVING = 12
"""A second network is started once it saves this much on the next `CITIES_AHEAD`."""
NO_CITY = 50
"""The price put on a city where none is open."""


class Affordable(NamedTuple):
    cities: tuple[str, ...]
    cash_left: list[int]
    """The cash after building none of the cities, one, two and so on."""


def build(view: View, seat: Seat) -> Build:
    home = () if view.companies[seat].cities else tuple(homes(view, seat)[:1])
    jump = _best_jump(view, seat)
    cities, cash_left = affordable(view, seat, (jump,), is_jump=True) if jump else affordable(view, seat, home)
    count = _short_of_a_blackout(view, seat, cities[: _how_many(view, seat, cash_left)])
    return Build(cities[:count], jump if count else None)


def place(view: View, seat: Seat) -> Place:
    """A mark goes on the best first city. The Trust's houses go on the worst, which both players then keep."""
    choices = places(view, seat)
    if trust_houses_to_place(view):
        return Place(max(choices, key=lambda city: _expansion(view, city, view.rules.cities)))
    return Place(homes(view, seat)[0])


def _best_jump(view: View, seat: Seat) -> str | None:
    """The city in which to start a second network, if the next few cities would then cost a good deal less."""
    choices = jumps(view, seat)
    if not choices:
        return None

    def total(start: tuple[str, ...]) -> int:
        prices = [price for _, price in islice(cheapest_sites(view, seat, start), CITIES_AHEAD - len(start))]
        return sum(prices) + NO_CITY * (CITIES_AHEAD - len(start) - len(prices))

    best = min(choices, key=lambda city: choices[city] + total((city,)))
    return best if total(()) - choices[best] - total((best,)) >= JUMP_SAVING else None


def affordable(view: View, seat: Seat, start: tuple[str, ...] = (), is_jump: bool = False) -> Affordable:
    """The city to start with, if one is given, and then the cheapest cities while the cash lasts."""
    price_list = jumps if is_jump else sites
    first = [(city, price_list(view, seat)[city]) for city in start]
    cities = []
    cash_left = [cash(view, seat)]
    for city, price in chain(first, cheapest_sites(view, seat, start)):
        if price > cash_left[-1]:
            break
        cities.append(city)
        cash_left.append(cash_left[-1] - price)
    return Affordable(tuple(cities), cash_left)


def _how_many(view: View, seat: Seat, cash_left: list[int]) -> int:
    progress = milestones(view)
    owned = len(view.companies[seat].cities)
    fuelled = fuelled_capacity(view, seat)
    most = len(cash_left) - 1
    powerable = min(most, max(0, fuelled - owned))
    if progress.is_end_reached:
        return powerable

    has_idle_cash = cash_left[0] > IDLE_CASH
    if progress.would_end_game(owned + most):
        count = max(powerable, progress.end - owned)
        score = Score(min(owned + count, fuelled), cash_left[count])
        if has_idle_cash or score > max(_best_finish(view, rival) for rival in view.order if rival != seat):
            return count

    within_savings = sum(left >= SAVINGS for left in cash_left[1:])
    lead = EARLY_LEAD if rounds_left(progress) > LATE_ROUNDS else LATE_LEAD
    useful_soon = max(0, view.capacity(seat) + lead - owned)
    wanted = most if has_idle_cash else min(within_savings, useful_soon)
    short_of_the_end = progress.end - 1 - owned
    return min(max(powerable, wanted), short_of_the_end)


def _short_of_a_blackout(view: View, seat: Seat, cities: tuple[str, ...]) -> int:
    """How many of the cities to build. Unpowered ones are left out, if that keeps the seat's income whole."""
    company = view.companies[seat]
    powerable = max(0, fuelled_capacity(view, seat) - len(company.cities))
    if len(cities) <= powerable or len(company.cities) + len(cities) >= milestones(view).end:
        return len(cities)
    for count in range(len(cities), powerable - 1, -1):
        if not income_lost_after(view, seat, cities[:count]):
            return count
    return len(cities)


def _best_finish(view: View, rival: Seat) -> Score:
    """The best score that a rival could finish this round with."""
    owned = len(view.companies[rival].cities)
    money = cash(view, rival)
    totals = growth(view, rival, money) if rival in view.waiting else []
    powered = min(fuelled_capacity(view, rival), owned + len(totals))
    spent = totals[powered - owned - 1] if powered > owned else 0
    return Score(powered, money - spent)


def homes(view: View, seat: Seat) -> list[str]:
    """The possible first cities, the best first: with cheap free neighbours, and not too near the rivals."""
    routes = view.rules.routes
    free = sites(view, seat)
    with_room = [city for city, price in zip(routes, next_slot_prices(view), strict=True) if price is not None]
    rivals_cities = {*view.houses, *(city for _, city in view.markers.marked)}

    def expense(city: str) -> float:
        expansion = _expansion(view, city, with_room)
        crowding = sum(max(0, CROWDED_WITHIN - routes[city][taken]) for taken in rivals_cities)
        return free[city] + expansion + crowding / CROWDING_DIVISOR

    return sorted(free, key=expense)


def _expansion(view: View, city: str, others: Iterable[str]) -> float:
    """How dear it is to grow from a city to the nearest of these."""
    routes = view.rules.routes[city]
    nearest = sorted([routes[other] for other in others if other != city])[:NEIGHBOURS]
    return sum(min(route, NO_CITY) / rank for rank, route in enumerate(nearest, 1))
