"""Shuffles that a record may have written down."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, TypeVar

from engine.records.record import RecordError

T = TypeVar("T")


def shuffled(
    key: str, cards: Sequence[T], recorded: Sequence[T | None] | None, random: Random, name: Callable[[T], str] = str
) -> tuple[T, ...]:
    """The cards in their recorded order, with whatever is not recorded left to chance.

    `key` is the record's key for this pile, and `name` writes a card. Both are for the error if the two do not match.
    """
    places = (None,) * len(cards) if recorded is None else recorded
    pile: list[Any] = list(cards)
    unseen: list[Any] = sorted((Counter(pile) - Counter(places)).elements())
    random.shuffle(unseen)
    if len(places) != len(cards) or len(unseen) != places.count(None):
        listed = ", ".join(map(name, sorted(pile)))
        if not listed:
            raise RecordError.saying("{key}: nothing is shuffled there", key=key)
        raise RecordError.saying("{key}: what is shuffled there is {cards}", key=key, cards=listed)
    return tuple(unseen.pop() if card is None else card for card in places)


def concealed(cards: Sequence[T], unseen: int) -> list[T | None]:
    """A pile with `None` for each of the cards at its bottom that nobody has seen."""
    return [*cards[: len(cards) - unseen], *[None] * unseen]
