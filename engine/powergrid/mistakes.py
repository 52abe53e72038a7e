"""Legal moves that are nearly always a mistake, judged from the mover's own view."""

from bisect import bisect_right
from dataclasses import dataclass
from itertools import accumulate
from typing import TypeAlias

from engine.frozen import put, replace
from engine.plants.running import Power
from engine.plants.storage import FuelCounts, minus, plus
from engine.powergrid import power
from engine.powergrid.building import building_prices, cheapest_sites
from engine.powergrid.components import capacity
from engine.powergrid.fuel import fuel_price
from engine.powergrid.moves import Build, Buy, Move
from engine.powergrid.shopping import baskets
from engine.powergrid.state import View
from engine.types import Seat


@dataclass(frozen=True)
class Unfuelled:
    """More fuel is affordable, and would power more of the cities that the mover owns or can still connect."""

    plants: tuple[int, ...]
    extra: FuelCounts
    price: int


@dataclass(frozen=True)
class Underpowered:
    chosen: power.Run
    best: power.Run


@dataclass(frozen=True)
class LosingEnd:
    powered: int
    rival: Seat
    rival_powered: int


Mistake: TypeAlias = Unfuelled | Underpowered | LosingEnd


def likely_mistake(view: View, seat: Seat, move: Move) -> Mistake | None:
    match move:
        case Buy():
            return _unfuelled(view, seat, move.fuel)
        case Build():
            return _losing_end(view, seat, move.cities)
        case Power():
            chosen, best = power.checked_run(view.companies[seat], move), power.least_fuel_run(view, seat)
            return Underpowered(chosen, best) if chosen.income < best.income else None
    return None


def _unfuelled(view: View, seat: Seat, basket: FuelCounts) -> Unfuelled | None:
    company = replace(view.companies[seat], fuel=plus(view.companies[seat].fuel, basket))
    cash = (view.cash[seat] or 0) - fuel_price(view.fuel_market, basket)
    after = replace(view, companies=put(view.companies, seat, company), fuel_market=minus(view.fuel_market, basket))
    growth = list(accumulate(price for _, price in cheapest_sites(view, seat)))
    options = {
        plants: (extra, fuel_price(after.fuel_market, extra)) for plants, extra in baskets(after, seat, cash).items()
    }

    def merit(plants: tuple[int, ...]) -> tuple[int, int]:
        price = options[plants][1]
        return min(capacity(plants), len(company.cities) + bisect_right(growth, cash - price)), -price

    best = max(options, key=merit)
    extra, price = options[best]
    if not any(extra):
        return None
    running = max((plants for plants in options if not any(options[plants][0])), key=capacity)
    return Unfuelled(tuple(plant for plant in best if plant not in running), extra, price)


def _losing_end(view: View, seat: Seat, cities: tuple[str, ...]) -> LosingEnd | None:
    """Judged on the rivals as they stand, and on their cash only where it is open."""
    company = replace(view.companies[seat], cities=view.companies[seat].cities + cities)
    if not view.most_cities < view.setup.end_cities <= len(company.cities):
        return None
    own = power.most_powered(company), (view.cash[seat] or 0) - sum(building_prices(view, seat, cities))
    rivals = [rival for rival in view.order if rival != seat]
    scores = {rival: (power.most_powered(view.companies[rival]), view.cash[rival] or 0) for rival in rivals}
    leader = max(rivals, key=scores.__getitem__)
    return LosingEnd(own[0], leader, scores[leader][0]) if scores[leader] > own else None
