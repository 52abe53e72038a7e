"""Burnt coal goes to a store, which sells it once the market has none. The refill draws on the store first."""

from engine.frozen import replace
from engine.plants.storage import FuelCounts
from engine.powergrid.components import Fuel
from engine.powergrid.hooks import P
from engine.powergrid.ruleset import Rules, SpecialRule
from engine.powergrid.stalls import Markets, with_main_stall
from engine.powergrid.state import Position, State
from engine.types import Seat


class BurntCoalStore(SpecialRule):
    price: int

    def amend(self, usual: Rules) -> Rules:
        def after_burning(state: State, burnt: FuelCounts) -> State:
            return usual.after_burning(state, burnt).with_markers(
                coal_store=state.markers.coal_store + burnt[Fuel.COAL]
            )

        def fuel_markets(position: Position, seat: Seat | None) -> Markets:
            markets = usual.fuel_markets(position, seat)
            return with_main_stall(markets, markets[0][Fuel.COAL].with_store(position.markers.coal_store, self.price))

        def take_fuel(state: P, basket: FuelCounts, market: int) -> P:
            from_market = tuple(map(min, basket, state.fuel_market))
            from_store = basket[Fuel.COAL] - from_market[Fuel.COAL]
            return usual.take_fuel(
                state.with_markers(coal_store=state.markers.coal_store - from_store), from_market, market
            )

        def put_fuel(state: State, refills: tuple[FuelCounts, ...]) -> State:
            left = max(0, state.markers.coal_store - refills[0][Fuel.COAL])
            return usual.put_fuel(state.with_markers(coal_store=left), refills)

        return replace(
            usual, after_burning=after_burning, fuel_markets=fuel_markets, take_fuel=take_fuel, put_fuel=put_fuel
        )
