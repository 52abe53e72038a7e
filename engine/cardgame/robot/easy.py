"""A beginner: it takes the plant with the highest income, whatever it burns, and never stores fuel."""

from engine.bidding import Auction, Bid, Pass
from engine.cardgame import robot
from engine.cardgame.components import number_of
from engine.cardgame.moves import Move
from engine.cardgame.shopping import best_basket
from engine.cardgame.state import Decision, View
from engine.types import Seat


def decide(view: View, seat: Seat) -> Move:
    plants, owned = view.catalogue.plants, view.companies[seat].plants
    weakest = min((plants[plant].output for plant in owned), default=0) if len(owned) >= view.plant_limit else 0
    best = max(view.affordable(seat), key=lambda plant: plants[plant].output, default=None)
    match view.decision:
        case Decision.AUCTION if best and plants[best].output > weakest:
            return Auction(best, view.lowest_bid(best))
        case Decision.BID if view.bidding:
            is_keen = view.bidding.lot == best and view.bidding.bid < min(
                view.own_cash(seat), number_of(view.bidding.lot) + 2
            )
            return Bid(view.bidding.bid + 1) if is_keen else Pass()
        case Decision.BUY:
            return best_basket(view, seat)[1]
    return robot.decide(view, seat)
