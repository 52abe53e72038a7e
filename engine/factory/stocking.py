"""Factory Manager's phase 2: tiles go from the supply to the market."""

from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest
from typing import Literal, NamedTuple, TypeAlias

from engine.factory.components import (
    CONTROL,
    KINDS,
    MACHINE,
    OPTIMIZATION,
    PERSONNEL,
    ROBOT,
    STORAGE,
    Tile,
    Tiles,
    added,
    of_kind,
)
from engine.factory.events import News, Stocked
from engine.factory.moves import Stock
from engine.factory.refusals import ColumnEmpty, NotCheapest, WrongCount
from engine.factory.state import Position, State
from engine.frozen import dropped, replace
from engine.types import Seat

Purpose: TypeAlias = Literal["growth", "savings"]
COLUMNS_FOR: dict[Purpose, tuple[int, ...]] = {
    "growth": (MACHINE, STORAGE, ROBOT),
    "savings": (CONTROL, PERSONNEL, OPTIMIZATION),
}


class Quota(NamedTuple):
    fewest: int
    most: int


def quota(position: Position, seat: Seat) -> Quota:
    """How many tiles a seat picks: one for each available worker. The last player may add a few more."""
    workers = position.available(seat)
    extra = position.setup.limits.extra if seat == position.order[-1] else 0
    return Quota(min(workers, len(position.supply)), min(workers + extra, len(position.supply)))


def cheapest(supply: Tiles, kind: int) -> Tiles:
    """The different tiles that tie for cheapest in a column."""
    column = of_kind(supply, kind)
    return tuple(dict.fromkeys(tile for tile in column if tile.price == column[0].price))


def pickable(supply: Tiles) -> Tiles:
    """The different tiles that may be picked next, from every column."""
    return tuple(tile for kind in range(len(KINDS)) for tile in cheapest(supply, kind))


def picked(supply: Tiles, tiles: Tiles) -> Tiles:
    """The supply without these tiles. Each must be the cheapest left in its column."""
    for tile in sorted(tiles):
        allowed = cheapest(supply, tile.kind)
        if not allowed:
            raise ColumnEmpty(tile.kind)
        if tile not in allowed:
            raise NotCheapest(tile, allowed)
        supply = dropped(supply, tile)
    return supply


def by_columns(position: Position, kinds: Sequence[int]) -> Stock:
    """The move that picks one tile for each mention of a column."""
    tiles: list[Tile] = []
    for kind, count in Counter(kinds).items():
        column = position.column(kind)
        if count > len(column):
            raise ColumnEmpty(kind)
        tiles += column[:count]
    return Stock(tuple(sorted(tiles)))


def going_round(position: Position, seat: Seat, kinds: Sequence[int]) -> Tiles:
    """A seat's fewest picks, from each of these columns in turn. There are fewer if the columns run out."""
    in_turns = zip_longest(*map(position.column, kinds))
    tiles = [tile for turn in in_turns for tile in turn if tile]
    return tuple(sorted(tiles[: quota(position, seat).fewest]))


def stock(state: State, seat: Seat, move: Stock, news: News) -> State:
    supply = picked(state.supply, move.tiles)
    fewest, most = quota(state, seat)
    if not fewest <= len(move.tiles) <= most:
        raise WrongCount(len(move.tiles), fewest, most)
    news.append(Stocked(seat, move.tiles))
    return replace(state, supply=supply, market=added(state.market, *move.tiles), waiting=state.waiting[1:])


def has_choice(position: Position, seat: Seat) -> bool:
    """Whether a seat can choose how many tiles to pick, from which column, or among different tiles of one price."""
    supply = position.supply
    fewest, most = quota(position, seat)
    if fewest == len(supply):
        return False
    if fewest < most or supply[0].kind != supply[-1].kind:
        return True
    last_picked, first_left = supply[fewest - 1], supply[fewest]
    tied = {tile for tile in supply if tile.price == last_picked.price == first_left.price}
    return len(tied) > 1
