"""Phase 4: each factory chooses what runs. And the search for the best choices."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from engine.factory import energy
from engine.factory.components import MACHINE, PERSONNEL, ROBOT, SWITCHED, Figures, Tiles
from engine.factory.events import News, Ran
from engine.factory.moves import Run
from engine.factory.refusals import AlwaysOn, CannotFree, NoSuchTile, ShortOfStaff, TooManyRobots
from engine.factory.state import Factory, Position, State
from engine.frozen import dropped, replace
from engine.types import Seat


class Totals(NamedTuple):
    production: int
    storage: int
    energy: int
    canteen: int

    def profit(self, figures: Figures, price: float) -> float:
        """Before it is doubled in the last round."""
        return figures.revenue * min(self.production, self.storage) - self.energy * price


class Shift(NamedTuple):
    """A legal choice of what runs, and what comes of it."""

    move: Run
    totals: Totals
    free: int


def totals(floor: Tiles, off: Tiles) -> Totals:
    production = storage = used = workers = 0
    for sign, tiles in ((1, floor), (-1, off)):
        for tile in tiles:
            production, storage = production + sign * tile.production, storage + sign * tile.storage
            used, workers = used + sign * tile.energy, workers + sign * tile.workers
    return Totals(production, storage, max(1, used), max(0, workers))


def checked_shift(figures: Figures, factory: Factory, move: Run) -> Shift:
    on = factory.floor
    for tile in move.off:
        if tile not in on:
            raise NoSuchTile(str(tile), "floor", tuple(it for it in on if it.kind == tile.kind))
        if tile.kind not in SWITCHED:
            raise AlwaysOn(tile)
        on = dropped(on, tile)
    kinds, sums = Counter(tile.kind for tile in on), totals(factory.floor, move.off)
    if (robots := kinds[ROBOT] + kinds[PERSONNEL]) > kinds[MACHINE]:
        raise TooManyRobots(robots, kinds[MACHINE])
    if sums.canteen >= factory.staff(figures):
        raise ShortOfStaff(sums.canteen, factory.staff(figures))
    return Shift(move, sums, factory.staff(figures) - sums.canteen)


def run(state: State, seat: Seat, move: Run, news: News) -> State:
    """Every worker comes back first, those bid for the turn order too."""
    factory = state.factories[seat]
    _, sums, free = checked_shift(state.setup.figures, factory, move)
    news.append(Ran(seat, sums.production, sums.storage, sums.energy, free))
    return state.with_factory(
        seat, replace(factory, off=tuple(sorted(move.off)), canteen=sums.canteen, committed=0)
    ).next_turn()


def all_off(factory: Factory) -> Run:
    return Run(tuple(tile for tile in factory.floor if tile.kind in SWITCHED))


@lru_cache(maxsize=8192)
def _candidates(floor: Tiles) -> tuple[tuple[Totals, Tiles], ...]:
    """For each production and need of workers, the tiles to leave off for the least energy.

    Machines come before robots on a sorted floor, so each robot finds the machines that are still without one.
    """
    best: dict[tuple[int, int, int], tuple[int, Tiles]] = {(0, 0, 0): (0, ())}
    for tile in (tile for tile in floor if tile.kind in SWITCHED):
        grown = {key: (used, (*off, tile)) for key, (used, off) in best.items()}
        for (spare, production, workers), (used, off) in best.items():
            key = (spare + (1 if tile.kind == MACHINE else -1), production + tile.production, workers + tile.workers)
            if key[0] >= 0 and (key not in grown or used + tile.energy <= grown[key][0]):
                grown[key] = (used + tile.energy, off)
        best = grown
    return tuple((totals(floor, off), off) for _, off in best.values())


def shifts(position: Position, factory: Factory, price: float | None = None) -> list[Shift]:
    """The most profitable choice at the expected price, and then the best for each larger number of free workers."""
    price = energy.outlook(position).expected if price is None else price
    figures = position.setup.figures
    legal = [
        Shift(Run(off), sums, factory.staff(figures) - sums.canteen)
        for sums, off in _candidates(factory.floor)
        if sums.canteen < factory.staff(figures)
    ]
    best: list[Shift] = []
    for shift in sorted(
        legal,
        key=lambda it: (-round(it.totals.profit(figures, price), 6), -it.free, it.totals.energy, len(it.move.off)),
    ):
        if not best or shift.free > best[-1].free:
            best.append(shift)
    return best


def freeing(position: Position, seat: Seat, workers: int) -> Run:
    """The most profit that leaves at least so many workers free."""
    options = shifts(position, position.factories[seat])
    if workers > options[-1].free:
        raise CannotFree(options[-1].free)
    return next(shift.move for shift in options if shift.free >= workers)


def has_choice(position: Position, seat: Seat) -> bool:
    factory, figures = position.factories[seat], position.setup.figures
    idle = all_off(factory).off
    return any(off != idle and sums.canteen < factory.staff(figures) for sums, off in _candidates(factory.floor))


def profit_range(position: Position, sums: Totals) -> tuple[int, int, int]:
    """This round's profit at its least, as expected, and at its most."""
    prices, factor = energy.outlook(position), 2 if position.is_final else 1
    least, expected, most = (round(factor * sums.profit(position.setup.figures, price)) for price in prices[::-1])
    return least, expected, most


def as_shown(position: Position, seat: Seat) -> Factory:
    """Between shopping and running, last round's switches no longer fit the floor, so the best ones stand in."""
    factory = position.factories[seat]
    if position.is_ahead(seat, "shop") or not position.is_ahead(seat, "run"):
        return factory
    best = shifts(position, factory)[0]
    return replace(factory, off=best.move.off, canteen=best.totals.canteen, committed=0)
