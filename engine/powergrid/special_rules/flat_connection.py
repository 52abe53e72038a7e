"""Any city can be reached for a flat price, where its route is dearer or there is none."""

from engine.frozen import replace
from engine.powergrid.ruleset import Rules, SpecialRule


class FlatConnection(SpecialRule):
    cost: int

    def amend(self, usual: Rules) -> Rules:
        routes = {
            start: {end: min(cost, self.cost) for end, cost in costs.items()} for start, costs in usual.routes.items()
        }
        return replace(usual, crossing=self.cost, routes=routes)
