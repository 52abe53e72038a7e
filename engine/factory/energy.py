"""The energy price, and what anyone can know of the next one."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from engine.factory.components import FIGURES
from engine.factory.state import Position


class Outlook(NamedTuple):
    lowest: int
    expected: float
    highest: int


def price(position: Position) -> int:
    return FIGURES.energy_track[sum(position.energy_seen)]


def unseen(position: Position) -> tuple[int, ...]:
    """Any of these may be next, since the three that left the game were never shown."""
    return _unseen(position.energy_seen, position.setup.first_game)


def outlook(position: Position) -> Outlook:
    """For the price that this round's energy will cost."""
    return _outlook(position.energy_seen, position.setup.first_game)


def _unseen(seen: tuple[int, ...], first_game: bool) -> tuple[int, ...]:
    return (0,) if first_game and not seen else tuple((Counter(FIGURES.energy_tiles) - Counter(seen)).elements())


@cache
def _outlook(seen: tuple[int, ...], first_game: bool) -> Outlook:
    rises = _unseen(seen, first_game) if len(seen) < FIGURES.rounds else (0,)
    prices = [FIGURES.energy_track[sum(seen) + rise] for rise in rises]
    return Outlook(min(prices), sum(prices) / len(prices), max(prices))
