"""Once somebody has taken a certain plant, no uranium is refilled."""

from engine.frozen import put, replace
from engine.plants.storage import FuelCounts
from engine.powergrid.components import Fuel
from engine.powergrid.events import News, UraniumPhasedOut
from engine.powergrid.ruleset import Rules, SpecialRule
from engine.powergrid.state import Position, State


class UraniumPhaseOut(SpecialRule):
    plant: int

    def amend(self, usual: Rules) -> Rules:
        def after_taking(state: State, plant: int, news: News) -> State:
            if plant == self.plant:
                news.append(UraniumPhasedOut(plant))
                state = state.with_markers(is_uranium_phased_out=True)
            return usual.after_taking(state, plant, news)

        def refills(position: Position) -> tuple[FuelCounts, ...]:
            if position.markers.is_uranium_phased_out:
                return tuple(put(refill, Fuel.URANIUM, 0) for refill in usual.refills(position))
            return usual.refills(position)

        return replace(usual, after_taking=after_taking, refills=refills)
