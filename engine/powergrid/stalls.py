"""What a Power Grid fuel market has on sale. `queries/fuel_prices.py` gives a position's markets."""

from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate
from typing import TypeAlias

from engine.frozen import put
from engine.plants.storage import FuelCounts
from engine.powergrid.components import FUELS, Fuel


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
    in_store: int
    """How many of the last tokens on sale lie in a store, and not on a space."""
    held_back: tuple[int, ...]
    """The price of each token that lies on a space and is not on sale yet."""

    @property
    def on_spaces(self) -> tuple[int, ...]:
        """The price of each token on sale that lies on a space."""
        return self.prices[: len(self.prices) - self.in_store]

    def with_prices(self, prices: tuple[int, ...]) -> "Stall":
        return stall_of(self.fuel, self.spaces, prices)

    def after_selling(self, tokens: int) -> "Stall":
        return self.with_prices(self.prices[tokens:])

    def with_store(self, tokens: int, price: int) -> "Stall":
        return stall_of(self.fuel, self.spaces, self.prices + (price,) * tokens, in_store=tokens)


Stalls: TypeAlias = tuple[Stall, ...]
"""A fuel market: a stall for each fuel, in the order of the fuels."""
Markets: TypeAlias = tuple[Stalls, ...]
"""Every fuel market, the main one first. Most maps have no other."""


@cache
def stall_of(
    fuel: Fuel, spaces: tuple[int, ...], prices: tuple[int, ...], in_store: int = 0, held_back: tuple[int, ...] = ()
) -> Stall:
    return Stall(fuel, spaces, prices, tuple(accumulate(prices, initial=0)), in_store, held_back)


@lru_cache(maxsize=1024)
def stalls_with(tracks: tuple[tuple[int, ...], ...], tokens: FuelCounts) -> Stalls:
    """A market with these spaces for each fuel. The tokens lie on the dearest, and the cheapest are sold first."""
    return tuple(
        stall_of(fuel, spaces, spaces[max(0, len(spaces) - count) :])
        for fuel, spaces, count in zip(FUELS, tracks, tokens, strict=True)
    )


def with_main_stall(markets: Markets, stall: Stall) -> Markets:
    """The markets, with this stall in place of the main market's stall for its fuel."""
    return put(markets, 0, put(markets[0], stall.fuel, stall))
