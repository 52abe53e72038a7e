"""Whoever owns a certain city pays 1 less for each token of one fuel, but at least 1."""

from engine.frozen import replace
from engine.powergrid.components import FUEL_KEYS
from engine.powergrid.ruleset import Rules, SpecialRule
from engine.powergrid.stalls import Markets, with_main_stall
from engine.powergrid.state import Position
from engine.types import Seat


class CityRebate(SpecialRule):
    city: str
    fuel: str

    def amend(self, usual: Rules) -> Rules:
        fuel = FUEL_KEYS.index(self.fuel)

        def fuel_markets(position: Position, seat: Seat | None) -> Markets:
            markets = usual.fuel_markets(position, seat)
            if seat not in position.houses.get(self.city, ()):
                return markets
            stall = markets[0][fuel]
            return with_main_stall(markets, stall.with_prices(tuple(max(1, price - 1) for price in stall.prices)))

        return replace(usual, notable_cities={**usual.notable_cities, self.city: "rebate"}, fuel_markets=fuel_markets)
