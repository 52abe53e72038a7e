"""A Factory Manager robot's decisions as limits and plans that a person could type, and its move out of time."""

from functools import partial

from engine.bidding import Pass
from engine.factory.components import KINDS
from engine.factory.mistakes import paying_hire
from engine.factory.moves import Move, Shop, write_move
from engine.factory.robot import auction, buying, decide
from engine.factory.state import Decision, View
from engine.plans.reading import with_limit
from engine.types import Seat


def cautious(view: View, seat: Seat) -> Move:
    """The move for a seat out of time. It bids no worker, and pays only for seasonal workers that earn more."""
    match view.decision:
        case Decision.BID:
            return Pass()
        case Decision.SHOP:
            return Shop(hire=paying_hire(view, seat, Shop()))
    return decide(view, seat)


def answer(view: View, seat: Seat) -> str:
    move = decide(view, seat)
    return with_limit(view, move, partial(auction.limit, view, seat)) or write_move(view, move)


def orders(view: View, seat: Seat, wanted: str | None) -> str:
    """The robot's order for its next phase, unless another is wanted. Rivals may take any tile, so none is to shop."""
    if view.is_ahead(seat, "auction"):
        return _auction_order(view, seat) if wanted in (None, "opening") else ""
    if view.is_ahead(seat, "stock"):
        return _stock_order(view, seat) if wanted in (None, "stock") else ""
    if view.is_ahead(seat, "shop"):
        return ""
    if view.is_ahead(seat, "run") and wanted in (None, "run"):
        return write_move(view, buying.run(view, seat))
    return ""


def _auction_order(view: View, seat: Seat) -> str:
    best_first = sorted(view.offer, key=partial(auction.worth, view, seat), reverse=True)
    return "auction " + " ".join(f"{tile} max {auction.limit(view, seat, tile)}" for tile in best_first)


def _stock_order(view: View, seat: Seat) -> str:
    picks = buying.stock(view, seat).tiles
    if not picks:
        return ""
    return "stock " + " ".join(KINDS[tile.kind] for tile in picks)
