"""What a robot thinks that a factory is worth. It works on sums, and takes only old machines to be left off."""

from functools import lru_cache, reduce
from typing import NamedTuple

from engine.factory import energy
from engine.factory.components import FIGURES, MACHINE, OLD_MACHINE, SOLITARY, SWITCHED, Tile, Tiles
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
        production, storage, energy, workers, spare, old, spaces = self
        kind = tile.kind
        return Sums(
            production + sign * tile.production,
            storage + sign * tile.storage,
            energy + sign * tile.energy,
            workers + sign * tile.workers,
            spare + sign * (1 if kind == MACHINE else -(kind in SWITCHED)),
            old + sign * (kind == MACHINE and not tile.price),
            spaces - sign * (kind not in SOLITARY),
        )


@lru_cache(maxsize=4096)
def sums_of(floor: Tiles, extensions: int) -> Sums:
    return reduce(Sums.with_tile, floor, Sums(0, 0, 0, 0, 0, 0, FIGURES.hall + extensions))


def workers_worth(available: int, round: int) -> float:
    """Later rounds bring more cash, and so more to do."""
    return WORKERS[min(available, len(WORKERS) - 1)] * (0.4 + 0.25 * round) if round <= FIGURES.rounds else 0


class Appraiser:
    def __init__(self, view: View, fee: int) -> None:
        later = range(view.round + 1, FIGURES.rounds + 1)
        weights = [2 if number == FIGURES.rounds else 1 for number in (view.round, *later)]
        price = energy.outlook(view).expected
        self._unit = FIGURES.revenue * sum(weights)
        self._energy = sum(weight * (price + PRICE_RISE * step) for step, weight in enumerate(weights))
        self._slack, self._space, self._fee = SLACK * bool(later), SPACE * len(later), fee
        self._next = [workers_worth(free, view.round + 1) for free in range(12)]
        self._lasting = [
            LASTING_WORKERS * sum(workers_worth(max(0, free), it) + 7 * min(0, free) for it in later[1:])
            for free in range(-2, 8)
        ]

    def worth(self, sums: Sums, cash: int) -> tuple[float, int]:
        """With the best use of its old machines; and the seasonal workers to hire for it."""
        production, storage, used, workers, spare, old, spaces = sums
        best, hired = -1e9, 0
        for _ in range(min(old, max(0, spare)) + 1):
            free = FIGURES.workers - max(0, workers)
            working = production + 2 * min(0, spare)  # robots without a machine stand idle
            value = self._unit * min(working, storage) - self._energy * max(1, used) + self._space * spaces
            value += self._slack * min(MOST_SLACK, abs(working - storage)) + self._lasting[max(-2, free) + 2]
            for hire in range(max(0, 1 - free), FIGURES.seasonal_workers + 1):
                if hire * self._fee <= cash and (total := value + self._next[free + hire] - hire * self._fee) > best:
                    best, hired = total, hire
            production, used, workers = (
                production - OLD_MACHINE.production,
                used - OLD_MACHINE.energy,
                workers - OLD_MACHINE.workers,
            )
        return best + cash, hired
