"""The first player of a round who opens no auction makes the lowest plant leave. None leaves for lack of a sale."""

from engine.frozen import replace
from engine.powergrid import plant_market
from engine.powergrid.events import News
from engine.powergrid.hooks import no_change
from engine.powergrid.ruleset import Rules, SpecialRule
from engine.powergrid.state import State


class DeclineScraps(SpecialRule):
    def amend(self, usual: Rules) -> Rules:
        def after_decline(state: State, news: News) -> State:
            state = usual.after_decline(state, news)
            if state.markers.declined_in == state.round:
                return state
            return plant_market.replace_lowest(state.with_markers(declined_in=state.round), "declined", news)

        return replace(usual, after_decline=after_decline, close_auction=no_change)
