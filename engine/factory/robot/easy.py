"""A beginner: it never bids, brings the cheapest tiles to the market, and thinks one tile ahead."""

from engine.bidding import Auction, Pass
from engine.factory.components import added
from engine.factory.moves import Move, Stock
from engine.factory.robot import buying
from engine.factory.running import freeing
from engine.factory.state import Decision, View
from engine.factory.stocking import quota
from engine.types import Seat


def decide(view: View, seat: Seat) -> Move:
    match view.decision:
        case Decision.AUCTION:
            return Auction(view.offer[-1], 0)
        case Decision.STOCK:
            return Stock(added((), *sorted(view.supply, key=lambda tile: tile.price)[: quota(view, seat)[0]]))
        case Decision.SHOP:
            small = (basket for basket in buying.baskets(view, seat, view.market, beam=1) if len(basket.actions) <= 2)
            return buying.as_move(view.factories[seat], next(small))
        case Decision.RUN:
            return freeing(view, seat, 1)
    return Pass()
