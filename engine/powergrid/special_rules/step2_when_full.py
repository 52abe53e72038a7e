"""Step 2 also begins once every city in play has a house."""

from engine.frozen import replace
from engine.powergrid.ruleset import Rules, SpecialRule
from engine.powergrid.state import Position


class Step2WhenFull(SpecialRule):
    def amend(self, usual: Rules) -> Rules:
        def is_step2_due(position: Position) -> bool:
            return usual.is_step2_due(position) or len(position.houses) == len(usual.routes)

        return replace(usual, is_step2_due=is_step2_due)
