"""The hard robot's move as a hint: with the move that came second, and by how much."""

from typing import Any, NamedTuple

from engine.bidding import Bid, Pass
from engine.game import AnyGame
from engine.position import Position
from engine.robots import limits, search
from engine.robots.judge import CERTAIN
from engine.robots.trials import Trials
from engine.types import Seat

DECIDED = CERTAIN // 50
"""A game is as good as lost with a chance below this, and as good as won within this of certain."""


class Advice(NamedTuple):
    move: Any
    runner_up: Any = None
    """`None` if nothing else is worth a look."""
    margin: float | None = None
    """How much higher the chance to win is than after the runner-up. `None` if the game is as good as decided.

    It is below 0 only for a pass that the robot makes so that nobody can drive its prices up.
    """
    limit: int | None = None
    """How high the robot would go, if the move is a bid."""


def advise(game: AnyGame, view: Position, seat: Seat) -> Advice:
    if view.bidding:
        return _in_auction(game, view, seat, Bid(view.bidding.bid + 1))
    trials, count = Trials(game, view, seat), game.strategies.trial_count(view)
    move, *others = search.ranked(game, view, seat, trials, count)
    state = trials.state(0)
    different = (other for other in others if _words(game, state, other) != _words(game, state, move))
    runner_up = next(different, game.least_move(state))
    if runner_up == move:
        return Advice(move)
    chances = [trials.mean(it, count).chance for it in (move, runner_up)]
    is_decided = max(chances) < DECIDED or min(chances) > CERTAIN - DECIDED
    return Advice(move, runner_up, None if is_decided else _margin(chances[0] - chances[1]))


def _in_auction(game: AnyGame, view: Position, seat: Seat, bid: Bid) -> Advice:
    assert view.bidding
    if bid.amount > (view.highest_bid(seat) or 0) or view.why_barred(seat, view.bidding.lot):
        return Advice(Pass())
    limit = limits.limit(game, view, seat)
    gain = limits.Contest(game, view, seat).stakes(bid.amount).chance
    if bid.amount <= limit:
        return Advice(bid, Pass(), _margin(gain), limit)
    return Advice(Pass(), bid, -gain / CERTAIN)


def _words(game: AnyGame, state: Position, move: Any) -> list[str]:
    """The words of a move. They are sorted, since the same cities in another order are no other move."""
    return sorted(game.write_move(state, move).replace(",", "").split())


def _margin(lead: int) -> float:
    """The robot also strives for a good score, so in a close call its move may have the lower chance."""
    return max(0, lead) / CERTAIN
