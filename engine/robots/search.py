"""The hard robot. It plays each choice on to the next round in a few imagined states, and judges what comes of it.

Its effort is a count of those trials, and its chance is seeded by the view, so the same view gives the same move.
"""

from bisect import bisect_left
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random
from typing import Any

from engine.bidding import Bid, Bidding, Pass
from engine.frozen import replace
from engine.game import AnyGame
from engine.position import Position
from engine.robots.judge import final_chances
from engine.types import Seat

MOST_PUSH = 3
"""How far beyond its own limit it bids, to make a keener rival pay."""
WIDEST_RANGE = 63
"""Above the lowest bid. It bounds the trials for a limit."""


class Trials:
    """Every choice is tried in the same states, so that luck does not decide between them."""

    def __init__(self, game: AnyGame, view: Position, seat: Seat) -> None:
        self._game, self._seat, strategies = game, seat, game.strategies
        random = Random(f"{view.round_and_phase} {seat} {view.cash} {view.offer}")
        self._until = view.round + 1 + strategies.is_late(view)
        deals = strategies.deals * 4 // max(4, len(view.order)) // (1 if view.phase == "auction" else 2)
        self.states = [strategies.imagine(view, random) for _ in range(max(1, deals))]

    def chance(self, *moves: Any, bidding: Bidding | None = None) -> int:
        """Of winning, after these moves by whoever is to move."""
        game, total = self._game, 0
        for state in self.states:
            state = replace(state, bidding=bidding) if bidding else state
            for move in moves:
                state, _ = game.apply(state, state.turn, move)
            while state.round < self._until and state.turn is not None:
                state, _ = game.apply(state, state.turn, usual_move(game, state))
            result, strategies = game.result(state), game.strategies
            chances = (
                final_chances(result, strategies.close_score)
                if result
                else strategies.judge.chances(strategies.features(state))
            )
            total += chances[self._seat]
        return total


def usual_move(game: AnyGame, state: Any) -> Any:
    seat = state.turn
    if not game.has_choice(state, seat):
        return game.least_move(state)
    return game.cheapen(state, seat, game.strategies.normal(game.view(state, seat), seat))


def decide(game: AnyGame, view: Position, seat: Seat) -> Any:
    if view.bidding:
        return Bid(view.bidding.bid + 1) if view.bidding.bid < limit(game, view, seat) else Pass()
    moves = [
        game.cheapen(view, seat, move)
        for move in (game.strategies.normal(view, seat), *game.strategies.candidates(view, seat))
    ]
    moves = list(dict.fromkeys(moves))
    return max(moves, key=Trials(game, view, seat).chance) if moves[1:] else moves[0]


@dataclass(frozen=True)
class _Lot:
    """An auction as it was before the bids, so that one answer serves them all."""

    key: str
    game: AnyGame = field(compare=False)
    view: Position = field(compare=False)


def limit(game: AnyGame, view: Position, seat: Seat) -> int:
    """The highest bid in the running auction."""
    assert view.bidding
    lot, leader = view.bidding.lot, view.bidding.leader
    others = (other for other in view.waiting if other not in (seat, leader))
    view = replace(view, bidding=Bidding(lot, view.lowest_bid(lot), leader, (seat, *others)))
    return _limit(_Lot(repr(view), game, view))


@lru_cache(maxsize=256)
def _limit(lot: _Lot) -> int:
    """The price up to which winning beats passing, and a little more while a rival would still raise."""
    game, view, bidding = lot.game, lot.view, lot.view.bidding
    assert bidding
    seat = bidding.rivals[0]
    if not game.strategies.is_wanted(view, seat, bidding.lot):
        return bidding.bid
    trials = Trials(game, view, seat)
    passing, most = trials.chance(Pass()), min(view.highest_bid(seat) or 0, bidding.bid + WIDEST_RANGE)

    def is_too_dear(price: int) -> bool:
        return trials.chance(Bid(price), Pass(), bidding=replace(bidding, rivals=(seat,))) < passing

    def rival_would_raise(price: int) -> bool:
        state = replace(trials.states[0], bidding=Bidding(bidding.lot, price, seat, (bidding.leader,)))
        return isinstance(usual_move(game, state), Bid)

    prices = range(bidding.bid + 1, most + 1)
    if not prices or is_too_dear(prices[0]):
        return bidding.bid
    own = prices[bisect_left(prices, True, 1, key=is_too_dear) - 1]
    pushes = range(own + 1, min(most, own + MOST_PUSH) + 1)
    return max((price for price in pushes if rival_would_raise(price + (price - own))), default=own)
