"""The hard robot's move as a hint: with the move that came second, and by how much."""

from typing import Any, NamedTuple

from engine.bidding import Bid, Pass
from engine.game import AnyGame
from engine.position import Position
from engine.robots import limits, search
from engine.robots.judge import CERTAIN
from engine.robots.trials import Trials
from engine.types import Seat


class Advice(NamedTuple):
    move: Any
    runner_up: Any = None
    """`None` if nothing else is worth a look."""
    margin: float = 0
    """How much the chance to win is higher than after the runner-up."""
    limit: int | None = None
    """How high the robot would go, if the move is a bid."""


def advise(game: AnyGame, view: Position, seat: Seat) -> Advice:
    if view.bidding:
        return _in_auction(game, view, seat, Bid(view.bidding.bid + 1))
    trials, count = Trials(game, view, seat), game.strategies.trial_count(view)
    move, *others = search.ranked(game, view, seat, trials, count)
    if not others:
        return Advice(move)
    return Advice(move, others[0], _margin(trials.mean(move, count).chance - trials.mean(others[0], count).chance))


def _in_auction(game: AnyGame, view: Position, seat: Seat, bid: Bid) -> Advice:
    assert view.bidding
    if bid.amount > (view.highest_bid(seat) or 0) or view.bar(seat, view.bidding.lot):
        return Advice(Pass())
    limit = limits.limit(game, view, seat)
    gain = limits.Contest(game, view, seat).stakes(bid.amount).chance
    return Advice(bid, Pass(), _margin(gain), limit) if bid.amount <= limit else Advice(Pass(), bid, _margin(-gain))


def _margin(lead: int) -> float:
    """The robot also strives for a good score, so in a close call its move may have the lower chance."""
    return max(0, lead) / CERTAIN
