"""How plants enter and leave the market."""

from random import Random

from engine.frozen import replace
from engine.powergrid.events import Buried, Drawn, News, Removal, Removed, Step3Drawn
from engine.powergrid.state import STEP3_CARD, Phase, State
from engine.record import RecordError


def refill(state: State, news: News) -> State:
    """Draw a card for a plant that has left."""
    return retire_small_plants(_draw(state, news), news)


def retire_small_plants(state: State, news: News) -> State:
    """A plant numbered no higher than somebody's city count leaves the market, and a card is drawn."""
    while state.market and state.market[0] <= state.most_cities:
        state = _draw(remove_lowest(state, "small", news), news)
    return state


def replace_lowest(state: State, reason: Removal, news: News) -> State:
    return refill(remove_lowest(state, reason, news), news)


def remove_lowest(state: State, reason: Removal, news: News) -> State:
    if not state.market:
        return state
    news.append(Removed(state.market[0], reason))
    return replace(state, market=state.market[1:])


def bury_highest(state: State, news: News) -> State:
    news.append(Buried(state.market[-1]))
    return refill(replace(state, market=state.market[:-1], deck=(*state.deck, state.market[-1])), news)


def _draw(state: State, news: News) -> State:
    if not state.deck:
        return state
    card, deck = state.deck[0], state.deck[1:]
    if card != STEP3_CARD:
        news.append(Drawn(card))
        return replace(state, market=tuple(sorted((*state.market, card))), deck=deck)
    news.append(Step3Drawn())
    deck = shuffled(deck, state.chance.step3_deck, Random(f"step 3 of {state.chance.seed}"))
    state = replace(state, deck=deck, step3_drawn=True, chance=replace(state.chance, step3_deck=deck))
    # During the auction the card stays in the market until the phase ends.
    return state if state.phase is Phase.AUCTION else remove_lowest(state, "step3", news)


def shuffled(cards: tuple[int, ...], recorded: tuple[int | None, ...] | None, random: Random) -> tuple[int, ...]:
    """The cards in their recorded order, with whatever is not recorded left to chance."""
    places = (None,) * len(cards) if recorded is None else recorded
    unseen = sorted(set(cards).difference(places))
    random.shuffle(unseen)
    if len(places) != len(cards) or len(unseen) != places.count(None):
        raise RecordError(f"step3_deck: when the Step 3 card is drawn, the deck holds {sorted(cards)}")
    return tuple(unseen.pop() if card is None else card for card in places)
