"""No plant leaves the market because somebody has as many cities as its number."""

from engine.frozen import replace
from engine.powergrid.hooks import no_change
from engine.powergrid.ruleset import Rules, SpecialRule


class SmallPlantsStay(SpecialRule):
    def amend(self, usual: Rules) -> Rules:
        return replace(usual, settle=no_change)
