"""Trying a move out: it is played on to the next round in a few imagined states, and what comes of it is judged."""

from random import Random
from typing import Any, NamedTuple

from engine.bidding import Bidding
from engine.frozen import replace
from engine.game import AnyGame
from engine.position import Position
from engine.robots.judge import final_chances, final_worths
from engine.robots.strategies import Scenario
from engine.types import Result, Seat


class Outcome(NamedTuple):
    """What trials came to for their seat, out of `CERTAIN`."""

    worth: int
    """What the hard robot strives for: mostly the win, and partly a good score."""
    chance: int
    """The chance to win among equal players."""
    final_share: int | None = None
    """The seat's share of the win, if the game ended in the very round of the move."""


class Trials:
    """The imagined states for one decision. Every move is tried in the same ones, so that luck does not decide.

    Their chance is seeded by the view, so the same view gives the same outcomes. Another `series` gives other states.
    In every second one the rivals gang up on the seat.
    """

    def __init__(self, game: AnyGame, view: Position, seat: Seat, series: str = "") -> None:
        self.moves_played = 0
        """The effort so far."""
        self._game = game
        self._view = view
        self._seat = seat
        self._judged_round = view.round + (2 if game.strategies.is_late(view) else 1)
        self._random = Random(f"{view.round_and_phase} {seat} {view.cash} {view.offer}{series}")
        self._states: list[Position] = []
        self._scenarios: list[Scenario] = []
        self._outcomes: dict[tuple[Any, Bidding | None], list[Outcome]] = {}

    def state(self, index: int) -> Position:
        while len(self._states) <= index:
            self._states.append(self._game.strategies.imagine(self._view, self._random))
            is_ganged_up_on = (len(self._states) + self._view.round) % 2 == 0
            target = self._seat if is_ganged_up_on else None
            self._scenarios.append(Scenario(self._random.getrandbits(32), self._view.round, target))
        return self._states[index]

    def outcomes(self, move: Any, count: int, bidding: Bidding | None = None) -> list[Outcome]:
        """What comes of a move in the first `count` states. A given `bidding` takes the place of the running one."""
        known = self._outcomes.setdefault((move, bidding), [])
        for index in range(len(known), count):
            state = self.state(index)
            if bidding:
                state = replace(state, bidding=bidding)
            known.append(self._outcome(state, move, self._scenarios[index]))
        return known[:count]

    def mean(self, move: Any, count: int, bidding: Bidding | None = None) -> Outcome:
        outcomes = self.outcomes(move, count, bidding)
        return Outcome(sum(it.worth for it in outcomes) // count, sum(it.chance for it in outcomes) // count)

    def _outcome(self, state: Any, move: Any, scenario: Scenario) -> Outcome:
        game, strategies, seat = self._game, self._game.strategies, self._seat
        state, _ = game.apply(state, state.turn, move)
        while state.round < self._judged_round and state.turn is not None:
            state, _ = game.apply(state, state.turn, _expected_move(game, state, scenario))
            self.moves_played += 1
        if result := game.result(state):
            return self._final_outcome(result, is_this_round=state.round == self._view.round)
        scores = strategies.judge.scores(strategies.features(state))
        chances = strategies.judge.chances(scores, strategies.rounds_left(state))
        return Outcome(strategies.judge.worths(scores)[seat], chances[seat])

    def _final_outcome(self, result: Result, is_this_round: bool) -> Outcome:
        """With an auction still to come, people will not play as the trial did, so a narrow win is no certainty."""
        worth = final_worths(result, self._game.strategies.close_score)[self._seat]
        if not is_this_round:
            return Outcome(worth, worth)
        share = final_chances(result)[self._seat]
        return Outcome(worth, worth if self._view.phase == "auction" else share, share)


def _expected_move(game: AnyGame, state: Any, scenario: Scenario) -> Any:
    seat = state.turn
    if not game.has_choice(state, seat):
        return game.least_move(state)
    return game.cheapen(state, seat, game.strategies.expected_move(game.view(state, seat), seat, scenario))
