"""Power Grid's plant market: drawing cards, retiring plants that are too small, and the Step 3 card."""

from random import Random

from engine.chance import shuffled
from engine.frozen import replace
from engine.plants.market import enter, lift_highest, remove_lowest
from engine.powergrid.deck import STEP3_CARD
from engine.powergrid.events import News, Step3Drawn
from engine.powergrid.state import Phase, Position, State


def lowest_plants(position: Position) -> tuple[int, ...]:
    """The plants on offer: the lowest few, and in Step 3 all."""
    return position.market if position.step == 3 else position.market[: position.rules.plants_on_offer]


def refill(state: State, news: News, cards: int = 1) -> State:
    """Draw a card for each plant that has left. One draw is settled before the next."""
    rules = state.rules
    for _ in range(cards):
        state = rules.settle(rules.draw(state, news), news)
    return state


def retire_small_plants(state: State, news: News) -> State:
    """A plant numbered no higher than somebody's city count leaves the market, and a card is drawn."""
    while state.market and state.market[0] <= state.most_cities:
        state = state.rules.draw(remove_lowest(state, "small", news), news)
    return state


def replace_lowest(state: State, reason: str, news: News, plants: int = 1) -> State:
    """The lowest plants all leave before any is replaced."""
    for _ in range(plants):
        state = remove_lowest(state, reason, news)
    return refill(state, news, plants)


def bury_highest(state: State, news: News) -> State:
    """The highest plant goes under the deck. No card is drawn yet."""
    state, highest = lift_highest(state, news)
    return replace(state, deck=state.deck + highest)


def renew_for_step2(state: State, news: News) -> State:
    return replace_lowest(state, "step2", news)


def renew(state: State, news: News) -> State:
    """At the end of a round the highest plant goes under the deck. In Step 3 the lowest leaves instead."""
    if state.step == 3:
        return replace_lowest(state, "lowest", news)
    return refill(bury_highest(state, news), news)


def draw(state: State, news: News) -> State:
    if not state.deck:
        return state
    card = state.deck[0]
    state = replace(state, deck=state.deck[1:])
    return state.rules.draw_step3(state, news) if card == STEP3_CARD else enter(state, card, news)


def shuffle_for_step3(state: State, news: News) -> State:
    news.append(Step3Drawn())
    deck = shuffled("step3_deck", state.deck, state.chance.step3_deck, Random(f"step 3 of {state.chance.seed}"))
    state = replace(state, deck=deck, step3_drawn=True, chance=replace(state.chance, step3_deck=deck))
    # During the auction the card stays in the market until the phase ends.
    return state if state.phase is Phase.AUCTION else remove_lowest(state, "step3", news)
