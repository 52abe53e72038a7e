"""In Step 3 every token of fuel costs more."""

from functools import lru_cache

from engine.frozen import replace
from engine.powergrid.ruleset import Rules, SpecialRule
from engine.powergrid.stalls import Markets, Stalls, stall_of
from engine.powergrid.state import Position
from engine.types import Seat


class Step3Surcharge(SpecialRule):
    amount: int

    def amend(self, usual: Rules) -> Rules:
        def fuel_markets(position: Position, seat: Seat | None) -> Markets:
            markets = usual.fuel_markets(position, seat)
            return markets if position.step < 3 else tuple(_dearer(market, self.amount) for market in markets)

        return replace(usual, fuel_markets=fuel_markets)


@lru_cache(maxsize=1024)
def _dearer(market: Stalls, amount: int) -> Stalls:
    def raised(prices: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(price + amount for price in prices)

    return tuple(stall_of(stall.fuel, raised(stall.spaces), raised(stall.prices)) for stall in market)
