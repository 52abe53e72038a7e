"""Phase 3, second step: unsold cards slide down, and the columns are filled."""

from random import Random

from engine.cardgame.components import Card
from engine.cardgame.events import Dealt, News, Reshuffled
from engine.cardgame.plant_market import replace_lowest
from engine.cardgame.state import State
from engine.chance import shuffled
from engine.frozen import put, replace


def slide(columns: tuple[tuple[Card, ...], ...], size: int) -> tuple[tuple[Card, ...], ...]:
    """From 3 to 2, from 4 to 2, from 4 to 3, each in card order. That is one queue, cut afresh."""
    queue = [card for column in columns for card in column]
    return tuple(tuple(sorted(queue[start : start + size])) for start in range(0, len(columns) * size, size))


def refill(state: State, news: News) -> State:
    size, dealt = state.setup.limits.column, 0
    columns = [list(column) for column in slide(state.columns, size)]
    for column in columns:
        while len(column) < size and (state.resource_deck or state.discards):
            if not state.resource_deck:
                state = _reshuffle(state, news)
            column.append(state.resource_deck[0])
            state, dealt = replace(state, resource_deck=state.resource_deck[1:]), dealt + 1
    news += [Dealt(dealt)] * (dealt > 0)
    return replace(state, columns=tuple(tuple(sorted(column)) for column in columns))


def _reshuffle(state: State, news: News) -> State:
    """The first brings the "++" cards into the discard pile, and each costs the cheapest plant."""
    news.append(Reshuffled())
    number, shuffles = state.reshuffles + 1, state.chance.resources
    recorded = shuffles[number] if number < len(shuffles) else None
    deck = shuffled(
        f"reshuffles.{number - 1}", state.discards, recorded, Random(f"reshuffle {number} of {state.chance.seed}")
    )
    state = replace(
        state,
        resource_deck=deck,
        discards=state.setup.cards.resources["double plus"] if number == 1 else (),
        reshuffles=number,
        chance=replace(state.chance, resources=put(shuffles, number, deck)),
    )
    return replace_lowest(state, "reshuffle", news)
