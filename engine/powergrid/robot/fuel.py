"""What a robot buys and burns."""

from bisect import bisect_right

from engine.frozen import put
from engine.plants.storage import FuelCounts
from engine.powergrid.components import FUELS, capacity, income
from engine.powergrid.fuel import fuel_price, replacement_price, token_prices
from engine.powergrid.moves import Buy, Move
from engine.powergrid.power import runs
from engine.powergrid.robot.outlook import cash, growth, rounds_left
from engine.powergrid.shopping import baskets, fits
from engine.powergrid.state import View
from engine.types import Seat

CITY_WORTH = 6
"""What connecting a city is worth beyond this round's income."""
FINAL_CITY_WORTH = 40
BARGAIN = 2


def buy(view: View, seat: Seat) -> Buy:
    """Fuel for the cities that it will own after building, and a reserve where fuel is cheap or running out."""
    owned, money = len(view.companies[seat].cities), cash(view, seat)
    totals = growth(view, seat, money)
    may_end = rounds_left(view) < 1.8 or owned + len(totals) >= view.setup.end_cities

    def merit(option: tuple[tuple[int, ...], FuelCounts]) -> int:
        plants, basket = option
        price = fuel_price(view.fuel_market, basket)
        powered = min(capacity(plants), owned + bisect_right(totals, money - price))
        return income(powered) + powered * (FINAL_CITY_WORTH if may_end else CITY_WORTH) - price

    plants, basket = max(baskets(view, seat, money).items(), key=merit)
    building = totals[: max(0, capacity(plants) - owned)]
    spare = money - (building[-1] if building else 0)
    return Buy(basket if may_end else _with_reserve(view, seat, basket, spare))


def _with_reserve(view: View, seat: Seat, basket: FuelCounts, budget: int) -> FuelCounts:
    for fuel in FUELS:
        prices = token_prices(view.fuel_market, fuel)
        scarce = view.round > 3 and len(prices) - basket[fuel] < 8 and len(prices) > 0 and prices[-1] <= 8
        for price in prices[basket[fuel] : 2 * basket[fuel]]:
            more = put(basket, fuel, basket[fuel] + 1)
            if (price > BARGAIN and not scarce) or not fits(view, seat, more, budget):
                break
            basket = more
    return basket


def power(view: View, seat: Seat) -> Move:
    """The most income, less most of what the fuel would cost to replace."""
    options = runs(view.companies[seat])
    return max(options, key=lambda run: run.income - 0.7 * replacement_price(view.fuel_market, run.burnt)).move
