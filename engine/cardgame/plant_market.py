"""Drawing plants: the discount token, and the final-round card."""

from collections.abc import Sequence
from random import Random

from engine.cardgame.components import Cards, label, number_of
from engine.cardgame.events import FinalCardDrawn, News
from engine.cardgame.state import FINAL_CARD, Phase, State
from engine.chance import shuffled
from engine.frozen import replace
from engine.plants.events import Drawn, Removed
from engine.plants.market import enter, lift_highest, remove_lowest


def draw(state: State, news: News) -> State:
    if not state.deck:
        return state
    card, state = state.deck[0], replace(state, deck=state.deck[1:])
    if card == FINAL_CARD:
        return _draw_final_card(state, news)
    if state.discounted and number_of(card) < number_of(state.discounted):
        news += [Drawn(card), Removed(card, "undercut")]
        return draw(replace(state, discounted=None), news)
    return enter(state, card, news)


def _draw_final_card(state: State, news: News) -> State:
    """During the auction it stays in the market until the phase ends."""
    news.append(FinalCardDrawn())
    random = Random(f"final card of {state.chance.seed}")
    deck = deal_plants("final_deck", state.setup.cards, state.deck, state.chance.final_deck, random)
    state = replace(state, deck=deck, last_round=state.round + 1, chance=replace(state.chance, final_deck=deck))
    return state if state.phase is Phase.AUCTION else remove_lowest(state, "final", news)


def deal_plants(
    key: str, cards: Cards, plants: Sequence[int], recorded: Sequence[int | str | None] | None, random: Random
) -> tuple[int, ...]:
    """A record names a plant, or only its back, or leaves it to chance."""
    places = list([None] * len(plants) if recorded is None else recorded)
    unseen = random.sample(sorted(set(plants).difference(places)), len(set(plants).difference(places)))
    for index, back in enumerate(places):
        if fitting := [plant for plant in unseen if cards.size(plant) == back]:
            places[index] = fitting[0]
            unseen.remove(fitting[0])
    known = [None if place is None else place if isinstance(place, int) else FINAL_CARD for place in places]
    return shuffled(key, plants, known, random, label)


def replace_lowest(state: State, reason: str, news: News) -> State:
    return draw(remove_lowest(replace(state, discounted=None), reason, news), news)


def bury_highest(state: State, news: News) -> State:
    state, highest = lift_highest(state, news)
    return draw(replace(state, deck=state.deck + highest), news)


def after_taking(state: State, plant: int, news: News) -> State:
    """The token leaves with its plant, and a replacement is drawn."""
    return draw(replace(state, discounted=None) if plant == state.discounted else state, news)
