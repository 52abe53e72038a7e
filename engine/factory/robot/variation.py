"""How the normal Factory Manager robot varies its play from round to round.

Hardly anything in this game is left to chance. A robot that always chose alike could be read to the last tile, and
whoever learnt to would win every time.
"""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from engine.factory.components import KINDS
from engine.factory.state import View
from engine.types import Seat

LEAST_EAGERNESS = 0.6
MOST_EAGERNESS = 1.4


class Variation(NamedTuple):
    eagerness: float
    """What the robot's wish to shop early is multiplied by."""
    spare_kinds: tuple[int, ...]
    """The order of the columns from which it takes the picks that it does not need."""


def variation_of(view: View, seat: Seat, scenario: int | None = None) -> Variation:
    """A seat's variation in this round. The hard robot does not know it, and imagines another in each scenario."""
    source = view.factories[seat].history if scenario is None else scenario
    return _variation(source, view.round, seat)


@lru_cache(maxsize=256)
def _variation(source: object, round: int, seat: Seat) -> Variation:
    random = Random(f"{source} {round} {seat}")
    eagerness = random.uniform(LEAST_EAGERNESS, MOST_EAGERNESS)
    spare_kinds = random.sample(range(len(KINDS)), len(KINDS))
    return Variation(eagerness, tuple(spare_kinds))
