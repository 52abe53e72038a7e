"""The easy Power Grid robot, a beginner: it loves big plants, fills its stores, and builds whatever it can pay for."""

from engine.bidding import Bid, Bidding, Pass
from engine.plants.storage import plus
from engine.powergrid import robot
from engine.powergrid.moves import Build, Move
from engine.powergrid.queries.plant_lots import lots
from engine.powergrid.robot import cities
from engine.powergrid.shopping import buying, fits, purchases
from engine.powergrid.state import Decision, View
from engine.types import Seat

CASH_KEPT = 10
MOST_OVERBID = 8
"""How far above the lowest bid the robot goes for the biggest plant on offer."""


def decide(view: View, seat: Seat) -> Move:
    match view.decision:
        case Decision.AUCTION:
            return _open_auction(view, seat)
        case Decision.BID if view.bidding:
            return _bid(view, seat, view.bidding)
        case Decision.BUY:
            return _buy(view, seat)
        case Decision.BUILD if view.companies[seat].cities:
            return Build(cities.affordable(view, seat).cities)
    return robot.decide(view, seat)


def _open_auction(view: View, seat: Seat) -> Move:
    company = view.companies[seat]
    is_content = view.capacity(seat) > len(company.cities) + 1 and not view.must_open
    biggest_owned = max(company.plants, default=0)
    bigger = [lot for lot in lots(view, seat) if lot.plant > biggest_owned and lot.lowest_bid <= view.own_cash(seat)]
    return bigger[-1].opening if bigger and not is_content else robot.decide(view, seat)


def _bid(view: View, seat: Seat, bidding: Bidding) -> Move:
    if view.why_barred(seat, bidding.lot):
        return Pass()
    biggest = lots(view, seat)[-1]
    limit = min(view.own_cash(seat) - CASH_KEPT, biggest.lowest_bid + MOST_OVERBID)
    return Bid(bidding.bid + 1) if bidding.lot == biggest.plant and bidding.bid < limit else Pass()


def _buy(view: View, seat: Seat) -> Move:
    cash = view.own_cash(seat)
    basket = max(purchases(view, seat, cash), key=lambda purchase: purchase.capacity).basket
    doubled = plus(basket, basket)
    return buying(view, seat, doubled if fits(view, seat, doubled, cash // 2) else basket)
