"""A company may have two networks, and each begins in a start city.

In round 1 it builds at most two houses, both in start cities, and the second of them begins its second network.
"""

from engine.frozen import replace
from engine.powergrid.hooks import Bar, Network, SecondNetwork
from engine.powergrid.refusals import NoStartCity, TwoHousesOnly
from engine.powergrid.ruleset import Rules, SpecialRule
from engine.powergrid.state import Position
from engine.types import Seat

HOUSES_IN_ROUND_1 = 2


class TwoNetworks(SpecialRule):
    start_cities: frozenset[str]

    def amend(self, usual: Rules) -> Rules:
        only_start_cities = Bar(frozenset(usual.cities) - self.start_cities, NoStartCity)
        no_city = Bar(frozenset(usual.cities), TwoHousesOnly)

        def barred_cities(position: Position, seat: Seat, network: Network) -> tuple[Bar, ...]:
            bars = usual.barred_cities(position, seat, network)
            if position.round == 1 and len(network) >= HOUSES_IN_ROUND_1:
                return (*bars, no_city)
            return (*bars, only_start_cities) if position.round == 1 or not network else bars

        def second_network(position: Position, seat: Seat) -> SecondNetwork | None:
            if seat in position.markers.second_networks:
                return None
            return SecondNetwork(self.start_cities, is_forced=position.round == 1)

        notable = {**usual.notable_cities, **dict.fromkeys(self.start_cities, "start")}
        return replace(usual, notable_cities=notable, barred_cities=barred_cities, second_network=second_network)
