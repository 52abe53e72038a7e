"""Each seat's chance to win at the start of each round, from nothing but what had happened by then.

The judge sees only the position, and takes all seats to play alike. People do not, so each seat's skill is measured
too: by how its moves so far have done beside the normal robot's.
"""

from dataclasses import replace
from math import log
from typing import Any, NamedTuple

from engine.game import AnyGame
from engine.review.turns import PlayedGame, Turn, decisions
from engine.robots.judge import CERTAIN
from engine.robots.simulation import decide
from engine.robots.strategies import NORMAL
from engine.robots.trials import Trials

MOST_GAIN = 1.0
"""One move counts for no more than this, on the scale of the judge's scores."""
ROUNDS_OF_DOUBT = 2
"""A seat is taken to have played so many rounds like the normal robot, so that one round does not settle its skill."""
MOST_ROUNDS = 25
"""Later rounds are not measured, which bounds the work."""


class Standing(NamedTuple):
    """All that the chances at the start of a round are worked out from."""

    scores: list[float]
    rounds_left: float
    skills: list[float]


def chances_by_round(past: PlayedGame) -> list[list[float]]:
    judge = past.game.strategies.judge
    return [[chance / CERTAIN for chance in judge.chances(*standing)] for standing in standings(past)]


def standings(past: PlayedGame) -> list[Standing]:
    """The standing at the start of each round. Nothing tells the seats apart in the first."""
    strategies = past.game.strategies
    game = replace(past.game, strategies=replace(strategies, is_late=lambda view: False))
    starts: dict[int, Any] = {}
    for state in [*(turn.before for turn in past.turns), past.last_state]:
        starts.setdefault(state.round, state)
    turns = decisions(past)
    gains = [0.0] * len(past.last_state.order)
    opening = starts.pop(1)
    found = [Standing([0.0] * len(gains), strategies.rounds_left(opening), gains.copy())]
    for number, state in starts.items():
        rounds_played = number - 1
        for turn in turns:
            if turn.before.round == rounds_played and rounds_played <= MOST_ROUNDS:
                gains[turn.seat] += _gain_over_normal(game, turn)
        skills = [gain / (min(rounds_played, MOST_ROUNDS) + ROUNDS_OF_DOUBT) for gain in gains]
        scores = strategies.judge.scores(strategies.features(state))
        found.append(Standing(scores, strategies.rounds_left(state), skills))
    return found


def _gain_over_normal(game: AnyGame, turn: Turn) -> float:
    view = game.view(turn.before, turn.seat)
    usual = decide(game, NORMAL, view, turn.seat)
    if usual == turn.move:
        return 0
    trials = Trials(game, view, turn.seat, series="skill")
    gain = _log_odds(trials.mean(turn.move, 1).worth) - _log_odds(trials.mean(usual, 1).worth)
    return max(-MOST_GAIN, min(MOST_GAIN, gain))


def _log_odds(worth: int) -> float:
    return log((worth + 1) / (CERTAIN - worth + 1))
