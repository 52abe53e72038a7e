"""A company may have a network on each island. Its first city on another island costs a crossing, and no route."""

from collections.abc import Mapping
from functools import lru_cache

from engine.frozen import replace
from engine.powergrid.board import NO_ROUTE
from engine.powergrid.hooks import Network
from engine.powergrid.ruleset import Rules, SpecialRule


class Islands(SpecialRule):
    crossing: int

    def amend(self, usual: Rules) -> Rules:
        @lru_cache(maxsize=256)
        def route_costs(rules: Rules, network: Network) -> Mapping[str, int]:
            costs = usual.route_costs(rules, network)
            return {city: self.crossing if cost == NO_ROUTE else cost for city, cost in costs.items()}

        return replace(usual, crossing=self.crossing, route_costs=route_costs)
