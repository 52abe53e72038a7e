"""The lowest plant can be opened at 1. Unless it is bought, or a lower one is drawn, it leaves after the auction."""

from engine.frozen import replace
from engine.plants.discount import scrap_undercutting, undercuts
from engine.powergrid import plant_market
from engine.powergrid.deck import STEP3_CARD
from engine.powergrid.events import News
from engine.powergrid.ruleset import Rules, SpecialRule
from engine.powergrid.state import State


class DiscountToken(SpecialRule):
    def amend(self, usual: Rules) -> Rules:
        def open_auction(state: State, news: News) -> State:
            state = usual.open_auction(state, news)
            return replace(state, discounted=state.market[0] if state.market else None)

        def draw(state: State, news: News) -> State:
            if state.deck and state.deck[0] != STEP3_CARD and undercuts(state, state.deck[0]):
                state = scrap_undercutting(replace(state, deck=state.deck[1:]), state.deck[0], news)
            return usual.draw(state, news)

        def after_taking(state: State, plant: int, news: News) -> State:
            if plant == state.discounted:
                state = replace(state, discounted=None)
            return usual.after_taking(state, plant, news)

        def close_auction(state: State, news: News) -> State:
            if state.discounted is None:
                return state
            state = replace(state.with_markers(discount_unsold_in=state.round), discounted=None)
            return plant_market.replace_lowest(state, "discounted", news)

        return replace(
            usual, open_auction=open_auction, draw=draw, after_taking=after_taking, close_auction=close_auction
        )
