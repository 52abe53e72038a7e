"""Making up what a view does not show, for the hard robot's imagined states."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from engine.position import Position

T = TypeVar("T")

CASH_SPREAD = 0.75
"""Hidden cash is guessed to be within this share of the usual amount."""


def guessed_cash(view: Position, usual: int, random: Random) -> tuple[int, ...]:
    """Each seat's cash. Where it is hidden, it is drawn around the usual amount, and covers the running bid."""
    lowest, highest = int(usual * (1 - CASH_SPREAD)), int(usual * (1 + CASH_SPREAD))
    bid = view.bidding.bid if view.bidding else 0
    return tuple(max(bid, random.randint(lowest, highest)) if it is None else it for it in view.cash)


def in_any_order(cards: Sequence[T], random: Random, count: int | None = None) -> tuple[T, ...]:
    """The cards shuffled, or only so many of them."""
    return tuple(random.sample(cards, len(cards) if count is None else count))
