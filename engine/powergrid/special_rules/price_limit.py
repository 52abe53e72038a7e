"""In the early Steps, only the fuel up to a certain price is on sale."""

from functools import lru_cache

from engine.frozen import replace
from engine.powergrid.ruleset import Rules, SpecialRule
from engine.powergrid.stalls import Markets, Stalls, stall_of
from engine.powergrid.state import Position
from engine.types import Seat


class PriceLimit(SpecialRule):
    highest: dict[int, int]
    """The highest price in each Step that has one."""

    def amend(self, usual: Rules) -> Rules:
        def fuel_markets(position: Position, seat: Seat | None) -> Markets:
            markets = usual.fuel_markets(position, seat)
            if position.step not in self.highest:
                return markets
            return tuple(_limited(market, self.highest[position.step]) for market in markets)

        return replace(usual, fuel_markets=fuel_markets)


@lru_cache(maxsize=1024)
def _limited(market: Stalls, highest: int) -> Stalls:
    limited = []
    for whole in market:
        on_sale = tuple(price for price in whole.prices if price <= highest)
        limited.append(stall_of(whole.fuel, whole.spaces, on_sale, held_back=whole.prices[len(on_sale) :]))
    return tuple(limited)
