"""What the normal Power Grid robot buys and burns."""

from bisect import bisect_right

from engine.frozen import put
from engine.plants.storage import FuelCounts
from engine.powergrid.components import Fuel
from engine.powergrid.moves import Buy, Move
from engine.powergrid.queries.fuel_prices import markets, replacement_price, stalls
from engine.powergrid.queries.milestones import milestones
from engine.powergrid.queries.plant_runs import runs
from engine.powergrid.robot.outlook import cash, growth, rounds_left
from engine.powergrid.shopping import Purchase, buying, fits, purchases
from engine.powergrid.stalls import Stall
from engine.powergrid.state import View
from engine.types import Seat

CITY_WORTH = 6
"""What connecting a city is worth beyond this round's income."""
FINAL_CITY_WORTH = 40
"""What powering a city is worth in a round that may be the last."""
LAST_ROUND = 1.8
"""With fewer rounds expected than this, the game may end in this one."""
BARGAIN = 2
"""A token at this price is worth storing for the next round."""
EARLY_ROUNDS = 3
FEW_TOKENS = 8
"""After the `EARLY_ROUNDS`, a fuel is running out once fewer tokens than this would be left."""
DEAREST_RESERVE = 8
"""A fuel whose prices go higher than this is never stored against a shortage."""
FUEL_WORTH = 0.7
"""The share of its replacement price that stored fuel is worth."""


def buy(view: View, seat: Seat) -> Buy:
    return buying(view, seat, wanted(view, seat))


def wanted(view: View, seat: Seat) -> FuelCounts:
    """Fuel for the cities that it will own after building, and a reserve where fuel is cheap or running out."""
    rules = view.rules
    owned = len(view.companies[seat].cities)
    money = cash(view, seat)
    building_totals = growth(view, seat, money)
    progress = milestones(view)
    may_end = rounds_left(progress) < LAST_ROUND or owned + len(building_totals) >= progress.end
    city_worth = FINAL_CITY_WORTH if may_end else CITY_WORTH

    def merit(purchase: Purchase) -> int:
        reachable = owned + bisect_right(building_totals, money - purchase.price)
        powered = min(purchase.capacity, reachable)
        return rules.income(powered) + powered * city_worth - purchase.price

    best = max(purchases(view, seat, money), key=merit)
    if may_end:
        return best.basket
    cities_wanted = max(0, best.capacity - owned)
    kept_for_building = max(building_totals[:cities_wanted], default=0)
    return _with_reserve(view, seat, best, money - kept_for_building)


def _with_reserve(view: View, seat: Seat, purchase: Purchase, budget: int) -> FuelCounts:
    """The purchase, with up to as much again of each fuel that is cheap or running out."""
    basket = purchase.basket
    for stall in markets(view, seat)[purchase.market]:
        fuel = stall.fuel
        needed = basket[fuel]
        for price in stall.prices[needed : 2 * needed]:
            if price > BARGAIN and not _is_running_out(view, stall, needed):
                break
            larger = put(basket, fuel, basket[fuel] + 1)
            if not fits(view, seat, larger, budget, purchase.market):
                break
            basket = larger
    return basket


def _is_running_out(view: View, stall: Stall, needed: int) -> bool:
    left = len(stall.prices) - needed
    return view.round > EARLY_ROUNDS and left < FEW_TOKENS and stall.prices[-1] <= DEAREST_RESERVE


def filled_up(view: View, seat: Seat, basket: FuelCounts, fuel: Fuel, budget: int) -> FuelCounts:
    """The basket with as much more of this fuel as the seat can store, within the budget."""
    while True:
        larger = put(basket, fuel, basket[fuel] + 1)
        if not fits(view, seat, larger, budget):
            return basket
        basket = larger


def power(view: View, seat: Seat) -> Move:
    """The run with the most income, less what its fuel is worth."""
    market = stalls(view)
    return max(runs(view, seat), key=lambda run: run.income - FUEL_WORTH * replacement_price(market, run.burnt)).move
