"""The Card Game's easy robot: it takes the plant with the highest income, whatever it burns, and never stores fuel."""

from engine.bidding import Auction, Bid, Pass
from engine.cardgame import robot
from engine.cardgame.components import number_of
from engine.cardgame.moves import Move
from engine.cardgame.shopping import best_basket
from engine.cardgame.state import Decision, View
from engine.types import Seat

MOST_ABOVE_NUMBER = 2
"""How far above a plant's number the robot bids."""


def decide(view: View, seat: Seat) -> Move:
    match view.decision:
        case Decision.AUCTION:
            plant = _favourite(view, seat)
            if plant and view.catalogue.plants[plant].output > _income_given_up(view, seat):
                return Auction(plant, view.lowest_bid(plant))
        case Decision.BID if view.bidding:
            lot, bid = view.bidding.lot, view.bidding.bid
            limit = min(view.own_cash(seat), number_of(lot) + MOST_ABOVE_NUMBER)
            if lot == _favourite(view, seat) and bid < limit:
                return Bid(bid + 1)
            return Pass()
        case Decision.BUY:
            return best_basket(view, seat).move
    return robot.decide(view, seat)


def _favourite(view: View, seat: Seat) -> int | None:
    """The affordable plant with the highest income."""
    plants = view.catalogue.plants
    return max(view.affordable(seat), key=lambda plant: plants[plant].output, default=None)


def _income_given_up(view: View, seat: Seat) -> int:
    """The income of the plant that a new one would replace."""
    owned = view.companies[seat].plants
    if len(owned) < view.plant_limit:
        return 0
    return min(view.catalogue.plants[plant].output for plant in owned)
