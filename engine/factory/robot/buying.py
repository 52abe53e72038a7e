"""What a Factory Manager robot brings to the market, buys, and runs."""

from collections import Counter
from itertools import chain

from engine.factory import energy, stocking
from engine.factory.components import CONTROL, KINDS, MACHINE, OPTIMIZATION, PERSONNEL, ROBOT, STORAGE, Tile, Tiles
from engine.factory.moves import Run, Shop, Stock
from engine.factory.robot.baskets import best_baskets
from engine.factory.robot.variation import Variation
from engine.factory.robot.worth import workers_worth
from engine.factory.running import Shift, shifts
from engine.factory.state import View
from engine.types import Seat

STOCKING_BEAM = 2
EARLY_PLACES = 2
"""A seat among the first so many in turn order counts on the tiles that are already on sale."""
LEAST_WANTED_FIRST = (PERSONNEL, CONTROL, OPTIMIZATION, MACHINE, ROBOT, STORAGE)


def shop(view: View, seat: Seat) -> Shop:
    return best_baskets(view, seat, view.market)[0].as_move(view.factories[seat])


def stock(view: View, seat: Seat, variation: Variation) -> Stock:
    """The picks that put the robot's best basket on the market, and then its spare picks.

    The first player shops before any rival, so it adds as few tiles as it may, of the least wanted kinds. The others
    add as many as they may, evenly over the columns, in case rivals take what they want.
    """
    fewest, most = stocking.quota(view, seat)
    columns = [view.column(kind)[:most] for kind in range(len(KINDS))]
    counts = _picks_for_best_basket(view, seat, columns, most)
    is_first = seat == view.order[0]
    total = fewest if is_first else most
    while sum(counts) < total:
        open_kinds = [kind for kind in LEAST_WANTED_FIRST if counts[kind] < len(columns[kind])]
        if is_first:
            counts[open_kinds[0]] += 1
        else:
            least_picked = min(open_kinds, key=lambda kind: (counts[kind], variation.spare_kinds.index(kind)))
            counts[least_picked] += 1
    return Stock(tuple(tile for column, count in zip(columns, counts, strict=True) for tile in column[:count]))


def _picks_for_best_basket(view: View, seat: Seat, columns: list[Tiles], most: int) -> list[int]:
    """How many tiles to pick from each column, for the best basket that at most so many picks can put on sale."""
    on_sale = Counter[Tile]()
    if view.order.index(seat) < EARLY_PLACES:
        on_sale.update(view.market)

    def picks_for(tiles: Tiles) -> list[int]:
        needed = [0] * len(KINDS)
        for tile in tiles:
            lacking = tiles.count(tile) - on_sale.get(tile, 0)
            if lacking > 0:
                needed[tile.kind] = max(needed[tile.kind], columns[tile.kind].index(tile) + lacking)
        return needed

    market = (*on_sale.elements(), *chain(*columns))
    best = best_baskets(view, seat, market, STOCKING_BEAM, allows=lambda tiles: sum(picks_for(tiles)) <= most)[0]
    return picks_for(best.as_move(view.factories[seat]).tiles_to("buy"))


def run(view: View, seat: Seat) -> Run:
    """The choice with the best sum of this round's profit and the next round's free workers."""
    figures = view.setup.figures
    price = energy.outlook(view).expected

    def worth(shift: Shift) -> float:
        return shift.totals.profit(figures, price) + workers_worth(figures, shift.free, view.round + 1)

    return max(shifts(view, view.factories[seat]), key=worth).move
