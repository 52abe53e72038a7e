"""Making up what a view does not show, for the hard robot's imagined states."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from engine.position import Position

T = TypeVar("T")


def guessed_cash(view: Position, guess: int) -> tuple[int, ...]:
    """Each seat's cash, with a guess where it is hidden. The guess covers the running bid, so its leader can pay."""
    least = view.bidding.bid if view.bidding else 0
    return tuple(max(guess, least) if cash is None else cash for cash in view.cash)


def in_any_order(cards: Sequence[T], random: Random, count: int | None = None) -> tuple[T, ...]:
    """The cards shuffled, or only so many of them."""
    return tuple(random.sample(cards, len(cards) if count is None else count))
