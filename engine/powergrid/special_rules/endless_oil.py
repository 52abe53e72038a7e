"""Oil is always refilled in full. For each token that the supply lacks, the dearest on the market becomes the cheapest.

The spaces that this empties stay empty until a refill finds the oil sold out. The lowest price takes any number.
"""

from functools import cache

from engine.frozen import replace
from engine.plants.storage import FuelCounts
from engine.powergrid.components import Fuel
from engine.powergrid.ruleset import Rules, SpecialRule
from engine.powergrid.stalls import Markets, with_main_stall
from engine.powergrid.state import Position, State
from engine.types import Seat


class EndlessOil(SpecialRule):
    def amend(self, usual: Rules) -> Rules:
        spaces = usual.tracks[Fuel.OIL].prices

        @cache
        def prices(tokens: int, gap: int) -> tuple[int, ...]:
            return tuple(spaces[max(0, len(spaces) - gap - place)] for place in range(tokens, 0, -1))

        def fuel_markets(position: Position, seat: Seat | None) -> Markets:
            markets = usual.fuel_markets(position, seat)
            oil = markets[0][Fuel.OIL].with_prices(prices(position.fuel_market[Fuel.OIL], position.markers.oil_gap))
            return with_main_stall(markets, oil)

        def put_fuel(state: State, refills: tuple[FuelCounts, ...]) -> State:
            gap = state.markers.oil_gap if state.fuel_market[Fuel.OIL] else 0
            lacking = usual.refill(state.step)[Fuel.OIL] - refills[0][Fuel.OIL]
            return usual.put_fuel(state.with_markers(oil_gap=min(len(spaces), gap + lacking)), refills)

        return replace(usual, fuel_markets=fuel_markets, put_fuel=put_fuel)
