"""Factory Manager's energy price, and what anyone can know of the next one."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from engine.factory.components import figures_of
from engine.factory.state import Position


class Outlook(NamedTuple):
    lowest: int
    expected: float
    highest: int


def price(position: Position) -> int:
    return position.setup.figures.energy_track[sum(position.energy_seen)]


def unseen(position: Position) -> tuple[int, ...]:
    """The energy tiles that may come next. They include those that left the game, which were never shown."""
    return _unseen(position.energy_seen, position.setup.first_game, position.revision)


def outlook(position: Position) -> Outlook:
    """What this round's energy may cost."""
    return _outlook(position.energy_seen, position.setup.first_game, position.revision)


def _unseen(seen: tuple[int, ...], first_game: bool, revision: int) -> tuple[int, ...]:
    if first_game and not seen:
        return (0,)
    left = Counter(figures_of(revision).energy_tiles) - Counter(seen)
    return tuple(left.elements())


@cache
def _outlook(seen: tuple[int, ...], first_game: bool, revision: int) -> Outlook:
    figures = figures_of(revision)
    rises = _unseen(seen, first_game, revision) if len(seen) < figures.rounds else (0,)
    prices = [figures.energy_track[sum(seen) + rise] for rise in rises]
    return Outlook(min(prices), sum(prices) / len(prices), max(prices))
