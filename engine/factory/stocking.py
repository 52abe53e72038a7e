"""Phase 2: tiles go from the supply to the market."""

from collections import Counter
from collections.abc import Sequence

from engine.factory.components import Tile, Tiles, added
from engine.factory.events import News, Stocked
from engine.factory.moves import Stock
from engine.factory.refusals import ColumnEmpty, NotCheapest, WrongCount
from engine.factory.state import Position, State
from engine.frozen import dropped, replace
from engine.types import Seat


def quota(position: Position, seat: Seat) -> tuple[int, int]:
    """The fewest and the most tiles: one for each available worker, and for the last player a few more."""
    workers, extra = position.available(seat), position.setup.limits.extra * (seat == position.order[-1])
    return min(workers, len(position.supply)), min(workers + extra, len(position.supply))


def cheapest(supply: Tiles, kind: int) -> Tiles:
    """The different tiles that tie for cheapest in a column."""
    column = [tile for tile in supply if tile.kind == kind]
    return tuple(dict.fromkeys(tile for tile in column if tile.price == column[0].price))


def picked(supply: Tiles, tiles: Tiles) -> Tiles:
    """The supply without these. Each must be the cheapest left in its column."""
    for tile in sorted(tiles):
        if tile not in (allowed := cheapest(supply, tile.kind)):
            raise NotCheapest(tile, allowed) if allowed else ColumnEmpty(tile.kind)
        supply = dropped(supply, tile)
    return supply


def by_columns(position: Position, kinds: Sequence[int]) -> Stock:
    """One tile for each mention of a column."""
    tiles: list[Tile] = []
    for kind, count in Counter(kinds).items():
        if count > len(column := position.column(kind)):
            raise ColumnEmpty(kind)
        tiles += column[:count]
    return Stock(tuple(sorted(tiles)))


def check(position: Position, seat: Seat, move: Stock) -> Tiles:
    supply, (fewest, most) = picked(position.supply, move.tiles), quota(position, seat)
    if not fewest <= len(move.tiles) <= most:
        raise WrongCount(len(move.tiles), fewest, most)
    return supply


def stock(state: State, seat: Seat, move: Stock, news: News) -> State:
    supply = check(state, seat, move)
    news.append(Stocked(seat, move.tiles))
    return replace(state, supply=supply, market=added(state.market, *move.tiles), waiting=state.waiting[1:])


def has_choice(position: Position, seat: Seat) -> bool:
    (fewest, most), supply = quota(position, seat), position.supply
    if fewest == len(supply):
        return False
    at_the_cut = {tile for tile in supply if tile.price == supply[fewest].price == supply[fewest - 1].price}
    return fewest < most or supply[0].kind != supply[-1].kind or len(at_the_cut) > 1
