"""Which turn-order tile a robot wants, and for how many workers."""

from functools import partial

from engine.bidding import Auction
from engine.factory.moves import Move
from engine.factory.robot.worth import workers_worth
from engine.factory.state import View
from engine.types import Seat

FIRST_CHOICE = 15.0
"""What it is worth to shop first rather than last, in Elektro."""


def worth(view: View, seat: Seat, tile: int) -> float:
    others = [*view.turn_tiles, *(it.turn_tile for other, it in enumerate(view.factories) if other not in view.waiting)]
    earliness = sum(other > tile for other in others) / (len(others) - 1)
    purchases = min(view.available(seat), 1 + view.round)
    return earliness * FIRST_CHOICE * (0.6 + 0.2 * view.round) + view.setup.tiles.discounts[tile] * purchases


def open_auction(view: View, seat: Seat) -> Move:
    return Auction(max(view.offer, key=partial(worth, view, seat)), 0)


def limit(view: View, seat: Seat, tile: int) -> int:
    """As many workers as are worth less than the tile's lead over the others."""
    others, available = [worth(view, seat, it) for it in view.offer if it != tile], view.available(seat)
    lead = worth(view, seat, tile) - sum(others) / len(others) if others else 0
    now = workers_worth(view.setup.figures, available, view.round)
    return max(
        (
            bid
            for bid in range(available)
            if now - workers_worth(view.setup.figures, available - bid, view.round) < lead
        ),
        default=0,
    )
