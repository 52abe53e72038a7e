"""What fuel costs in Power Grid."""

from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate
from typing import TypeAlias

from engine.plants.storage import FuelCounts
from engine.powergrid.components import FUELS, Fuel
from engine.powergrid.refusals import SoldOut
from engine.powergrid.ruleset import Rules
from engine.powergrid.state import Position

SOLD_OUT_PREMIUM = 2
"""How much more than the dearest space a token is thought to be worth when it is not on sale."""


@dataclass(frozen=True, eq=False)
class Stall:
    """What is on sale of one fuel. Equal stalls are one object, which makes them a quick cache key."""

    fuel: Fuel
    spaces: tuple[int, ...]
    """The price of every space, filled or not, cheapest first."""
    prices: tuple[int, ...]
    """The price of each token on sale, cheapest first."""
    totals: tuple[int, ...]
    """The price of 0, 1, 2… tokens."""

    def after_selling(self, tokens: int) -> "Stall":
        return _stall(self.fuel, self.spaces, max(0, len(self.prices) - tokens))


Stalls: TypeAlias = tuple[Stall, ...]
"""The fuel market: a stall for each fuel, in the order of the fuels."""


def stalls(position: Position) -> Stalls:
    return _stalls(position.rules, position.fuel_market)


@lru_cache(maxsize=1024)
def _stalls(rules: Rules, on_sale: FuelCounts) -> Stalls:
    return tuple([_stall(fuel, rules.tracks[fuel].prices, on_sale[fuel]) for fuel in FUELS])


@cache
def _stall(fuel: Fuel, spaces: tuple[int, ...], tokens: int) -> Stall:
    """The tokens always lie on the dearest spaces, and the cheapest are sold first."""
    prices = spaces[len(spaces) - tokens :]
    return Stall(fuel, spaces, prices, tuple(accumulate(prices, initial=0)))


def fuel_price(market: Stalls, basket: FuelCounts) -> int:
    """What the basket costs. Refuses more than is on sale."""
    price = 0
    for fuel, wanted in enumerate(basket):
        if wanted:
            stall = market[fuel]
            if wanted > len(stall.prices):
                raise SoldOut(stall.fuel, wanted, len(stall.prices))
            price += stall.totals[wanted]
    return price


def replacement_price(market: Stalls, burnt: FuelCounts) -> int:
    """What it would cost to buy this fuel again. A token that is not on sale counts as dearer than any that is."""
    price = 0
    for fuel, amount in enumerate(burnt):
        if amount:
            stall = market[fuel]
            missing = amount - len(stall.prices)
            if missing > 0:
                price += stall.totals[-1] + missing * (stall.spaces[-1] + SOLD_OUT_PREMIUM)
            else:
                price += stall.totals[amount]
    return price
