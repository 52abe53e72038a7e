"""Phase 3: buying, demolishing and hiring."""

from collections import Counter
from typing import NamedTuple

from engine.factory.components import SOLITARY, Figures, Tile, Tiles, added
from engine.factory.events import News, Shopped
from engine.factory.moves import Shop, ShopAction
from engine.factory.refusals import ExtendOrReserve, HallFull, NoSuchTile, OnlyOne, Place, TooManyActions, TooManyHired
from engine.factory.state import Factory, Position, State, View
from engine.frozen import dropped, replace
from engine.types import Seat


class Checkout(NamedTuple):
    factory: Factory
    market: Tiles
    price: int


def shop(state: State, seat: Seat, move: Shop, news: News) -> State:
    factory, market, price = checkout(state, seat, move)
    news.append(Shopped(seat, replace(move, extend=factory.extensions > state.factories[seat].extensions), price))
    return replace(
        state.with_factory(seat, factory), market=market, cash=state.cash_after(seat, price), waiting=state.waiting[1:]
    )


def price_of(position: Position, seat: Seat, tile: Tile) -> int:
    return max(0, tile.price - position.discount(seat))


def fee(position: Position, seat: Seat) -> int:
    """For one seasonal worker."""
    return max(0, position.setup.figures.seasonal_fee - position.discount(seat))


def actions_used(move: Shop) -> int:
    return sum(verb != "install" for verb, _ in move.actions)


def checkout(position: Position, seat: Seat, move: Shop) -> Checkout:
    """What a turn would lead to, whatever the cash. Workers hired now give no action yet."""
    factory, market = position.factories[seat], position.market
    figures = position.setup.figures
    if actions_used(move) > factory.available(figures):
        raise TooManyActions(actions_used(move), factory.available(figures))
    if move.hire > figures.seasonal_workers:
        raise TooManyHired(figures.seasonal_workers)
    price = move.hire * fee(position, seat)
    for index, (verb, tile) in enumerate(move.actions):
        if verb == "demolish":
            floor = _without(factory.floor, tile, "floor")
            factory = replace(
                factory, floor=floor, off=dropped(factory.off, tile) if tile in factory.off else factory.off
            )
            continue
        if verb != "install":
            market, price = _without(market, tile, "market"), price + price_of(position, seat, tile)
            factory = _into_reserve(factory, tile)
        if verb != "reserve":
            factory = _installed(figures, factory, move, index)
    extensions = factory.extensions - position.factories[seat].extensions
    return Checkout(replace(factory, seasonal=move.hire), market, price + extensions * figures.extension_fee)


def _without(tiles: Tiles, tile: Tile, place: Place) -> Tiles:
    if tile not in tiles:
        raise NoSuchTile(str(tile), place, tuple(it for it in tiles if it.kind == tile.kind))
    return dropped(tiles, tile)


def _into_reserve(factory: Factory, tile: Tile) -> Factory:
    for owned in (*factory.floor, *factory.reserve) if tile.kind in SOLITARY else ():
        if owned.kind == tile.kind:
            raise OnlyOne(owned)
    return replace(factory, reserve=added(factory.reserve, tile))


def _installed(figures: Figures, factory: Factory, move: Shop, index: int) -> Factory:
    verb, tile = move.actions[index]
    reserve, needs_space = (
        _without(factory.reserve, tile, "reserve"),
        tile.kind not in SOLITARY and not factory.empty_spaces(figures),
    )
    if needs_space and factory.extensions == figures.extensions:
        raise HallFull(tile)
    if needs_space and not move.extend:
        instead = (ShopAction("reserve", tile),) * (verb == "buy")
        waiting = replace(move, actions=(*move.actions[:index], *instead, *move.actions[index + 1 :]))
        raise ExtendOrReserve((replace(move, extend=True), waiting))
    return replace(
        factory, floor=added(factory.floor, tile), reserve=reserve, extensions=factory.extensions + needs_space
    )


def demolishing_first(position: Position, seat: Seat, move: Shop) -> Shop:
    """Clearing spaces first never costs more. Only a tile that has yet to be installed keeps its place in the turn."""
    floor, first, rest = Counter(position.factories[seat].floor), list[ShopAction](), list[ShopAction]()
    for action in move.actions:
        is_early = action.verb == "demolish" and floor[action.tile] > 0
        floor[action.tile] -= is_early
        (first if is_early else rest).append(action)
    return replace(move, actions=(*first, *rest))


def with_all_in_reach(view: View, seat: Seat) -> View:
    """As if every tile were on sale and every worker free, to judge a turn that is yet to come."""
    free = replace(view.factories[seat], canteen=0, committed=0)
    return replace(view.with_factory(seat, free), market=added(view.market, *view.supply))
