"""The second half of the Card Game's phase 3: unsold resource cards slide down, and the columns are filled."""

from collections.abc import Sequence
from random import Random

from engine.cardgame.components import Card
from engine.cardgame.events import Dealt, News, Reshuffled
from engine.cardgame.plant_market import replace_lowest
from engine.cardgame.state import PRICES, State
from engine.chance import shuffled
from engine.frozen import put, replace


def _slide(columns: tuple[tuple[Card, ...], ...], size: int) -> tuple[tuple[Card, ...], ...]:
    """The columns once their cards have slid to the cheapest places.

    The rulebook moves cards from 3 to 2, from 4 to 2 and from 4 to 3, each in card order: one queue, cut afresh.
    """
    queue = [card for column in columns for card in column]
    return in_columns(queue, size)


def in_columns(cards: Sequence[Card], size: int) -> tuple[tuple[Card, ...], ...]:
    """The market's columns, filled from the cheapest with the first of these cards."""
    starts = range(0, len(PRICES) * size, size)
    return tuple(tuple(sorted(cards[start : start + size])) for start in starts)


def refill(state: State, news: News) -> State:
    size = state.setup.limits.column
    dealt = 0
    columns = [list(column) for column in _slide(state.columns, size)]
    for column in columns:
        while len(column) < size and (state.resource_deck or state.discards):
            if not state.resource_deck:
                state = _reshuffle(state, news)
            column.append(state.resource_deck[0])
            state = replace(state, resource_deck=state.resource_deck[1:])
            dealt += 1
    if dealt:
        news.append(Dealt(dealt))
    return replace(state, columns=tuple(tuple(sorted(column)) for column in columns))


def _reshuffle(state: State, news: News) -> State:
    """Shuffle the discards into a new deck, which costs the cheapest plant.

    The first time, the "++" cards start the new discard pile.
    """
    news.append(Reshuffled())
    number = state.reshuffles + 1
    shuffles = state.chance.resources
    recorded = shuffles[number] if number < len(shuffles) else None
    random = Random(f"reshuffle {number} of {state.chance.seed}")
    deck = shuffled(f"reshuffles.{state.reshuffles}", state.discards, recorded, random)
    state = replace(
        state,
        resource_deck=deck,
        discards=state.setup.cards.resources["double plus"] if number == 1 else (),
        reshuffles=number,
        chance=replace(state.chance, resources=put(shuffles, number, deck)),
    )
    return replace_lowest(state, "reshuffle", news)
