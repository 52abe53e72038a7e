"""A space abroad takes one house, costs only its route, and cannot be a first city."""

from engine.frozen import replace
from engine.powergrid.hooks import Bar, Network
from engine.powergrid.refusals import ForeignStart
from engine.powergrid.ruleset import Rules, SpecialRule
from engine.powergrid.state import Position
from engine.types import Seat


class ForeignCities(SpecialRule):
    cities: frozenset[str]

    def amend(self, usual: Rules) -> Rules:
        in_play = self.cities.intersection(usual.cities)

        def barred_cities(position: Position, seat: Seat, network: Network) -> tuple[Bar, ...]:
            bars = usual.barred_cities(position, seat, network)
            return bars if network else (*bars, Bar(in_play, ForeignStart))

        return replace(
            usual,
            slot_prices={**usual.slot_prices, **dict.fromkeys(in_play, (0,))},
            open_slots={**usual.open_slots, **dict.fromkeys(in_play, (1, 1, 1))},
            barred_cities=barred_cities,
        )
