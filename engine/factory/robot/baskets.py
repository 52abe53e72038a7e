"""A Factory Manager robot's search for good shopping turns, which grows each basket a purchase at a time."""

from collections import Counter
from collections.abc import Callable
from operator import attrgetter
from typing import NamedTuple, TypeAlias

from engine.factory.components import SOLITARY, Tile, Tiles
from engine.factory.moves import Shop, ShopAction
from engine.factory.robot.worth import Appraiser, Sums, sums_of
from engine.factory.shopping import discounted, seasonal_fee
from engine.factory.state import Factory, View
from engine.types import Seat

BEAM = 4
"""How many baskets of each size are grown further."""
UNMATCHED_PROMISE = 5.0
"""What a growing basket is credited for each unit of production without storage, or of storage without production."""
MOST_UNMATCHED = 4

Allows: TypeAlias = Callable[[Tiles], bool]
_Placing: TypeAlias = tuple[tuple[ShopAction, ...], Sums, int]
"""A way to find a tile a space: the demolitions that it takes, the sums afterwards, and the new extensions."""


class Basket(NamedTuple):
    """A shopping turn, with the factory's sums, cash and extensions after its actions."""

    worth: float
    actions: tuple[ShopAction, ...]
    hire: int
    sums: Sums
    cash: int
    extensions: int

    def as_move(self, factory: Factory) -> Shop:
        return Shop(self.actions, self.hire, extend=self.extensions > factory.extensions)


def best_baskets(view: View, seat: Seat, market: Tiles, beam: int = BEAM, allows: Allows | None = None) -> list[Basket]:
    """Good turns in this market, the best first. `allows` may rule out a choice of tiles."""
    search = _Search(view, seat, market, allows)
    found = [search.empty_basket]
    newest = [search.empty_basket]
    while newest:
        unfinished = [basket for basket in newest if len(basket.actions) < search.workers]
        newest = []
        for basket in sorted(unfinished, key=_promise, reverse=True)[:beam]:
            newest += search.grow(basket)
        found += newest
    return sorted(found, key=attrgetter("worth"), reverse=True)


def _promise(basket: Basket) -> float:
    unmatched = abs(basket.sums.production - basket.sums.storage)
    return basket.worth + UNMATCHED_PROMISE * min(MOST_UNMATCHED, unmatched)


class _Search:
    """What stays the same during one search, and the outcomes that it has already reached."""

    def __init__(self, view: View, seat: Seat, market: Tiles, allows: Allows | None) -> None:
        factory, figures = view.factories[seat], view.setup.figures
        self.workers = view.available(seat)
        self._figures = figures
        self._allows = allows
        self._appraiser = Appraiser(view, seasonal_fee(view, seat))
        self._reached: set[tuple[Sums, int]] = set()

        discount = view.discount(seat)
        self._on_sale = [
            (tile, copies, discounted(tile.price, discount), ShopAction("buy", tile))
            for tile, copies in Counter(market).items()
        ]
        old_tiles = Counter(tile for tile in factory.floor if tile.is_old)
        self._old_demolitions = [(ShopAction("demolish", tile), copies) for tile, copies in old_tiles.items()]
        self._solitary_demolitions = {
            tile.kind: ShopAction("demolish", tile) for tile in factory.floor if tile.kind in SOLITARY
        }
        self._kinds_in_reserve = {tile.kind for tile in factory.reserve}

        sums = sums_of(factory.floor, figures.hall + factory.extensions)
        cash = view.own_cash(seat)
        worth, hire = self._appraiser.worth(sums, cash)
        self.empty_basket = Basket(worth, (), hire, sums, cash, factory.extensions)

    def grow(self, basket: Basket) -> list[Basket]:
        """The baskets with one more purchase, except those whose outcome was reached before."""
        bought = tuple([tile for verb, tile in basket.actions if verb == "buy"])
        may_demolish = len(basket.actions) + 2 <= self.workers  # one worker demolishes, and another buys
        grown = []
        for tile, copies, price, purchase in self._on_sale:
            if price > basket.cash or bought.count(tile) == copies:
                continue
            if self._allows and not self._allows((*bought, tile)):
                continue
            if tile.kind in SOLITARY:
                placings = self._solitary_placings(basket, tile, may_demolish)
            else:
                placings = self._hall_placings(basket, tile, may_demolish)
            for demolitions, sums, extensions in placings:
                cash = basket.cash - price - extensions * self._figures.extension_fee
                if cash < 0 or (sums, cash) in self._reached:
                    continue
                self._reached.add((sums, cash))
                worth, hire = self._appraiser.worth(sums, cash)
                actions = (*demolitions, *basket.actions, purchase)
                grown.append(Basket(worth, actions, hire, sums, cash, basket.extensions + extensions))
        return grown

    def _hall_placings(self, basket: Basket, tile: Tile, may_demolish: bool) -> list[_Placing]:
        """A tile takes an empty space. In a full hall it replaces an old tile, or the hall is extended."""
        sums = basket.sums.with_tile(tile)
        if sums.spaces >= 0:
            return [((), sums, 0)]
        placings: list[_Placing] = []
        if may_demolish:
            for demolition, copies in self._old_demolitions:
                if basket.actions.count(demolition) < copies:
                    placings.append(((demolition,), sums.without_tile(demolition.tile), 0))
        if basket.extensions < self._figures.extensions:
            placings.append(((), sums._replace(spaces=0), 1))
        return placings

    def _solitary_placings(self, basket: Basket, tile: Tile, may_demolish: bool) -> list[_Placing]:
        """A control or optimization tile takes the one space for its kind, and replaces any tile that is there."""
        kinds_in_basket = [action.tile.kind for action in basket.actions]
        if tile.kind in self._kinds_in_reserve or tile.kind in kinds_in_basket:
            return []
        sums = basket.sums.with_tile(tile)
        demolition = self._solitary_demolitions.get(tile.kind)
        if demolition is None:
            return [((), sums, 0)]
        if may_demolish:
            return [((demolition,), sums.without_tile(demolition.tile), 0)]
        return []
