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
"""How far beyond its own limit the robot bids, to make a keener rival pay."""
WIDEST_RANGE = 63
"""How far above the lowest bid a limit may lie. This bounds the trials that finding one takes."""
FULL_EFFORT_PLAYERS = 4
"""With more players than this a trial takes longer, so there are fewer."""


class Trials:
    """The imagined states for one decision. Every choice is tried in the same ones, so that luck does not decide."""

    def __init__(self, game: AnyGame, view: Position, seat: Seat) -> None:
        self._game = game
        self._seat = seat
        rounds_ahead = 2 if game.strategies.is_late(view) else 1
        self._judged_round = view.round + rounds_ahead
        random = Random(f"{view.round_and_phase} {seat} {view.cash} {view.offer}")
        self.states = [game.strategies.imagine(view, random) for _ in range(_deal_count(game, view))]

    def chance(self, *moves: Any, bidding: Bidding | None = None) -> int:
        """This seat's chance to win after these moves, summed over the states.

        Each move is made by whoever is to move. A given `bidding` takes the place of the running auction.
        """
        game = self._game
        total = 0
        for state in self.states:
            if bidding:
                state = replace(state, bidding=bidding)
            for move in moves:
                state, _ = game.apply(state, state.turn, move)
            while state.round < self._judged_round and state.turn is not None:
                state, _ = game.apply(state, state.turn, usual_move(game, state))
            total += _chances(game, state)[self._seat]
        return total


def _deal_count(game: AnyGame, view: Position) -> int:
    """How many states to imagine: fewer at a large table, and half as many outside the auction."""
    players = max(FULL_EFFORT_PLAYERS, len(view.order))
    deals = game.strategies.deals * FULL_EFFORT_PLAYERS // players
    if view.phase != "auction":
        deals //= 2
    return max(1, deals)


def _chances(game: AnyGame, state: Position) -> list[int]:
    """Each seat's chance to win, at the start of a round or at the end of the game."""
    strategies = game.strategies
    if result := game.result(state):
        return final_chances(result, strategies.close_score)
    return strategies.judge.chances(strategies.features(state))


def usual_move(game: AnyGame, state: Any) -> Any:
    """The normal robot's move for the seat whose turn it is."""
    seat = state.turn
    if not game.has_choice(state, seat):
        return game.least_move(state)
    return game.cheapen(state, seat, game.strategies.normal(game.view(state, seat), seat))


def decide(game: AnyGame, view: Position, seat: Seat) -> Any:
    """The hard robot's move. Where choices are equally good, the normal robot's is taken."""
    if view.bidding:
        return Bid(view.bidding.bid + 1) if view.bidding.bid < limit(game, view, seat) else Pass()
    choices = [game.strategies.normal(view, seat), *game.strategies.candidates(view, seat)]
    moves = list(dict.fromkeys(game.cheapen(view, seat, move) for move in choices))
    if len(moves) == 1:
        return moves[0]
    return max(moves, key=Trials(game, view, seat).chance)


@dataclass(frozen=True)
class _OpenedAuction:
    """An auction as it was before the bids. It is a cache key, so that one limit serves every bid."""

    key: str
    game: AnyGame = field(compare=False)
    view: Position = field(compare=False)


def limit(game: AnyGame, view: Position, seat: Seat) -> int:
    """The most that this seat will bid in the running auction."""
    assert view.bidding
    lot, leader = view.bidding.lot, view.bidding.leader
    others = (other for other in view.waiting if other not in (seat, leader))
    view = replace(view, bidding=Bidding(lot, view.lowest_bid(lot), leader, (seat, *others)))
    return _limit(_OpenedAuction(repr(view), game, view))


@lru_cache(maxsize=256)
def _limit(auction: _OpenedAuction) -> int:
    """The price up to which winning beats passing, and a little more while a rival would still raise."""
    game, view, bidding = auction.game, auction.view, auction.view.bidding
    assert bidding
    seat = bidding.rivals[0]
    if not game.strategies.is_wanted(view, seat, bidding.lot):
        return bidding.bid
    trials = Trials(game, view, seat)
    chance_by_passing = trials.chance(Pass())
    most = min(view.highest_bid(seat) or 0, bidding.bid + WIDEST_RANGE)

    def is_too_dear(price: int) -> bool:
        against_leader = replace(bidding, rivals=(seat,))
        return trials.chance(Bid(price), Pass(), bidding=against_leader) < chance_by_passing

    def rival_would_raise(price: int) -> bool:
        state = replace(trials.states[0], bidding=Bidding(bidding.lot, price, seat, (bidding.leader,)))
        return isinstance(usual_move(game, state), Bid)

    prices = range(bidding.bid + 1, most + 1)
    if not prices or is_too_dear(prices[0]):
        return bidding.bid
    first_too_dear = bisect_left(prices, True, lo=1, key=is_too_dear)
    worth = prices[first_too_dear - 1]
    # A push risks winning at a loss, so the rival must be keen enough to go twice as far.
    pushes = range(1, min(most - worth, MOST_PUSH) + 1)
    return worth + max((push for push in pushes if rival_would_raise(worth + 2 * push)), default=0)
