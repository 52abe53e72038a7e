"""Power Grid's deck of plants: how it is dealt, which decks a record may have, and what players know of it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import NamedTuple, TypeAlias

from engine.records.record import RecordError
from engine.robots.unseen import in_any_order

STEP3_CARD = 0

Deck: TypeAlias = tuple[int, ...]
"""The cards from the top down."""


@dataclass(frozen=True)
class DeckRecipe:
    """One fixed plant lies on top, the Step 3 card at the bottom, and the shuffled plants between them."""

    plants: frozenset[int]
    """Every plant that may be in the deck, the top one included."""
    top: int
    removed: int
    """How many of the plants leave the game unseen."""

    @property
    def size(self) -> int:
        """The number of cards dealt, the Step 3 card included."""
        return len(self.plants) - self.removed + 1


class DeckKnowledge(NamedTuple):
    """What anyone with a good memory knows of the deck. `View` explains the fields."""

    cards_left: int
    cards_above_step3: int | None
    unseen: tuple[int, ...]
    buried: tuple[int, ...]


def deal(recipe: DeckRecipe, random: Random, recorded: Sequence[int | None] | None = None) -> Deck:
    """A deck by the recipe, with a random plant in every place that a record leaves open."""
    places = [None] * recipe.size if recorded is None else recorded
    deck = [recipe.top, *places[1:-1], STEP3_CARD]
    unseen = random.sample(sorted(recipe.plants.difference(deck)), deck.count(None))
    return tuple(unseen.pop() if card is None else card for card in deck)


def check_recorded(recipe: DeckRecipe, deck: Sequence[int | None]) -> None:
    """Refuses a record's deck that the recipe could not have dealt."""
    check_no_repeats("deck", deck)
    plants = {card for card in deck if card is not None and card != STEP3_CARD}
    if in_market := plants - recipe.plants:
        raise RecordError(f"deck: plant {min(in_market)} starts in the market")
    if len(deck) != recipe.size:
        raise RecordError(
            f"deck: with these players it has {recipe.size} cards, the Step 3 card included, not {len(deck)}"
        )
    if deck[0] not in (recipe.top, None) or recipe.top in deck[1:]:
        raise RecordError(f"deck: plant {recipe.top} goes on top")
    if deck[-1] not in (STEP3_CARD, None) or STEP3_CARD in deck[:-1]:
        raise RecordError('deck: "step3" goes at the bottom')


def check_no_repeats(key: str, cards: Sequence[int | None]) -> None:
    for card, count in Counter(cards).items():
        if card is not None and count > 1:
            name = "the Step 3 card" if card == STEP3_CARD else f"plant {card}"
            raise RecordError(f"{key}: {name} is listed {count} times")


@lru_cache(maxsize=64)
def knowledge(recipe: DeckRecipe, dealt: Deck, deck: Deck) -> DeckKnowledge:
    """What players know once the deck that was dealt has become this one."""
    never_dealt = recipe.plants.difference(dealt)
    if STEP3_CARD not in deck:
        return DeckKnowledge(len(deck), None, unseen=tuple(sorted(never_dealt)), buried=tuple(sorted(deck)))
    above = deck.index(STEP3_CARD)
    unseen = never_dealt.union(deck[:above])
    return DeckKnowledge(len(deck), above, unseen=tuple(sorted(unseen)), buried=tuple(sorted(deck[above + 1 :])))


def imagine_deck(recipe: DeckRecipe, known: DeckKnowledge, random: Random) -> Deck:
    """A deck that fits what players know."""
    if known.cards_above_step3 is None:
        return in_any_order(known.buried, random)
    shuffled = in_any_order(known.unseen, random)
    top_first = sorted(shuffled, key=lambda plant: plant != recipe.top)
    return (*top_first[: known.cards_above_step3], STEP3_CARD, *known.buried)
