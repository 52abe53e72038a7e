"""What a Factory Manager robot thinks that a factory is worth, in Elektro.

For speed it works on sums, and assumes that only old machines are ever left off.
"""

from functools import cache, lru_cache, reduce
from operator import add, sub
from typing import NamedTuple

from engine.factory import energy
from engine.factory.components import MACHINE, SOLITARY, SWITCHED, Figures, Tile, Tiles, figures_of
from engine.factory.running import profit_factor
from engine.factory.state import View

WORKERS = (0.0, 0.0, 9.0, 14.5, 17.5, 19.0, 20.0, 20.5, 21.0, 21.0)
"""The worth of so many available workers, in a round in the middle of the game."""
WORKERS_BASE = 0.15
WORKERS_GROWTH = 0.1
"""That worth is scaled by the base, and by this much more for each round."""
LASTING_WORKERS = 0.55
"""The share of their worth that free workers are credited in each round after the next."""
UNMATCHED = 7.0
"""The worth of each unit of production without storage, or of storage without production, up to `MOST_UNMATCHED`."""
MOST_UNMATCHED = 3
SPACE = 0.3
"""The worth of each empty space in the hall, for each round that is left to fill it."""
PRICE_RISE = 0.1
"""How much dearer energy is taken to be in each round. It rises faster, but later tiles can make up for that."""
ROBOT_PRODUCTION = 2
"""The production that is assumed lost with each robot that has no machine."""
UNSTAFFED = -1e9
"""The worth of a factory that has too few workers to run."""


class Sums(NamedTuple):
    """The sums over a factory's floor, with everything on."""

    production: int
    storage: int
    energy: int
    workers: int
    spare_machines: int
    """The number of machines, less that of robots."""
    old_machines: int
    spaces: int

    # These two are the search's inner loop, and `tuple.__new__` skips the slow constructor of a NamedTuple.
    def with_tile(self, tile: Tile) -> "Sums":
        return tuple.__new__(Sums, map(add, self, _share(tile)))

    def without_tile(self, tile: Tile) -> "Sums":
        return tuple.__new__(Sums, map(sub, self, _share(tile)))


class _Staffing(NamedTuple):
    worth: float
    """What the free workers are worth, less the fees."""
    hire: int


@cache
def _share(tile: Tile) -> Sums:
    """What one tile adds to the sums."""
    if tile.kind == MACHINE:
        spare_machines = 1
    elif tile.kind in SWITCHED:
        spare_machines = -1
    else:
        spare_machines = 0
    old_machines = 1 if tile.kind == MACHINE and tile.is_old else 0
    spaces = 0 if tile.kind in SOLITARY else -1
    return Sums(tile.production, tile.storage, tile.energy, tile.workers, spare_machines, old_machines, spaces)


@lru_cache(maxsize=4096)
def sums_of(floor: Tiles, hall_size: int) -> Sums:
    return reduce(Sums.with_tile, floor, Sums(0, 0, 0, 0, 0, 0, spaces=hall_size))


def workers_worth(figures: Figures, available: int, round: int) -> float:
    """What so many free workers are worth in a round. Later rounds bring more cash, and so more to do."""
    if round > figures.rounds:
        return 0
    return WORKERS[min(available, len(WORKERS) - 1)] * (WORKERS_BASE + WORKERS_GROWTH * round)


class Appraiser:
    """Values one seat's possible factories over the rest of the game, given its fee for a seasonal worker."""

    def __init__(self, view: View, fee: int) -> None:
        figures = view.setup.figures
        factors = [profit_factor(figures, number) for number in range(view.round, figures.rounds + 1)]
        price = energy.outlook(view).expected
        rounds_left = figures.rounds - view.round
        self._unit_worth = figures.revenue * sum(factors)
        self._energy_cost = sum(factor * (price + PRICE_RISE * ahead) for ahead, factor in enumerate(factors))
        self._unmatched_worth = UNMATCHED if rounds_left else 0.0
        self._space_worth = SPACE * rounds_left
        self._old_machine = figures.old_machine.effects
        self._fee = fee
        self._most_hired = figures.seasonal_workers
        self._staffings = [_staffings(view.revision, view.round, fee, most) for most in range(self._most_hired + 1)]

    def worth(self, sums: Sums, cash: int) -> tuple[float, int]:
        """The worth of a factory and its cash with the best number of old machines off, and the workers to hire.

        This is the search's inner loop, where a conditional is much faster than `min` or `max`.
        """
        production, storage, used, workers, spare_machines, old_machines, spaces = sums
        old_production, _, old_energy, old_workers = self._old_machine
        can_hire_all = cash >= self._fee * self._most_hired
        staffings = self._staffings[self._most_hired if can_hire_all else cash // self._fee]
        if spare_machines < 0:  # robots without a machine stand idle
            production += ROBOT_PRODUCTION * spare_machines
            spare_machines = 0
        best = UNSTAFFED
        best_hire = 0
        for _ in range(min(old_machines, spare_machines) + 1):
            if workers < len(staffings):
                staff_worth, hire = staffings[workers if workers > 0 else 0]
                units = production if production < storage else storage
                unmatched = abs(production - storage)
                value = self._unit_worth * units - self._energy_cost * (used if used > 1 else 1) + staff_worth
                value += self._unmatched_worth * (unmatched if unmatched < MOST_UNMATCHED else MOST_UNMATCHED)
                if value > best:
                    best, best_hire = value, hire
            # The next pass has one more old machine off.
            production -= old_production
            used -= old_energy
            workers -= old_workers
        return best + self._space_worth * spaces + cash, best_hire


@cache
def _staffings(revision: int, round: int, fee: int, most_hired: int) -> list[_Staffing]:
    """The best staffing for each number of busy workers, from 0 to the most that leaves one worker free."""
    figures = figures_of(revision)
    staffings = []
    for busy in range(figures.workers + most_hired):
        free = figures.workers - busy
        lasting = _lasting_worth(figures, free, round)
        fewest_hired = max(0, 1 - free)
        options = [
            _Staffing(lasting + workers_worth(figures, free + hire, round + 1) - hire * fee, hire)
            for hire in range(fewest_hired, most_hired + 1)
        ]
        staffings.append(max(options, key=lambda option: option.worth))
    return staffings


def _lasting_worth(figures: Figures, free: int, round: int) -> float:
    """What so many free workers are worth in the rounds after the next. Each that is missing costs the full fee."""
    fees = figures.seasonal_fee * max(0, -free)
    later_rounds = range(round + 2, figures.rounds + 1)
    return LASTING_WORKERS * sum(workers_worth(figures, max(0, free), later) - fees for later in later_rounds)
