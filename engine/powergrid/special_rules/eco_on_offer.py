"""The lowest plant of the future row is on offer too, if it burns nothing."""

from engine.frozen import replace
from engine.powergrid.ruleset import Rules, SpecialRule
from engine.powergrid.state import Position


class EcoOnOffer(SpecialRule):
    def amend(self, usual: Rules) -> Rules:
        def offer(position: Position) -> tuple[int, ...]:
            current = usual.offer(position)
            following = position.market[len(current) : len(current) + 1]
            return current + tuple(plant for plant in following if not position.catalogue.plants[plant].amount)

        return replace(usual, offer=offer)
