"""What a robot brings to the market, buys, and runs."""

from collections import Counter
from collections.abc import Callable
from itertools import chain
from operator import itemgetter
from typing import NamedTuple

from engine.factory import energy, stocking
from engine.factory.components import (
    CONTROL,
    KINDS,
    MACHINE,
    OPTIMIZATION,
    PERSONNEL,
    ROBOT,
    SOLITARY,
    STORAGE,
    Figures,
    Tile,
    Tiles,
)
from engine.factory.moves import Run, Shop, ShopAction, Stock
from engine.factory.robot.worth import Appraiser, Sums, sums_of, workers_worth
from engine.factory.running import shifts
from engine.factory.shopping import fee, price_of
from engine.factory.state import Factory, View
from engine.types import Seat

BEAM = 4
HOPE = 5.0
"""While a basket is still growing: for each unit of production or storage that waits for the other."""


class Basket(NamedTuple):
    worth: float
    actions: tuple[ShopAction, ...]
    hire: int
    sums: Sums
    cash: int
    extensions: int


def baskets(
    view: View, seat: Seat, market: Tiles, beam: int = BEAM, allows: Callable[[Tiles], bool] | None = None
) -> list[Basket]:
    """Good turns, the best first, grown a purchase at a time. `allows` may rule out a choice of tiles."""
    figures = view.setup.figures
    factory, appraiser = view.factories[seat], Appraiser(view, fee(view, seat))
    sums, cash, copies = sums_of(factory.floor, figures.hall + factory.extensions), view.own_cash(seat), Counter(market)
    worth, hire = appraiser.worth(sums, cash)
    found = growing = [Basket(worth, (), hire, sums, cash, factory.extensions)]
    available, prices, seen = view.available(seat), {tile: price_of(view, seat, tile) for tile in copies}, set()
    purchases = {tile: ShopAction("buy", tile) for tile in copies}
    while growing and available:
        grown = []
        for basket in growing:
            bought = tuple([tile for verb, tile in basket.actions if verb == "buy"])
            victims = _victims(figures, factory, basket) if len(basket.actions) + 2 <= available else []
            for tile, price in prices.items():
                if (
                    price > basket.cash
                    or bought.count(tile) == copies[tile]
                    or (allows and not allows((*bought, tile)))
                ):
                    continue
                for victim, sums, extends in _ways(figures, factory, basket, tile, victims):
                    cash = basket.cash - price - extends * figures.extension_fee
                    if cash >= 0 and (sums, cash) not in seen:
                        seen.add((sums, cash))
                        worth, hire = appraiser.worth(sums, cash)
                        actions = (*victim, *basket.actions, purchases[tile])
                        grown.append(Basket(worth, actions, hire, sums, cash, basket.extensions + extends))
        found = found + grown
        growing = sorted([it for it in grown if len(it.actions) < available], key=_promise, reverse=True)[:beam]
    return sorted(found, key=itemgetter(0), reverse=True)


def _promise(basket: Basket) -> float:
    return basket.worth + HOPE * min(4, abs(basket.sums.production - basket.sums.storage))


def _victims(figures: Figures, factory: Factory, basket: Basket) -> list[ShopAction]:
    """The demolitions worth a thought: of an old tile once the hall is full, and of a control or optimization tile."""
    olds = () if basket.sums.spaces > 0 else dict.fromkeys(figures.starting_set)
    left = [old for old in olds if factory.floor.count(old) > basket.actions.count(("demolish", old))]
    return [
        ShopAction("demolish", tile) for tile in (*left, *(tile for tile in factory.floor if tile.kind in SOLITARY))
    ]


def _ways(
    figures: Figures, factory: Factory, basket: Basket, tile: Tile, victims: list[ShopAction]
) -> list[tuple[tuple[ShopAction, ...], Sums, bool]]:
    """To find the tile a space: any demolition, the sums afterwards, and whether the hall is extended."""
    sums, kind = basket.sums.with_tile(tile), tile.kind
    if kind not in SOLITARY:
        if sums.spaces >= 0:
            return [((), sums, False)]
        ways = [((it,), sums.with_tile(it.tile, -1), False) for it in victims if it.tile.kind not in SOLITARY]
        return [*ways, ((), sums._replace(spaces=0), True)] if basket.extensions < figures.extensions else [*ways]
    if kind in [other.kind for other in factory.reserve] + [it.tile.kind for it in basket.actions]:
        return []
    if kind not in [other.kind for other in factory.floor[-len(SOLITARY) :]]:
        return [((), sums, False)]
    return [((it,), sums.with_tile(it.tile, -1), False) for it in victims if it.tile.kind == kind]


def as_move(factory: Factory, basket: Basket) -> Shop:
    return Shop(basket.actions, basket.hire, basket.extensions > factory.extensions)


def shop(view: View, seat: Seat) -> Shop:
    return as_move(view.factories[seat], baskets(view, seat, view.market)[0])


def stock(view: View, seat: Seat) -> Stock:
    """It digs for the basket that it would like best. Spare picks go to more of the same, in case rivals are first."""
    fewest, most = stocking.quota(view, seat)
    columns = [view.column(kind)[:most] for kind in range(len(KINDS))]
    on_sale = Counter(view.market) if view.order.index(seat) < 2 else Counter[Tile]()

    def depths(tiles: Tiles) -> list[int]:
        needed = [0] * len(KINDS)
        for tile in tiles:
            if (lacking := tiles.count(tile) - on_sale.get(tile, 0)) > 0:
                needed[tile.kind] = max(needed[tile.kind], columns[tile.kind].index(tile) + lacking)
        return needed

    best = baskets(
        view, seat, (*on_sale.elements(), *chain(*columns)), BEAM // 2, lambda tiles: sum(depths(tiles)) <= most
    )[0]
    counts = depths(tuple(tile for verb, tile in best.actions if verb == "buy"))
    preferred = (PERSONNEL, CONTROL, OPTIMIZATION, MACHINE, ROBOT, STORAGE)
    while sum(counts) < (fewest if seat == view.order[0] else most):
        is_open = [kind for kind in preferred if counts[kind] < len(columns[kind])]
        counts[is_open[0] if seat == view.order[0] else min(is_open[::-1], key=counts.__getitem__)] += 1
    return Stock(tuple(tile for column, count in zip(columns, counts, strict=True) for tile in column[:count]))


def run(view: View, seat: Seat) -> Run:
    price, options = energy.outlook(view).expected, shifts(view, view.factories[seat])
    return max(
        options,
        key=lambda it: (
            it.totals.profit(view.setup.figures, price) + workers_worth(view.setup.figures, it.free, view.round + 1)
        ),
    ).move
