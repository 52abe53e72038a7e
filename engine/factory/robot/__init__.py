"""Factory Manager's normal robot, which plays by rules of thumb.

It sees its own seat's view, and the same view gives the same move.
"""

from collections.abc import Callable

from engine.factory.moves import Move
from engine.factory.robot import auction, buying
from engine.factory.state import Decision, View
from engine.position import decision_of
from engine.robots.strategies import bidding_up_to
from engine.types import Seat

_DECIDERS: dict[Decision, Callable[[View, Seat], Move]] = {
    Decision.AUCTION: auction.open_auction,
    Decision.BID: bidding_up_to(auction.limit),
    Decision.STOCK: buying.stock,
    Decision.SHOP: buying.shop,
    Decision.RUN: buying.run,
}


def decide(view: View, seat: Seat) -> Move:
    return _DECIDERS[decision_of(view, seat)](view, seat)
