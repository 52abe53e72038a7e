"""Once the market has no coal, the whole supply of it is on sale at one price."""

from engine.frozen import replace
from engine.plants.storage import FuelCounts
from engine.powergrid.components import Fuel
from engine.powergrid.fuel_market import fuel_supply
from engine.powergrid.hooks import P
from engine.powergrid.ruleset import Rules, SpecialRule
from engine.powergrid.stalls import Markets, with_main_stall
from engine.powergrid.state import Position
from engine.types import Seat


class CoalStore(SpecialRule):
    price: int

    def amend(self, usual: Rules) -> Rules:
        def fuel_markets(position: Position, seat: Seat | None) -> Markets:
            markets = usual.fuel_markets(position, seat)
            coal = markets[0][Fuel.COAL].with_store(fuel_supply(position)[Fuel.COAL], self.price)
            return with_main_stall(markets, coal)

        def take_fuel(state: P, basket: FuelCounts, market: int) -> P:
            return usual.take_fuel(state, tuple(map(min, basket, state.fuel_market)), market)

        return replace(usual, fuel_markets=fuel_markets, take_fuel=take_fuel)
