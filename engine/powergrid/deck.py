"""Power Grid's plant cards before the game: how the market and the deck are dealt."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import NamedTuple, TypeAlias

from engine.plants.catalogue import Catalogue
from engine.powergrid.edition import DeckFigures, Limits, PileFigures

STEP3_CARD = 0
HIGHEST_LOW_PLANT = 15
"""In Recharged, the plants up to this one have a back of their own."""

Deck: TypeAlias = tuple[int, ...]
"""The cards from the top down."""
Places: TypeAlias = Sequence[int | None]
"""Cards, with `None` for each that is left to chance."""


class Pile(NamedTuple):
    """Cards that are shuffled together: some that are named, and so many more that are drawn."""

    cards: tuple[int, ...] = ()
    drawn: int = 0
    pool: frozenset[int] | None = None
    """The plants that may be drawn for it, if not all may."""

    @property
    def size(self) -> int:
        return len(self.cards) + self.drawn


@dataclass(frozen=True, eq=False)
class DeckRecipe:
    """The one description of a deal. It serves dealing, checking a record, hiding cards and imagining a deck.

    It is compared and hashed by identity, which makes it a quick cache key.
    """

    plants: frozenset[int]
    """Every plant that may be dealt."""
    market: Pile
    piles: tuple[Pile, ...]
    """The deck, from the top down."""
    removed: tuple[Pile, ...] = ()
    """The plants that leave the game unseen, where not just any may. Otherwise those that are left over do."""
    shows_backs: bool = False

    @cached_property
    def size(self) -> int:
        """The number of cards in the deck, the Step 3 card included."""
        return sum(pile.size for pile in self.piles)

    @cached_property
    def step3_places(self) -> range:
        """The places in the deck at which the Step 3 card may be dealt."""
        return next(places for pile, places in spans(self.piles) if STEP3_CARD in pile.cards)

    def without(self, plants: Collection[int]) -> "DeckRecipe":
        """The recipe with these plants held out, which makes its largest pile so much smaller."""
        largest = max(self.piles, key=lambda pile: pile.drawn)
        piles = [pile._replace(drawn=pile.drawn - len(plants)) if pile is largest else pile for pile in self.piles]
        return replace(self, plants=self.plants.difference(plants), piles=tuple(piles))


class Deal(NamedTuple):
    market: tuple[int, ...]
    deck: Deck


def recipe_for(figures: DeckFigures, limits: Limits, catalogue: Catalogue) -> DeckRecipe:
    plants = frozenset(catalogue.plants).difference(figures.out)
    low = frozenset(plant for plant in plants if plant <= HIGHEST_LOW_PLANT)
    removable = frozenset(plant for plant in plants if catalogue.plants[plant].fuel not in figures.never_removed)

    def pile(written: PileFigures) -> Pile:
        return Pile(written.plants, written.low, low) if written.low else Pile(written.plants, written.any)

    market, top = pile(figures.market), [pile(written) for written in figures.top]
    removed = [
        Pile(drawn=limits.plants_removed, pool=removable),
        Pile(drawn=limits.low_removed, pool=removable & low),
        Pile(drawn=limits.high_removed, pool=removable - low),
    ]
    rest = len(plants) - sum(it.size for it in (market, *top, *removed)) - figures.below_step3
    return DeckRecipe(
        plants,
        market,
        piles=(*top, Pile(drawn=rest), Pile((STEP3_CARD,)), Pile(drawn=figures.below_step3)),
        removed=tuple(it for it in removed if it.drawn and it.pool != plants),
        shows_backs=figures.shows_backs,
    )


def deal(recipe: DeckRecipe, random: Random, market: Places | None = None, deck: Places | None = None) -> Deal:
    """A deal by the recipe, with a random card in every place that a record leaves open."""
    places = [*(market or [*recipe.market.cards, *[None] * recipe.market.drawn]), *(deck or [None] * recipe.size)]
    unplaced = (recipe.plants | {STEP3_CARD}).difference(places)
    cards = filled(recipe, places, unplaced, random)
    return Deal(tuple(sorted(cards[: recipe.market.size])), cards[recipe.market.size :])


def filled(recipe: DeckRecipe, places: Places, unplaced: Collection[int], random: Random) -> tuple[int, ...]:
    """The places of the market and then of the deck, with cards in those that are open, as far as any fit."""
    piles = (recipe.market, *recipe.piles, *recipe.removed)
    cards = [*places, *[None] * sum(pile.size for pile in recipe.removed)]
    free = set(unplaced).difference(*(pile.cards for pile in piles))
    # The piles that only some plants suit draw first, and the others share what is left.
    for pile, span in sorted(spans(piles), key=lambda it: it[0].pool is None):
        gaps = [place for place in span if cards[place] is None]
        named = [card for card in pile.cards if card in unplaced][: len(gaps)]
        pool = sorted(free if pile.pool is None else free & pile.pool)
        chosen = random.sample(pool, min(len(pool), len(gaps) - len(named))) + named
        if named:
            random.shuffle(chosen)
        free.difference_update(chosen)
        for place, card in zip(gaps, reversed(chosen), strict=False):
            cards[place] = card
    return tuple(card for card in cards[: len(places)] if card is not None)


def spans(piles: Sequence[Pile]) -> Iterator[tuple[Pile, range]]:
    """Each pile with its places, when they lie on each other."""
    start = 0
    for pile in piles:
        yield pile, range(start, start + pile.size)
        start += pile.size
