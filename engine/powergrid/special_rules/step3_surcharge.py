"""In Step 3 every token of fuel costs more."""

from engine.frozen import replace
from engine.powergrid.ruleset import Rules, SpecialRule
from engine.powergrid.stalls import Markets, stalls_with
from engine.powergrid.state import Position
from engine.types import Seat


class Step3Surcharge(SpecialRule):
    amount: int

    def amend(self, usual: Rules) -> Rules:
        spaces = tuple(tuple(price + self.amount for price in track.prices) for track in usual.tracks)

        def fuel_markets(position: Position, seat: Seat | None) -> Markets:
            if position.step < 3:
                return usual.fuel_markets(position, seat)
            return (stalls_with(spaces, position.fuel_market),)

        return replace(usual, fuel_markets=fuel_markets)
