"""After an auction without a sale, the two lowest plants leave."""

from engine.frozen import replace
from engine.powergrid import plant_market
from engine.powergrid.events import News
from engine.powergrid.ruleset import Rules, SpecialRule
from engine.powergrid.state import State


class TwoUnsoldLeave(SpecialRule):
    def amend(self, usual: Rules) -> Rules:
        def close_auction(state: State, news: News) -> State:
            return state if state.plant_sold else plant_market.replace_lowest(state, "unsold", news, plants=2)

        return replace(usual, close_auction=close_auction)
