"""Factory Manager's phase 4: each factory chooses what runs. The search for the best choices is here too."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from engine.factory import energy
from engine.factory.components import MACHINE, PERSONNEL, ROBOT, SWITCHED, Figures, Tiles, of_kind
from engine.factory.events import News, Ran
from engine.factory.moves import Run
from engine.factory.refusals import AlwaysOn, CannotFree, NoSuchTile, ShortOfStaff, TooManyRobots
from engine.factory.state import Factory, Position, State
from engine.frozen import dropped, replace
from engine.types import Seat


class Totals(NamedTuple):
    """The sums over a factory's running tiles."""

    production: int
    storage: int
    energy: int
    canteen: int
    """The workers that the running tiles keep busy."""

    def profit(self, figures: Figures, price: float) -> float:
        """The profit at an energy price, before it is doubled in the last round."""
        return figures.revenue * min(self.production, self.storage) - self.energy * price


class Shift(NamedTuple):
    """A legal choice of what runs, and what comes of it."""

    move: Run
    totals: Totals
    free: int
    """The workers that are left for the next round."""


class ProfitRange(NamedTuple):
    least: int
    expected: int
    most: int


def totals(floor: Tiles, off: Tiles) -> Totals:
    """The totals of a floor with some tiles off. A factory uses at least 1 energy."""
    production = storage = used = workers = 0
    for sign, tiles in ((1, floor), (-1, off)):
        for tile in tiles:
            production += sign * tile.production
            storage += sign * tile.storage
            used += sign * tile.energy
            workers += sign * tile.workers
    return Totals(production, storage, max(1, used), max(0, workers))


def checked_shift(figures: Figures, factory: Factory, move: Run) -> Shift:
    """What comes of a choice. Each running robot needs a running machine, and one worker must stay free."""
    on = factory.floor
    for tile in move.off:
        if tile not in on:
            raise NoSuchTile(str(tile), "floor", of_kind(on, tile.kind))
        if tile.kind not in SWITCHED:
            raise AlwaysOn(tile)
        on = dropped(on, tile)
    kinds = Counter(tile.kind for tile in on)
    robots = kinds[ROBOT] + kinds[PERSONNEL]
    if robots > kinds[MACHINE]:
        raise TooManyRobots(robots, kinds[MACHINE])
    sums = totals(factory.floor, move.off)
    staff = factory.staff(figures)
    if sums.canteen >= staff:
        raise ShortOfStaff(sums.canteen, staff)
    return Shift(move, sums, staff - sums.canteen)


def run(state: State, seat: Seat, move: Run, news: News) -> State:
    """Run a factory. Every worker comes back first, including those bid for the turn order."""
    factory = state.factories[seat]
    _, sums, free = checked_shift(state.setup.figures, factory, move)
    news.append(Ran(seat, sums.production, sums.storage, sums.energy, free))
    factory = replace(factory, off=tuple(sorted(move.off)), canteen=sums.canteen, committed=0)
    return state.with_factory(seat, factory).next_turn()


def switchable(factory: Factory) -> Tiles:
    """The installed tiles that may be left off."""
    return tuple(tile for tile in factory.floor if tile.kind in SWITCHED)


def all_off(factory: Factory) -> Run:
    return Run(switchable(factory))


@lru_cache(maxsize=8192)
def _candidates(floor: Tiles) -> tuple[tuple[Totals, Tiles], ...]:
    """For each production and need of workers, the tiles to leave off for the least energy.

    Machines come before robots on a sorted floor, so each robot finds the machines that are still without one.
    """
    # (machines without a robot, production, workers) -> (energy, tiles that are off)
    best: dict[tuple[int, int, int], tuple[int, Tiles]] = {(0, 0, 0): (0, ())}
    for tile in floor:
        if tile.kind not in SWITCHED:
            continue
        spare_change = 1 if tile.kind == MACHINE else -1
        # Every choice so far goes on with this tile off, and then with it on where that is no worse.
        grown = {key: (used, (*off, tile)) for key, (used, off) in best.items()}
        for (spare, production, workers), (used, off) in best.items():
            if spare + spare_change < 0:
                continue
            key = (spare + spare_change, production + tile.production, workers + tile.workers)
            if key in grown:
                least_used, _ = grown[key]
                if least_used < used + tile.energy:
                    continue
            grown[key] = (used + tile.energy, off)
        best = grown
    return tuple((totals(floor, off), off) for _, off in best.values())


def shifts(position: Position, factory: Factory, price: float | None = None) -> list[Shift]:
    """The most profitable choice, and then the best for each larger number of free workers.

    Unless an energy price is given, it is the expected one.
    """
    if price is None:
        price = energy.outlook(position).expected
    figures = position.setup.figures
    staff = factory.staff(figures)

    def best_first(shift: Shift) -> tuple[float, int, int, int]:
        profit = round(shift.totals.profit(figures, price), 6)  # so that equal profits tie as floats too
        return -profit, -shift.free, shift.totals.energy, len(shift.move.off)

    legal = [
        Shift(Run(off), sums, staff - sums.canteen) for sums, off in _candidates(factory.floor) if sums.canteen < staff
    ]
    best: list[Shift] = []
    for shift in sorted(legal, key=best_first):
        if not best or shift.free > best[-1].free:
            best.append(shift)
    return best


def freeing(position: Position, seat: Seat, workers: int) -> Run:
    """The most profitable choice that leaves at least so many workers free."""
    options = shifts(position, position.factories[seat])
    if workers > options[-1].free:
        raise CannotFree(options[-1].free)
    return next(shift.move for shift in options if shift.free >= workers)


def most_profitable(position: Position, seat: Seat) -> Run:
    return shifts(position, position.factories[seat])[0].move


def has_choice(position: Position, seat: Seat) -> bool:
    """Whether this seat has the staff to run anything at all."""
    factory = position.factories[seat]
    everything = switchable(factory)
    staff = factory.staff(position.setup.figures)
    return any(off != everything and sums.canteen < staff for sums, off in _candidates(factory.floor))


def profit_factor(figures: Figures, round: int) -> int:
    """The last round's profit counts double."""
    return 2 if round == figures.rounds else 1


def profit_range(position: Position, sums: Totals) -> ProfitRange:
    """This round's profit at the highest, the expected and the lowest energy price."""
    figures = position.setup.figures
    factor = profit_factor(figures, position.round)
    prices = energy.outlook(position)

    def profit_at(price: float) -> int:
        return round(factor * sums.profit(figures, price))

    return ProfitRange(profit_at(prices.highest), profit_at(prices.expected), profit_at(prices.lowest))


def as_shown(position: Position, seat: Seat) -> Factory:
    """A factory as players are shown it.

    Between shopping and running, last round's switches no longer fit the floor, so the best ones are shown.
    """
    factory = position.factories[seat]
    if position.is_ahead(seat, "shop") or not position.is_ahead(seat, "run"):
        return factory
    best = shifts(position, factory)[0]
    return replace(factory, off=best.move.off, canteen=best.totals.canteen, committed=0)
