"""Factory Manager's easy robot: it never bids, brings the cheapest tiles to the market, and shops little."""

from engine.bidding import Auction, Pass
from engine.factory.moves import Move, Stock
from engine.factory.robot.baskets import best_baskets
from engine.factory.running import most_profitable
from engine.factory.state import Decision, View
from engine.factory.stocking import quota
from engine.types import Seat

MOST_ACTIONS = 2


def decide(view: View, seat: Seat) -> Move:
    match view.decision:
        case Decision.AUCTION:
            return Auction(view.offer[-1], 0)
        case Decision.STOCK:
            by_price = sorted(view.supply, key=lambda tile: tile.price)
            picks = by_price[: quota(view, seat).fewest]
            return Stock(tuple(sorted(picks)))
        case Decision.SHOP:
            baskets = best_baskets(view, seat, view.market, beam=1)
            best_small = next(basket for basket in baskets if len(basket.actions) <= MOST_ACTIONS)
            return best_small.as_move(view.factories[seat])
        case Decision.RUN:
            return most_profitable(view, seat)
    return Pass()
