"""The normal Power Grid robot, which plays by rules of thumb. The same view always gives the same move."""

from collections.abc import Callable

from engine.position import decision_of
from engine.powergrid.moves import Move
from engine.powergrid.robot import cities, fuel, plants
from engine.powergrid.state import Decision, View
from engine.robots.strategies import bidding_up_to
from engine.types import Seat

_DECIDERS: dict[Decision, Callable[[View, Seat], Move]] = {
    Decision.PLACE: cities.place,
    Decision.AUCTION: plants.open_auction,
    Decision.BID: bidding_up_to(plants.limit),
    Decision.DISCARD: plants.discard,
    Decision.BUY: fuel.buy,
    Decision.BUILD: cities.build,
    Decision.POWER: fuel.power,
}


def decide(view: View, seat: Seat) -> Move:
    return _DECIDERS[decision_of(view, seat)](view, seat)
