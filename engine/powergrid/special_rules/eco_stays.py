"""An eco plant never goes under the deck: the highest other plant does."""

from engine.frozen import dropped, replace
from engine.plants.events import Buried
from engine.powergrid import plant_market
from engine.powergrid.events import News, SentUnder
from engine.powergrid.ruleset import Rules, SpecialRule
from engine.powergrid.state import State


class EcoStays(SpecialRule):
    def amend(self, usual: Rules) -> Rules:
        def renew_market(state: State, news: News) -> State:
            if state.step == 3:
                return usual.renew_market(state, news)
            others = [plant for plant in state.market if state.catalogue.plants[plant].fuel != "eco"]
            if not others:
                return state
            highest = others[-1]
            news.append(Buried(highest) if highest == state.market[-1] else SentUnder(highest))
            state = replace(state, market=dropped(state.market, highest), deck=(*state.deck, highest))
            return plant_market.refill(state, news)

        return replace(usual, renew_market=renew_market)
