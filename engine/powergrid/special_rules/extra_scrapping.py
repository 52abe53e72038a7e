"""Before Step 3, a round ends with the lowest plant leaving too, unless the discounted plant has left unsold."""

from engine.frozen import replace
from engine.plants.market import remove_lowest
from engine.powergrid import plant_market
from engine.powergrid.events import News
from engine.powergrid.ruleset import Rules, SpecialRule
from engine.powergrid.state import State


class ExtraScrapping(SpecialRule):
    def amend(self, usual: Rules) -> Rules:
        def renew_market(state: State, news: News) -> State:
            if state.step == 3 or state.markers.discount_unsold_in == state.round:
                return usual.renew_market(state, news)
            state = remove_lowest(plant_market.bury_highest(state, news), "lowest", news)
            return plant_market.refill(state, news, cards=2)

        return replace(usual, renew_market=renew_market)
