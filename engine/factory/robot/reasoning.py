"""Finding the reason for a move in Factory Manager."""

from engine.bidding import Auction, Bid, Pass
from engine.factory.components import Tiles, added
from engine.factory.mistakes import best_shift
from engine.factory.moves import Move, Run, Shop, Stock
from engine.factory.robot import reasons
from engine.factory.robot.baskets import best_baskets
from engine.factory.running import Shift, checked_shift, profit_range, totals
from engine.factory.shopping import checkout
from engine.factory.state import View
from engine.frozen import replace
from engine.robots.reasons import ByTrialsAlone, Cheaper, Reason
from engine.types import Seat


def reason(view: View, seat: Seat, move: Move, other: Move) -> Reason:
    free = view.available(seat)
    match move, other:
        case Auction(), Auction():
            return _for_opening(view, seat, move, other)
        case Bid(amount), Bid(other_amount) if amount < other_amount:
            return reasons.KeepsWorkers(free - amount, free - other_amount)
        case Bid(), _ if view.bidding:
            return _for_bid(view, view.bidding.leader, view.bidding.lot)
        case Pass(), Bid(amount):
            return reasons.KeepsWorkers(free, free - amount)
        case Stock(tiles), Stock(other_tiles):
            return _for_picks(view, seat, tiles, other_tiles)
        case Shop(), Shop():
            return _for_shopping(view, seat, move, other)
        case Run(), Run():
            shift, other_shift = (checked_shift(view.setup.figures, view.factories[seat], it) for it in (move, other))
            return _for_shift(view, shift, other_shift) or ByTrialsAlone()
    return ByTrialsAlone()


def _for_opening(view: View, seat: Seat, move: Auction, other: Auction) -> Reason:
    discounts, free = view.setup.tiles.discounts, view.available(seat)
    if move.lot < other.lot:
        return reasons.ShopsEarlier(move.lot, view.place_with(move.lot), other.lot, view.place_with(other.lot))
    if discounts[move.lot] > discounts[other.lot]:
        return reasons.LargerDiscount(move.lot, discounts[move.lot], other.lot, discounts[other.lot])
    if move.bid < other.bid:
        return reasons.KeepsWorkers(free - move.bid, free - other.bid)
    if move.lot != other.lot or move.bid == other.bid:
        return ByTrialsAlone()
    if len(view.waiting) == 1:
        return reasons.StocksFewer(free - move.bid, free - other.bid)
    return reasons.OutbidsEarly(move.bid)


def _for_bid(view: View, leader: Seat, tile: int) -> Reason:
    discounts = view.setup.tiles.discounts
    if discounts[tile] > discounts[min(view.offer)]:
        return reasons.KeepsDiscountFromRival(leader, discounts[tile])
    return reasons.KeepsPlaceFromRival(leader, view.place_with(tile))


def _for_picks(view: View, seat: Seat, tiles: Tiles, other_tiles: Tiles) -> Reason:
    stocked, other_stocked = (replace(view, market=added(view.market, *it)) for it in (tiles, other_tiles))
    turn = _best_turn(stocked, seat)
    for tile in turn.tiles_to("buy"):
        if tile not in other_stocked.market:
            return reasons.PutsOnSale(tile, _profit(view, best_shift(stocked, seat, turn)))
    for rival in view.order:
        if rival != seat and view.cash[rival] is not None:
            for tile in _best_turn(other_stocked, rival).tiles_to("buy"):
                if tile not in stocked.market:
                    return reasons.KeepsOffMarket(tile, rival)
    return ByTrialsAlone()


def _best_turn(view: View, seat: Seat) -> Shop:
    return best_baskets(view, seat, view.market)[0].as_move(view.factories[seat])


def _for_shopping(view: View, seat: Seat, move: Shop, other: Shop) -> Reason:
    turn, other_turn = checkout(view, seat, move), checkout(view, seat, other)
    shift, other_shift = best_shift(view, seat, move), best_shift(view, seat, other)
    gain = _profit(view, other_shift) - _profit(view, shift)
    if gain >= 0 and turn.price < other_turn.price:
        return reasons.SavesMore(other_turn.price - turn.price, gain) if gain else Cheaper(turn.price, other_turn.price)
    if found := _for_shift(view, shift, other_shift):
        return found
    sums, other_sums = totals(turn.factory.floor, ()), totals(other_turn.factory.floor, ())
    if sums.storage > other_sums.storage:
        return reasons.MoreStorage(sums.storage, other_sums.storage)
    if sums.production > other_sums.production:
        return reasons.MoreProduction(sums.production, other_sums.production)
    return ByTrialsAlone()


def _for_shift(view: View, shift: Shift, other: Shift) -> Reason | None:
    if _profit(view, shift) > _profit(view, other):
        return reasons.MoreProfit(_profit(view, shift), _profit(view, other))
    return reasons.KeepsWorkers(shift.free, other.free) if shift.free > other.free and not view.is_final else None


def _profit(view: View, shift: Shift) -> int:
    return profit_range(view, shift.totals).expected
