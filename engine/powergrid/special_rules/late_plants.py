"""Some plants are held out, and go on top of the deck as Step 2 begins."""

from engine.frozen import replace
from engine.powergrid.events import News, PlantsAdded
from engine.powergrid.ruleset import Rules, SpecialRule
from engine.powergrid.state import State


class LatePlants(SpecialRule):
    plants: tuple[int, ...]

    def amend(self, usual: Rules) -> Rules:
        def renew_for_step2(state: State, news: News) -> State:
            news.append(PlantsAdded(self.plants))
            return usual.renew_for_step2(replace(state, deck=self.plants + state.deck), news)

        return replace(usual, deck=usual.deck.without(self.plants), renew_for_step2=renew_for_step2)
