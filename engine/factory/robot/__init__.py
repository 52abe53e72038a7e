"""Factory Manager's normal robot, which plays by rules of thumb.

It sees its own seat's view, and the same view gives the same move.
"""

from functools import partial

from engine.factory.moves import Move
from engine.factory.robot import auction, buying
from engine.factory.robot.variation import Variation, variation_of
from engine.factory.state import Decision, View
from engine.position import decision_of
from engine.robots.strategies import bidding_up_to
from engine.types import Seat


def decide(view: View, seat: Seat) -> Move:
    return decide_with_variation(view, seat, variation_of(view, seat))


def decide_with_variation(view: View, seat: Seat, variation: Variation) -> Move:
    match decision_of(view, seat):
        case Decision.AUCTION:
            return auction.open_auction(view, seat, variation)
        case Decision.BID:
            return bidding_up_to(partial(auction.limit, variation=variation))(view, seat)
        case Decision.STOCK:
            return buying.stock(view, seat, variation)
        case Decision.SHOP:
            return buying.shop(view, seat)
    return buying.run(view, seat)
