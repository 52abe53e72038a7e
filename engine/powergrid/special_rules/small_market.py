"""Fewer plants are on offer than usual. The market keeps the size that it is dealt at."""

from engine.frozen import replace
from engine.powergrid.ruleset import Rules, SpecialRule


class SmallMarket(SpecialRule):
    on_offer: int

    def amend(self, usual: Rules) -> Rules:
        return replace(usual, plants_on_offer=self.on_offer)
