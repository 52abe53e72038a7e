"""Which turn-order tile a Factory Manager robot wants, and for how many workers."""

from engine.bidding import Auction
from engine.factory.moves import Move
from engine.factory.robot.variation import Variation
from engine.factory.robot.worth import workers_worth
from engine.factory.state import View
from engine.types import Seat

FIRST_CHOICE = 9.0
"""What it is worth to shop first rather than last, in Elektro."""
FIRST_CHOICE_BASE = 0.3
FIRST_CHOICE_GROWTH = 0.33
"""That worth is scaled by the base, and by this much more for each round."""


def worth(view: View, seat: Seat, tile: int, variation: Variation) -> float:
    """What a turn-order tile is worth in Elektro, for shopping early and for its discount."""
    taken = [factory.turn_tile for other, factory in enumerate(view.factories) if other not in view.waiting]
    this_round = [*view.turn_tiles, *taken]
    earliness = sum(other > tile for other in this_round) / (len(this_round) - 1)
    scale = FIRST_CHOICE_BASE + FIRST_CHOICE_GROWTH * view.round
    purchases = min(view.available(seat), 1 + view.round)
    return earliness * FIRST_CHOICE * scale * variation.eagerness + view.setup.tiles.discounts[tile] * purchases


def open_auction(view: View, seat: Seat, variation: Variation) -> Move:
    return Auction(max(view.offer, key=lambda tile: worth(view, seat, tile, variation)), 0)


def limit(view: View, seat: Seat, tile: int, variation: Variation) -> int:
    """The most workers that are worth less than the tile's lead over the others on offer."""
    others = [worth(view, seat, other, variation) for other in view.offer if other != tile]
    if not others:
        return 0
    lead = worth(view, seat, tile, variation) - sum(others) / len(others)
    figures = view.setup.figures
    available = view.available(seat)

    def cost(bid: int) -> float:
        return workers_worth(figures, available, view.round) - workers_worth(figures, available - bid, view.round)

    return max((bid for bid in range(available) if cost(bid) < lead), default=0)
