"""The robot's decisions as the limits and plans that a person could type, and its move for a seat out of time."""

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
    """It bids no worker, and spends only on the seasonal workers that pay for themselves this round."""
    match view.decision:
        case Decision.BID:
            return Pass()
        case Decision.SHOP:
            return Shop(hire=paying_hire(view, seat, Shop()))
    return decide(view, seat)


def answer(view: View, seat: Seat) -> str:
    move = decide(view, seat)
    return with_limit(view, move, partial(auction.limit, view, seat)) or write_move(view, move)


def orders(view: View, seat: Seat, step: str | None) -> str:
    """Shopping is decided live, since rivals may take any tile."""
    planned = []
    if view.is_ahead(seat, "auction"):
        if step in (None, "opening"):
            tiles = sorted(view.offer, key=lambda tile: -auction.worth(view, seat, tile))
            planned.append("auction " + " ".join(f"{tile} max {auction.limit(view, seat, tile)}" for tile in tiles))
    elif view.is_ahead(seat, "stock") and step in (None, "stock") and (picks := buying.stock(view, seat).tiles):
        planned.append("stock " + " ".join(KINDS[tile.kind] for tile in picks))
    elif not view.is_ahead(seat, "shop") and view.is_ahead(seat, "run") and step in (None, "run"):
        planned.append(write_move(view, buying.run(view, seat)))
    return "; ".join(planned)
