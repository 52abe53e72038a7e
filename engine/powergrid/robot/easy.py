"""A beginner: it loves big plants, fills its stores, and builds whatever it can pay for."""

from engine.bidding import Auction, Bid, Pass
from engine.plants.storage import plus
from engine.powergrid import robot
from engine.powergrid.components import capacity
from engine.powergrid.moves import Build, Buy, Move
from engine.powergrid.robot import cities
from engine.powergrid.shopping import baskets, fits
from engine.powergrid.state import Decision, View
from engine.types import Seat


def decide(view: View, seat: Seat) -> Move:
    cash, company = view.own_cash(seat), view.companies[seat]
    match view.decision:
        case Decision.AUCTION:
            is_content = company.capacity > len(company.cities) + 1 and not view.must_open
            better = [plant for plant in view.affordable(seat) if plant > max(company.plants, default=0)]
            return Auction(better[-1], better[-1]) if better and not is_content else robot.decide(view, seat)
        case Decision.BID if view.bidding:
            is_keen = view.bidding.lot == view.offer[-1] and view.bidding.bid < min(cash - 10, view.bidding.lot + 8)
            return Bid(view.bidding.bid + 1) if is_keen else Pass()
        case Decision.BUY:
            basket = max(baskets(view, seat, cash).items(), key=lambda option: capacity(option[0]))[1]
            doubled = plus(basket, basket)
            return Buy(doubled if fits(view, seat, doubled, cash // 2) else basket)
        case Decision.BUILD if company.cities:
            return Build(cities.affordable(view, seat)[0])
    return robot.decide(view, seat)
