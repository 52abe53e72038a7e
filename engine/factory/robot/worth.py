"""What a robot thinks that a factory is worth. It works on sums, and takes only old machines to be left off."""

from functools import cache, lru_cache, reduce
from operator import add, sub
from typing import NamedTuple

from engine.factory import energy
from engine.factory.components import MACHINE, SOLITARY, SWITCHED, Figures, Tile, Tiles, figures_of
from engine.factory.state import View

WORKERS = (0.0, 0.0, 9.0, 14.5, 17.5, 19.0, 20.0, 20.5, 21.0, 21.0)
"""The worth of so many available workers, in a round in the middle of the game."""
LASTING_WORKERS = 0.55
"""The share of that which a lean staff keeps in each round after the next."""
SLACK = 3.5
"""For each unit of production or storage that waits for the other, up to `MOST_SLACK`."""
MOST_SLACK = 3
SPACE = 0.7
"""For each empty space in the hall, and each round that is left to fill it."""
PRICE_RISE = 1.0


class Sums(NamedTuple):
    production: int
    storage: int
    energy: int
    workers: int
    spare_machines: int
    """Machines, less robots."""
    old_machines: int
    spaces: int

    def with_tile(self, tile: Tile, sign: int = 1) -> "Sums":
        return tuple.__new__(Sums, map(add if sign > 0 else sub, self, _share(tile)))


@cache
def _share(tile: Tile) -> tuple[int, ...]:
    spare = 1 if tile.kind == MACHINE else -(tile.kind in SWITCHED)
    return *tile[3:], spare, tile.kind == MACHINE and tile.is_old, -(tile.kind not in SOLITARY)


@lru_cache(maxsize=4096)
def sums_of(floor: Tiles, hall_size: int) -> Sums:
    return reduce(Sums.with_tile, floor, Sums(0, 0, 0, 0, 0, 0, hall_size))


def workers_worth(figures: Figures, available: int, round: int) -> float:
    """Later rounds bring more cash, and so more to do."""
    return WORKERS[min(available, len(WORKERS) - 1)] * (0.4 + 0.25 * round) if round <= figures.rounds else 0


class Appraiser:
    def __init__(self, view: View, fee: int) -> None:
        figures = view.setup.figures
        self._old_machine = figures.old_machine.effects
        later = range(view.round + 1, figures.rounds + 1)
        weights = [2 if number == figures.rounds else 1 for number in (view.round, *later)]
        price = energy.outlook(view).expected
        self._unit = figures.revenue * sum(weights)
        self._energy = sum(weight * (price + PRICE_RISE * step) for step, weight in enumerate(weights))
        self._slack, self._space, self._fee = SLACK * bool(later), SPACE * len(later), fee
        self._staffing = [
            _staffing(view.revision, view.round, fee, hired) for hired in range(figures.seasonal_workers + 1)
        ]

    def worth(self, sums: Sums, cash: int) -> tuple[float, int]:
        """With the best use of its old machines; and the seasonal workers to hire for it."""
        production, storage, used, workers, spare, old, spaces = sums
        best, hired, staffing = (
            -1e9,
            0,
            self._staffing[min(len(self._staffing) - 1, cash // self._fee) if self._fee else -1],
        )
        old_production, _, old_energy, old_workers = self._old_machine
        if spare < 0:  # robots without a machine stand idle
            production, spare = production + 2 * spare, 0
        for _ in range(min(old, spare) + 1):
            if workers < len(staffing):
                staff, hire = staffing[workers if workers > 0 else 0]
                units, slack = (
                    (production, storage - production) if production < storage else (storage, production - storage)
                )
                value = self._unit * units - self._energy * (used if used > 1 else 1) + staff
                value += self._slack * (slack if slack < MOST_SLACK else MOST_SLACK)
                if value > best:
                    best, hired = value, hire
            production, used, workers = production - old_production, used - old_energy, workers - old_workers
        return best + self._space * spaces + cash, hired


@cache
def _staffing(revision: int, round: int, fee: int, most_hired: int) -> list[tuple[float, int]]:
    """For each need of workers that can be met: what the free ones are worth, less fees; and how many to hire."""
    figures = figures_of(revision)
    options = []
    for free in range(figures.workers, -most_hired, -1):
        later = range(round + 2, figures.rounds + 1)
        lasting = LASTING_WORKERS * sum(
            workers_worth(figures, max(0, free), it) + figures.seasonal_fee * min(0, free) for it in later
        )
        hires = [
            (lasting + workers_worth(figures, free + n, round + 1) - n * fee, n)
            for n in range(max(0, 1 - free), most_hired + 1)
        ]
        options.append(max(hires, key=lambda it: it[0]))
    return options
