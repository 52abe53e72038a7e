"""Factory Manager's phase 3: buying, demolishing and hiring."""

from collections import Counter
from typing import NamedTuple

from engine.factory.components import SOLITARY, Figures, Tile, Tiles, added, of_kind
from engine.factory.events import News, Shopped
from engine.factory.moves import Shop, ShopAction
from engine.factory.refusals import ExtendOrReserve, HallFull, NoSuchTile, OnlyOne, Place, TooManyActions, TooManyHired
from engine.factory.state import Factory, Position, State, View
from engine.frozen import dropped, replace
from engine.types import Seat


class Checkout(NamedTuple):
    """The factory and the market after a shopping turn, and the turn's price."""

    factory: Factory
    market: Tiles
    price: int


def shop(state: State, seat: Seat, move: Shop, news: News) -> State:
    factory, market, price = checkout(state, seat, move)
    has_extended = factory.extensions > state.factories[seat].extensions
    news.append(Shopped(seat, replace(move, extend=has_extended), price))
    cash = state.cash_after(seat, price)
    return replace(state.with_factory(seat, factory), market=market, cash=cash, waiting=state.waiting[1:])


def discounted(price: int, discount: int) -> int:
    return max(0, price - discount)


def seasonal_fee(position: Position, seat: Seat) -> int:
    """What this seat pays for one seasonal worker."""
    return discounted(position.setup.figures.seasonal_fee, position.discount(seat))


def checkout(position: Position, seat: Seat, move: Shop) -> Checkout:
    """What a turn would lead to, whatever the cash."""
    factory, market, figures = position.factories[seat], position.market, position.setup.figures
    _check_workers(figures, factory, move)
    discount = position.discount(seat)
    price = move.hire * discounted(figures.seasonal_fee, discount)
    for index, (verb, tile) in enumerate(move.actions):
        if verb == "demolish":
            factory = _demolished(factory, tile)
        if verb in ("buy", "reserve"):
            market = _without(market, tile, "market")
            price += discounted(tile.price, discount)
            factory = _into_reserve(factory, tile)
        if verb in ("buy", "install"):
            factory = _installed(figures, factory, move, index)
    new_extensions = factory.extensions - position.factories[seat].extensions
    price += new_extensions * figures.extension_fee
    return Checkout(replace(factory, seasonal=move.hire), market, price)


def _check_workers(figures: Figures, factory: Factory, move: Shop) -> None:
    """Each purchase or demolition takes a free worker. Workers hired in this turn cannot act yet."""
    needed = sum(action.verb != "install" for action in move.actions)
    available = factory.available(figures)
    if needed > available:
        raise TooManyActions(needed, available)
    if move.hire > figures.seasonal_workers:
        raise TooManyHired(figures.seasonal_workers)


def _without(tiles: Tiles, tile: Tile, place: Place) -> Tiles:
    if tile not in tiles:
        raise NoSuchTile(str(tile), place, of_kind(tiles, tile.kind))
    return dropped(tiles, tile)


def _demolished(factory: Factory, tile: Tile) -> Factory:
    floor = _without(factory.floor, tile, "floor")
    off = dropped(factory.off, tile) if tile in factory.off else factory.off
    return replace(factory, floor=floor, off=off)


def _into_reserve(factory: Factory, tile: Tile) -> Factory:
    if tile.kind in SOLITARY:
        owned = of_kind(factory.floor + factory.reserve, tile.kind)
        if owned:
            raise OnlyOne(owned[0])
    return replace(factory, reserve=added(factory.reserve, tile))


def _installed(figures: Figures, factory: Factory, move: Shop, index: int) -> Factory:
    """The factory with the tile of this action moved from the reserve to the floor. A full hall is extended."""
    tile = move.actions[index].tile
    reserve = _without(factory.reserve, tile, "reserve")
    extensions = factory.extensions
    if tile.kind not in SOLITARY and factory.empty_spaces(figures) == 0:
        if extensions == figures.extensions:
            raise HallFull(tile)
        if not move.extend:
            raise ExtendOrReserve((replace(move, extend=True), _left_in_reserve(move, index)))
        extensions += 1
    return replace(factory, floor=added(factory.floor, tile), reserve=reserve, extensions=extensions)


def _left_in_reserve(move: Shop, index: int) -> Shop:
    """The same turn, except that the tile of this action is not installed."""
    actions = list(move.actions)
    verb, tile = actions[index]
    if verb == "buy":
        actions[index] = ShopAction("reserve", tile)
    else:
        del actions[index]
    return replace(move, actions=tuple(actions))


def demolishing_first(position: Position, seat: Seat, move: Shop) -> Shop:
    """The same turn with its demolitions first, which never costs more.

    A demolition keeps its place in the turn only if its tile has yet to be installed.
    """
    standing = Counter(position.factories[seat].floor)
    first, rest = [], []
    for action in move.actions:
        if action.verb == "demolish" and standing[action.tile] > 0:
            standing[action.tile] -= 1
            first.append(action)
        else:
            rest.append(action)
    return replace(move, actions=(*first, *rest))


def with_all_in_reach(view: View, seat: Seat) -> View:
    """The view as if every tile were on sale and every worker free, to judge a turn that is yet to come."""
    free = replace(view.factories[seat], canteen=0, committed=0)
    return replace(view.with_factory(seat, free), market=added(view.market, *view.supply))
