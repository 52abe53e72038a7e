"""There is a second fuel market, which shares the supply and is refilled first. A purchase is from one of them."""

from engine.frozen import replace
from engine.plants.storage import FuelCounts, minus, plus
from engine.powergrid.components import FUEL_KEYS, FUELS
from engine.powergrid.edition import Refills, Track
from engine.powergrid.events import News
from engine.powergrid.fuel_market import fuel_supply
from engine.powergrid.hooks import P
from engine.powergrid.ruleset import Rules, SpecialRule
from engine.powergrid.stalls import Markets, stalls_with
from engine.powergrid.state import Position, State
from engine.types import Json, Seat


class TwoMarkets(SpecialRule):
    names: tuple[str, str]
    """The main market's name, and the second's."""
    tracks: dict[str, Track]
    refill: dict[int, Refills]

    def amend(self, usual: Rules) -> Rules:
        spaces = tuple(self.tracks[fuel].prices for fuel in FUEL_KEYS)
        refill_table = self.refill[usual.players]

        def set_up(state: State, news: News) -> State:
            return usual.set_up(state, news).with_markers(
                second_market=tuple(self.tracks[fuel].start for fuel in FUEL_KEYS)
            )

        def fuel_markets(position: Position, seat: Seat | None) -> Markets:
            return (*usual.fuel_markets(position, seat), stalls_with(spaces, position.markers.second_market))

        def take_fuel(state: P, basket: FuelCounts, market: int) -> P:
            if market == 0:
                return usual.take_fuel(state, basket, market)
            return state.with_markers(second_market=minus(state.markers.second_market, basket))

        def refills(position: Position) -> tuple[FuelCounts, ...]:
            on_sale = position.markers.second_market
            empty = minus(tuple(map(len, spaces)), on_sale)
            second = tuple(map(min, refill_table[position.step - 1], fuel_supply(position), empty))
            return (*usual.refills(position.with_markers(second_market=plus(on_sale, second))), second)

        def put_fuel(state: State, refills: tuple[FuelCounts, ...]) -> State:
            return usual.put_fuel(
                state.with_markers(second_market=plus(state.markers.second_market, refills[1])), refills
            )

        def recorded(position: Position) -> Json:
            tokens = {fuel.key: position.markers.second_market[fuel] for fuel in FUELS if spaces[fuel]}
            return usual.recorded(position) | {f"fuel_market_{self.names[1]}": tokens}

        return replace(
            usual,
            market_names=self.names,
            set_up=set_up,
            fuel_markets=fuel_markets,
            take_fuel=take_fuel,
            refills=refills,
            put_fuel=put_fuel,
            recorded=recorded,
        )
