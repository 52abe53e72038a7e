"""No count of cities starts Step 2. The first draw of the Step 3 card does, and the card goes back under the deck.

In Step 2, a round ends with the two highest plants going under the deck.
"""

from random import Random

from engine.chance import shuffled
from engine.frozen import replace
from engine.powergrid import plant_market
from engine.powergrid.deck import STEP3_CARD
from engine.powergrid.events import News, Step2Drawn
from engine.powergrid.rounds import begin_step
from engine.powergrid.ruleset import Rules, SpecialRule
from engine.powergrid.state import Phase, State


class Step2ByCard(SpecialRule):
    rules_out_first_game = True

    def amend(self, usual: Rules) -> Rules:
        def draw_step3(state: State, news: News) -> State:
            if state.markers.step2_card:
                return usual.draw_step3(state, news)
            news.append(Step2Drawn())
            deck = shuffled("step2_deck", state.deck, state.chance.step2_deck, Random(f"step 2 of {state.chance.seed}"))
            state = replace(
                state.with_markers(step2_card="drawn"), deck=deck, chance=replace(state.chance, step2_deck=deck)
            )
            # During the auction the card stays in the market until the phase ends.
            return state if state.phase is Phase.AUCTION else _play_card(state, news)

        def close_auction(state: State, news: News) -> State:
            state = usual.close_auction(state, news)
            return _play_card(state, news) if state.markers.step2_card == "drawn" else state

        def begin_due_step(state: State, news: News) -> State:
            if state.step == 1 and state.markers.step2_card:
                state = begin_step(state, 2, news)
            return usual.begin_due_step(state, news)

        def renew_market(state: State, news: News) -> State:
            if state.step != 2:
                return usual.renew_market(state, news)
            state = plant_market.bury_highest(plant_market.bury_highest(state, news), news)
            return plant_market.refill(state, news, cards=2)

        return replace(
            usual,
            step2_cities=None,
            shuffles_for_step2=True,
            draw_step3=draw_step3,
            close_auction=close_auction,
            begin_due_step=begin_due_step,
            renew_market=renew_market,
        )


def _play_card(state: State, news: News) -> State:
    """The card goes under the deck and is replaced, and then so are the two lowest plants."""
    state = plant_market.refill(replace(state, deck=(*state.deck, STEP3_CARD)), news)
    return plant_market.replace_lowest(state.with_markers(step2_card="played"), "step2", news, plants=2)
