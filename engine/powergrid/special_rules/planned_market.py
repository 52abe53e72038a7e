"""There is no future row. Before Step 3 a sold plant is not replaced, and the market is restocked before powering.

No plant goes under the deck, and the Step 3 card shuffles nothing.
"""

from engine.frozen import replace
from engine.plants.market import remove_lowest
from engine.powergrid import plant_market
from engine.powergrid.events import News, Step3Drawn
from engine.powergrid.hooks import no_change
from engine.powergrid.ruleset import Rules, SpecialRule
from engine.powergrid.state import State


class PlannedMarket(SpecialRule):
    least_drawn: dict[int, int]
    size: dict[int, int]
    """For each number of players, how many cards a restocking draws at least, and how many plants it leaves."""
    step3_size: int

    def amend(self, usual: Rules) -> Rules:
        least_drawn, size = self.least_drawn[usual.players], self.size[usual.players]

        def after_taking(state: State, plant: int, news: News) -> State:
            return usual.after_taking(state, plant, news) if state.step == 3 else state

        def open_power(state: State, news: News) -> State:
            for _ in range(max(least_drawn, size - len(state.market))):
                if not state.step3_drawn:
                    state = plant_market.refill(state, news)
            return state if state.step3_drawn else _trimmed(state, size, news)

        def draw_step3(state: State, news: News) -> State:
            news.append(Step3Drawn(is_deck_shuffled=False))
            state = replace(state, step3_drawn=True, chance=replace(state.chance, step3_deck=None))
            state = _trimmed(remove_lowest(state, "step3", news), self.step3_size, news)
            return plant_market.refill(state, news, cards=self.step3_size - len(state.market))

        def renew_market(state: State, news: News) -> State:
            return usual.renew_market(state, news) if state.step == 3 else state

        return replace(
            usual,
            plants_on_offer=None,
            after_taking=after_taking,
            close_auction=no_change,
            open_power=open_power,
            draw_step3=draw_step3,
            renew_market=renew_market,
        )


def _trimmed(state: State, size: int, news: News) -> State:
    while len(state.market) > size:
        state = remove_lowest(state, "lowest", news)
    return state
