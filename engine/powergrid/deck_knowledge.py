"""What players know of Power Grid's deck, and decks that fit what they know."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from engine.powergrid.deck import HIGHEST_LOW_PLANT, STEP3_CARD, Deal, Deck, DeckRecipe, filled
from engine.robots.unseen import in_any_order

_DRAWN = -1
"""Fills the place of a card that has been drawn, whichever it was."""


class DeckKnowledge(NamedTuple):
    """What anyone with a good memory knows of the deck. `View` explains the fields."""

    cards_left: int
    cards_above_step3: int | None
    unseen: tuple[int, ...]
    buried: tuple[int, ...]
    on_top: tuple[int, ...]
    is_next_low: bool | None


@lru_cache(maxsize=64)
def knowledge(recipe: DeckRecipe, dealt: Deal, deck: Deck, is_reshuffled: bool) -> DeckKnowledge:
    """What players know once the deck that was dealt has become this one.

    `is_reshuffled` says that the Step 3 card has come up once, and gone back under a shuffled deck.
    """
    never_dealt = recipe.plants.difference(recipe.market.cards, dealt.market, dealt.deck)
    above = deck[: deck.index(STEP3_CARD)] if STEP3_CARD in deck else ()
    on_top = set(above) if is_reshuffled else set(above).difference(dealt.deck)
    hidden = set(above).difference(on_top) | _dealt_below_step3(recipe, dealt.deck).intersection(deck)
    return DeckKnowledge(
        cards_left=len(deck),
        cards_above_step3=_fewest_above(recipe, dealt.deck, len(above)) if STEP3_CARD in deck else None,
        unseen=tuple(sorted(never_dealt | hidden)),
        buried=tuple(sorted(set(deck) - hidden - on_top - {STEP3_CARD})),
        on_top=tuple(sorted(on_top)),
        is_next_low=_is_low(deck[0]) if recipe.shows_backs and deck else None,
    )


def _dealt_below_step3(recipe: DeckRecipe, dealt: Deck) -> set[int]:
    """The plants that a recipe deals under the Step 3 card. Most deal none there."""
    if recipe.step3_places.start == recipe.size - 1 or STEP3_CARD not in dealt:
        return set()
    return set(dealt[dealt.index(STEP3_CARD) + 1 :])


def _fewest_above(recipe: DeckRecipe, dealt: Deck, above: int) -> int:
    """Where the Step 3 card is shuffled among others, players know only the first place at which it may lie."""
    places = recipe.step3_places
    if len(places) == 1:
        return above
    return max(0, above - max(0, dealt.index(STEP3_CARD) - places.start))


def _is_low(card: int) -> bool:
    return card != STEP3_CARD and card <= HIGHEST_LOW_PLANT


def imagine_deck(recipe: DeckRecipe, known: DeckKnowledge, random: Random) -> Deck:
    """A deck that fits what players know."""
    still_as_dealt = known.cards_left - len(known.buried) - len(known.on_top)
    if known.cards_above_step3 is None:
        deck = in_any_order((*known.buried, *in_any_order(known.unseen, random, still_as_dealt)), random)
    else:
        gone = recipe.market.size + recipe.size - still_as_dealt
        places = [_DRAWN] * gone + [None] * still_as_dealt
        rest = filled(recipe, places, {*known.unseen, STEP3_CARD}, random)[gone:]
        deck = (*in_any_order(known.on_top, random), *rest, *known.buried)
    return _with_back_on_top(deck, known.is_next_low)


def _with_back_on_top(deck: Deck, is_low: bool | None) -> Deck:
    """The deck with its first card of this back moved to the top."""
    place = next((place for place, card in enumerate(deck) if _is_low(card) == is_low), 0)
    return (*deck[place : place + 1], *deck[:place], *deck[place + 1 :])
