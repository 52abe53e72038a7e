"""Power Grid's plant market: drawing cards, retiring plants that are too small, and the Step 3 card."""

from random import Random

from engine.chance import shuffled
from engine.frozen import replace
from engine.plants.market import enter, lift_highest, remove_lowest
from engine.powergrid.deck import STEP3_CARD
from engine.powergrid.events import News, Step3Drawn
from engine.powergrid.state import Phase, State


def refill(state: State, news: News) -> State:
    """Draw a card for a plant that has left."""
    return retire_small_plants(_draw(state, news), news)


def retire_small_plants(state: State, news: News) -> State:
    """A plant numbered no higher than somebody's city count leaves the market, and a card is drawn."""
    while state.market and state.market[0] <= state.most_cities:
        state = _draw(remove_lowest(state, "small", news), news)
    return state


def replace_lowest(state: State, reason: str, news: News) -> State:
    return refill(remove_lowest(state, reason, news), news)


def bury_highest(state: State, news: News) -> State:
    """The highest plant goes under the deck, and a card is drawn."""
    state, highest = lift_highest(state, news)
    return refill(replace(state, deck=state.deck + highest), news)


def _draw(state: State, news: News) -> State:
    if not state.deck:
        return state
    card = state.deck[0]
    deck = state.deck[1:]
    if card != STEP3_CARD:
        return enter(replace(state, deck=deck), card, news)
    news.append(Step3Drawn())
    deck = shuffled("step3_deck", deck, state.chance.step3_deck, Random(f"step 3 of {state.chance.seed}"))
    state = replace(state, deck=deck, step3_drawn=True, chance=replace(state.chance, step3_deck=deck))
    # During the auction the card stays in the market until the phase ends.
    return state if state.phase is Phase.AUCTION else remove_lowest(state, "step3", news)
