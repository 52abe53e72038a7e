"""The Card Game's plant market: drawing plants, the discount token, and the final-round card."""

from collections.abc import Sequence
from random import Random

from engine.cardgame.components import Cards, label
from engine.cardgame.events import FinalCardDrawn, News
from engine.cardgame.state import FINAL_CARD, Phase, State
from engine.chance import shuffled
from engine.frozen import replace
from engine.plants.discount import scrap_undercutting, undercuts
from engine.plants.market import enter, lift_highest, remove_lowest


def draw(state: State, news: News) -> State:
    """Draw a card. A plant below the discounted one leaves the game and ends the discount, and another is drawn."""
    if not state.deck:
        return state
    card = state.deck[0]
    state = replace(state, deck=state.deck[1:])
    if card == FINAL_CARD:
        return _draw_final_card(state, news)
    if undercuts(state, card):
        return draw(scrap_undercutting(state, card, news), news)
    return enter(state, card, news)


def _draw_final_card(state: State, news: News) -> State:
    """The final-round card shuffles the deck, and leaves with the lowest plant: in the auction, at the phase's end."""
    news.append(FinalCardDrawn())
    random = Random(f"final card of {state.chance.seed}")
    deck = deal_plants("final_deck", state.setup.cards, state.deck, state.chance.final_deck, random)
    state = replace(state, deck=deck, last_round=state.round + 1, chance=replace(state.chance, final_deck=deck))
    if state.phase is Phase.AUCTION:
        return state
    return remove_lowest(state, "final", news)


def deal_plants(
    key: str, cards: Cards, plants: Sequence[int], recorded: Sequence[int | str | None] | None, random: Random
) -> tuple[int, ...]:
    """Shuffle plants. For each place, a record names a plant, or only the size on its back, or leaves it to chance."""
    if recorded is None:
        recorded = [None] * len(plants)
    unnamed = sorted(set(plants).difference(recorded))
    unnamed = random.sample(unnamed, len(unnamed))
    places: list[int | None] = []
    for place in recorded:
        if not isinstance(place, str):
            places.append(place)
        elif fitting := [plant for plant in unnamed if cards.size(plant) == place]:
            places.append(fitting[0])
            unnamed.remove(fitting[0])
        else:
            places.append(FINAL_CARD)  # no plant of that size is left, so `shuffled` will refuse the record
    return shuffled(key, plants, places, random, label)


def replace_lowest(state: State, reason: str, news: News) -> State:
    state = remove_lowest(replace(state, discounted=None), reason, news)
    return draw(state, news)


def bury_highest(state: State, news: News) -> State:
    state, highest = lift_highest(state, news)
    return draw(replace(state, deck=state.deck + highest), news)


def after_taking(state: State, plant: int, news: News) -> State:
    """Draw a replacement for a plant that was taken. The discount token leaves with its plant."""
    if plant == state.discounted:
        state = replace(state, discounted=None)
    return draw(state, news)
