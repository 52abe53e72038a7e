"""The hard robot. It tries out the moves that are worth a look, and makes the one that does best.

Its effort is a count of trials, never a time, so the same view gives the same move anywhere.
"""

from typing import Any

from engine.bidding import Bid, Pass
from engine.game import AnyGame
from engine.position import Position
from engine.robots.judge import CERTAIN
from engine.robots.limits import limit
from engine.robots.trials import Trials
from engine.types import Seat

FIRST_TRIALS_DIVISOR = 3
FEWEST_TRIALS = 2
"""Every move gets the full count of trials divided by the divisor, and at least so many."""
FINALISTS = 2
"""How many moves get the full count, at least."""
PATIENT_ROUNDS = 30
"""After so many rounds the robot ends even a game that it loses, since the leader may be unable to."""


def decide(game: AnyGame, view: Position, seat: Seat) -> Any:
    if view.bidding:
        return Bid(view.bidding.bid + 1) if view.bidding.bid < limit(game, view, seat) else Pass()
    return ranked(game, view, seat, Trials(game, view, seat), game.strategies.trial_count(view))[0]


def candidates(game: AnyGame, view: Position, seat: Seat) -> list[Any]:
    """The different moves that are worth trying. The normal robot's comes first, unless an auction is running."""
    if view.bidding:
        return [Pass(), Bid(view.bidding.bid + 1)]
    moves = [game.strategies.normal(view, seat), *game.strategies.candidates(view, seat)]
    return list(dict.fromkeys(game.cheapen(view, seat, move) for move in moves))


def ranked(game: AnyGame, view: Position, seat: Seat, trials: Trials, count: int) -> list[Any]:
    """The candidates, the best first. The worse half drops out whenever the trials are doubled, up to `count`."""
    moves = candidates(game, view, seat)
    if len(moves) == 1:
        return moves

    def merit(move: Any, tried: int) -> tuple[bool, bool, int]:
        outcomes = trials.outcomes(move, tried)
        wins_now = all(it.final_share == CERTAIN for it in outcomes)
        is_patient = view.round <= PATIENT_ROUNDS
        gives_up = (
            is_patient and game.strategies.ends_game(view, seat, move) and not any(it.final_share for it in outcomes)
        )
        return wins_now, not gives_up, trials.mean(move, tried).worth

    tried = min(count, max(FEWEST_TRIALS, count // FIRST_TRIALS_DIVISOR))
    still_tried = len(moves)
    while True:
        moves[:still_tried] = sorted(moves[:still_tried], key=lambda move: merit(move, tried), reverse=True)
        if tried == count:
            return moves
        tried = min(count, 2 * tried)
        still_tried = max(FINALISTS, (still_tried + 1) // 2)
