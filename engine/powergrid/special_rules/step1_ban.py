"""In Step 1 the plants of some fuels are replaced as they come on offer. A few leave, and the others go under the deck.

One that has been sent under the shuffled deck stays if it is drawn again, so that the drawing always ends.
"""

from engine.frozen import dropped, replace
from engine.plants.events import Removed
from engine.powergrid import plant_market
from engine.powergrid.events import News, SentUnder
from engine.powergrid.ruleset import Rules, SpecialRule
from engine.powergrid.state import State


class Step1Ban(SpecialRule):
    fuels: tuple[str, ...]
    leaving: frozenset[int]

    def amend(self, usual: Rules) -> Rules:
        def lowest_banned(state: State) -> int | None:
            if state.step > 1 or state.markers.step2_card == "played":
                return None
            banned = [plant for plant in state.offer if state.catalogue.plants[plant].fuel in self.fuels]
            return next((plant for plant in banned if plant not in state.markers.sent_under), None)

        def settle(state: State, news: News) -> State:
            state = usual.settle(state, news)
            plant = lowest_banned(state)
            return state if plant is None else plant_market.refill(self._without(state, plant, news), news)

        def set_up(state: State, news: News) -> State:
            return settle(usual.set_up(state, news), news)

        return replace(usual, settle=settle, set_up=set_up)

    def _without(self, state: State, plant: int, news: News) -> State:
        state = replace(state, market=dropped(state.market, plant))
        if plant in self.leaving:
            news.append(Removed(plant, "banned"))
            return state
        news.append(SentUnder(plant))
        if state.markers.step2_card:
            state = state.with_markers(sent_under=(*state.markers.sent_under, plant))
        return replace(state, deck=(*state.deck, plant))
