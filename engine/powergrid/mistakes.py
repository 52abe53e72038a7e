"""Legal Power Grid moves that are nearly always a mistake, judged from the mover's own view."""

from bisect import bisect_right
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple, TypeAlias

from engine.plants.running import Power
from engine.plants.storage import FuelCounts
from engine.powergrid.moves import Build, Buy, Move
from engine.powergrid.queries.city_prices import cheapest_sites, quote
from engine.powergrid.queries.fuel_prices import sale_of
from engine.powergrid.queries.milestones import milestones
from engine.powergrid.queries.plant_runs import Run, checked_run, fuelled_capacity, least_fuel_run, most_powered
from engine.powergrid.shopping import Purchase, purchases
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
    """Another run would earn more."""

    chosen: Run
    best: Run


@dataclass(frozen=True)
class LosingEnd:
    """The move ends the game while a rival stands higher."""

    powered: int
    rival: Seat
    rival_powered: int


Mistake: TypeAlias = Unfuelled | Underpowered | LosingEnd


class Score(NamedTuple):
    """What decides the game, weightiest first."""

    powered: int
    cash: int


def likely_mistake(view: View, seat: Seat, move: Move) -> Mistake | None:
    match move:
        case Buy() if not (view.rules.buys_one_token and any(move.fuel)):  # after one token, the turn comes again
            return _unfuelled(view, seat, move)
        case Build():
            return _losing_end(view, seat, move)
        case Power():
            return _underpowered(view, seat, move)
    return None


def lowers_capacity(view: View, seat: Seat, plant: int) -> bool:
    """Whether buying this plant would force the seat to scrap one that powers more."""
    owned = view.companies[seat].plants
    return view.must_scrap_for(seat, plant) and all(view.output_of(it) > view.output_of(plant) for it in owned)


def _unfuelled(view: View, seat: Seat, move: Buy) -> Unfuelled | None:
    price, market = sale_of(view, seat, move.fuel, move.market)
    cash = (view.cash[seat] or 0) - price
    after = view.rules.take_fuel(view.with_more_fuel(seat, move.fuel), move.fuel, market)
    owned = len(view.companies[seat].cities)
    building_totals = list(accumulate(price for _, price in cheapest_sites(view, seat)))

    def merit(purchase: Purchase) -> tuple[int, int]:
        reachable = owned + bisect_right(building_totals, cash - purchase.price)
        return min(purchase.capacity, reachable), -purchase.price

    options = purchases(after, seat, cash, market if any(move.fuel) else None)
    best = max(options, key=merit)
    if not any(best.basket):
        return None
    fuelled = [purchase for purchase in options if not any(purchase.basket)]
    running = max(fuelled, key=lambda purchase: purchase.capacity).plants
    idle = tuple(plant for plant in best.plants if plant not in running)
    return Unfuelled(idle, best.basket, best.price)


def _underpowered(view: View, seat: Seat, move: Power) -> Underpowered | None:
    chosen = checked_run(view, seat, move)
    best = least_fuel_run(view, seat)
    return Underpowered(chosen, best) if chosen.income < best.income else None


def _losing_end(view: View, seat: Seat, move: Build) -> LosingEnd | None:
    """Rivals are judged as they stand, and by their cash only where it is open."""
    owned = len(view.companies[seat].cities) + len(move.cities)
    if not milestones(view).would_end_game(owned):
        return None
    cash_left = (view.cash[seat] or 0) - quote(view, seat, move.cities, move.jump).total
    own = Score(min(owned, fuelled_capacity(view, seat)), cash_left)
    scores = {rival: Score(most_powered(view, rival), view.cash[rival] or 0) for rival in view.order if rival != seat}
    leader = max(scores, key=scores.__getitem__)
    return LosingEnd(own.powered, leader, scores[leader].powered) if scores[leader] > own else None
