"""A Factory Manager robot's decisions as limits and plans that a person could type, and its move out of time."""

from functools import partial

from engine.bidding import Pass
from engine.factory.components import KINDS
from engine.factory.mistakes import paying_hire
from engine.factory.moves import Move, Shop, write_move
from engine.factory.robot import auction, buying, decide
from engine.factory.robot.variation import variation_of
from engine.factory.running import checked_shift, most_profitable
from engine.factory.state import Decision, View
from engine.plans.reading import with_limit
from engine.plans.wishes import wishes_as_orders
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
    limit = partial(auction.limit, view, seat, variation=variation_of(view, seat))
    return with_limit(view, move, limit) or write_move(view, move)


def advice(view: View, seat: Seat) -> dict[str, list[str]]:
    """Tiles are named only once the seat's workers are known, and what runs only once it has shopped."""
    if view.is_ahead(seat, "auction"):
        return {"auction": wishes_as_orders(view, seat, _wanted(view, seat))}
    if view.is_ahead(seat, "stock"):
        order = _stock_order(view, seat)
        return {"stock": [order]} if order else {}
    if view.is_ahead(seat, "run") and not view.is_ahead(seat, "shop"):
        shift = checked_shift(view.setup.figures, view.factories[seat], buying.run(view, seat))
        is_most_profitable = shift.move == most_profitable(view, seat)
        return {"run": ["run best" if is_most_profitable else f"run free {shift.free}"]}
    return {}


def orders(view: View, seat: Seat, part: str) -> str:
    """The order for one part of the round, as it would be typed. Rivals may take any tile, so none is to shop."""
    match part:
        case "opening":
            return "auction " + " ".join(f"{tile} max {limit}" for tile, limit in _wanted(view, seat).items())
        case "stock":
            return _stock_order(view, seat)
        case "run":
            return write_move(view, buying.run(view, seat))
    return ""


def _wanted(view: View, seat: Seat) -> dict[int, int]:
    variation = variation_of(view, seat)
    best_first = sorted(view.offer, key=lambda tile: auction.worth(view, seat, tile, variation), reverse=True)
    return {tile: auction.limit(view, seat, tile, variation) for tile in best_first}


def _stock_order(view: View, seat: Seat) -> str:
    picks = buying.stock(view, seat, variation_of(view, seat)).tiles
    if not picks:
        return ""
    return "stock " + " ".join(KINDS[tile.kind] for tile in picks)
