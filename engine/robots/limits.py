"""How high the hard robot bids.

At each price it compares winning the lot with letting the leader have it for one less. It stops well before the two
are equal, so a rival who knows its limit and drives it there still leaves it a gain.
"""

from dataclasses import dataclass, field
from functools import lru_cache

from engine.bidding import Bidding, Pass
from engine.frozen import replace
from engine.game import AnyGame
from engine.position import Position
from engine.robots.judge import CERTAIN
from engine.robots.trials import Outcome, Trials
from engine.types import Seat

GAIN_KEPT = 0.3
"""The share of a bargain that the robot keeps for itself, however hard it is pressed."""
LEAST_COST = CERTAIN // 2000
"""Each raise is taken to cost at least this much, so that the robot stops where nothing seems to matter."""
MOST_PRICES = 4
"""How many prices are tried, beyond the first raise."""


@dataclass(frozen=True)
class _OpenedAuction:
    """An auction as it was before the bids. It is a cache key, so that one set of trials serves every bid."""

    key: str
    seat: Seat
    game: AnyGame = field(compare=False)
    view: Position = field(compare=False)


@lru_cache(maxsize=16)
def _trials(auction: _OpenedAuction) -> Trials:
    return Trials(auction.game, auction.view, auction.seat)


class Contest:
    """The running auction, as a contest between one seat and the leader."""

    def __init__(self, game: AnyGame, view: Position, seat: Seat) -> None:
        assert view.bidding
        self._seat = seat
        self._lot = view.bidding.lot
        self._leader = view.bidding.leader
        opened = replace(view, bidding=Bidding(self._lot, view.lowest_bid(self._lot), seat, ()))
        self._trials = _trials(_OpenedAuction(repr(opened), seat, game, opened))
        self._count = max(1, game.strategies.trial_count(view) // 2)

    def stakes(self, price: int) -> Outcome:
        """How much better it is to win the lot at this price than to let the leader have it for one less."""
        highest_bids = [self._trials.state(index).highest_bid(self._leader) or 0 for index in range(self._count)]
        leaders_price = min(price - 1, *highest_bids)
        won = self._trials.mean(Pass(), self._count, Bidding(self._lot, price, self._seat, (self._leader,)))
        lost = self._trials.mean(Pass(), self._count, Bidding(self._lot, leaders_price, self._leader, (self._seat,)))
        return Outcome(won.worth - lost.worth, won.chance - lost.chance)


def limit(game: AnyGame, view: Position, seat: Seat) -> int:
    """The most that this seat will bid against the leader of the running auction."""
    assert view.bidding
    lot = view.bidding.lot
    lowest, most = view.lowest_bid(lot), min(view.highest_bid(seat) or 0, game.strategies.ceiling(view, seat, lot))
    if most <= lowest:
        return lowest
    contest = Contest(game, view, seat)

    def gain(price: int) -> int:
        return contest.stakes(price).worth - LEAST_COST * (price - lowest)

    price, stride = lowest + 1, game.strategies.bid_stride
    if gain(price) <= 0:
        return lowest
    kept = int(GAIN_KEPT * gain(price))
    for _ in range(MOST_PRICES):
        higher = min(most, price + stride)
        if gain(higher) < kept:
            return price + (higher - price) * (gain(price) - kept) // (gain(price) - gain(higher))
        price = higher
        stride += game.strategies.bid_stride // 2
    return price
