"""Judging decisions, each from what its seat could see at the time.

Every decision gets one trial. Those that look worst or best are searched as the hard robot would search them. Then the
move and the best other are tried side by side in fresh states, so that the luck which picked them cannot also confirm
them. The effort is counted in moves played, so a record gets the same verdicts anywhere.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import zip_longest
from math import sqrt
from operator import itemgetter
from statistics import mean, stdev
from typing import Any, NamedTuple

from engine.bidding import Auction, Bid
from engine.game import AnyGame
from engine.review.turns import Turn
from engine.robots import search
from engine.robots.judge import CERTAIN
from engine.robots.reasons import ByTrialsAlone
from engine.robots.simulation import robot_move
from engine.robots.strategies import NORMAL
from engine.robots.trials import Trials
from engine.types import Seat

MOST_MISTAKES = 3
LEAST_LOSS = 0.03
"""The judge cannot be trusted with a smaller difference, however many trials agree on it."""
LEAST_GAIN = 0.01
STANDARD_ERRORS = 2.5
"""A difference must be this many times its own noise."""
WORST_EXAMINED = 8
BEST_EXAMINED = 3
"""How many of a seat's decisions are examined, of those that look worst and best after one trial."""
TRIALS = 24
FIRST_TRIALS = 8
"""A difference that is too small after so many trials gets no more."""


class Verdict(NamedTuple):
    """A move beside the best of the others."""

    turn: Turn
    other: Any
    lead: float
    """How much higher the chance to win is after the move that was made. Below 0, it was a mistake."""
    noise: float
    """The standard error of the lead."""

    @property
    def is_clear(self) -> bool:
        least = LEAST_GAIN if self.lead > 0 else LEAST_LOSS
        return abs(self.lead) >= max(least, STANDARD_ERRORS * self.noise)


class SeatVerdicts(NamedTuple):
    mistakes: list[Verdict]
    """The costliest first."""
    best: Verdict | None


@dataclass
class Examiner:
    game: AnyGame
    effort_left: int
    """How many more moves its trials may play."""

    def verdicts(self, turns: list[Turn], seats: Iterable[Seat]) -> list[SeatVerdicts]:
        """Each seat's verdicts. Where the effort does not last, early decisions and small leads go unexamined."""
        kept_back = self.effort_left // 2
        leads = []
        for turn in reversed(turns):
            if self.effort_left > kept_back and (lead := self._rough_lead(turn)) is not None:
                leads.append((lead, turn))
        leads.sort(key=itemgetter(0))
        queues = {seat: _turns_to_examine(self.game, [it for it in leads if it[1].seat == seat]) for seat in seats}
        clear: dict[Seat, list[Verdict]] = {seat: [] for seat in queues}
        for one_for_each_seat in zip_longest(*queues.values()):
            for turn in filter(None, one_for_each_seat):
                verdict = self._examine(turn) if self.effort_left > 0 else None
                if verdict and verdict.is_clear and self._has_reason(verdict):
                    clear[turn.seat].append(verdict)
        return [_mistakes_and_best(self.game, verdicts) for verdicts in clear.values()]

    def _compare(self, turn: Turn, other: Any) -> Verdict:
        trials = Trials(self.game, self.game.view(turn.before, turn.seat), turn.seat, series="verdict")
        verdict = compared(trials, turn, other, FIRST_TRIALS)
        if abs(verdict.lead) >= (LEAST_GAIN if verdict.lead > 0 else LEAST_LOSS / 2):
            verdict = compared(trials, turn, other, TRIALS)
        self.effort_left -= trials.moves_played
        return verdict

    def _has_reason(self, verdict: Verdict) -> bool:
        """A difference that no fact of the position explains is likely a quirk of the trials, and teaches nothing."""
        turn = verdict.turn
        better, worse = (turn.move, verdict.other) if verdict.lead > 0 else (verdict.other, turn.move)
        view = self.game.view(turn.before, turn.seat)
        return not isinstance(self.game.strategies.reason(view, turn.seat, better, worse), ByTrialsAlone)

    def _rough_lead(self, turn: Turn) -> float | None:
        """The move's lead over the best of the others in a single trial, if there are others."""
        view = self.game.view(turn.before, turn.seat)
        others = _others(turn, search.candidates(self.game, view, turn.seat))
        if not others:
            return None
        trials = Trials(self.game, view, turn.seat)
        lead = trials.mean(turn.move, 1).chance - max(trials.mean(other, 1).chance for other in others)
        self.effort_left -= trials.moves_played
        return lead / CERTAIN

    def _examine(self, turn: Turn) -> Verdict:
        view = self.game.view(turn.before, turn.seat)
        trials = Trials(self.game, view, turn.seat)
        ranked = search.ranked(self.game, view, turn.seat, trials, self.game.strategies.trial_count(view))
        self.effort_left -= trials.moves_played
        return self._compare(turn, _others(turn, ranked)[0])


def _others(turn: Turn, moves: list[Any]) -> list[Any]:
    return [move for move in moves if move != turn.move]


def compared(trials: Trials, turn: Turn, other: Any, count: int) -> Verdict:
    """The move that was made beside another, both tried in the same `count` states."""
    pairs = zip(trials.outcomes(turn.move, count), trials.outcomes(other, count), strict=True)
    leads = [(made.chance - instead.chance) / CERTAIN for made, instead in pairs]
    return Verdict(turn, other, mean(leads), stdev(leads) / sqrt(count))


def _turns_to_examine(game: AnyGame, leads: list[tuple[float, Turn]]) -> list[Turn]:
    """One seat's turns to examine, the most telling first."""
    worst = [turn for lead, turn in leads if lead < -LEAST_LOSS / 2][:WORST_EXAMINED]
    best = [turn for lead, turn in reversed(leads) if lead > LEAST_GAIN and _may_be_best(game, turn)]
    return [*worst[:MOST_MISTAKES], *best[:1], *worst[MOST_MISTAKES:], *best[1:BEST_EXAMINED]]


def _may_be_best(game: AnyGame, turn: Turn) -> bool:
    """Whether a move could be a seat's best: it goes for a lot, or is not what a rule of thumb would do."""
    return isinstance(turn.move, Auction | Bid) or turn.move != robot_move(game, turn.before, turn.seat, NORMAL)


def _mistakes_and_best(game: AnyGame, verdicts: list[Verdict]) -> SeatVerdicts:
    verdicts = sorted(verdicts, key=lambda verdict: verdict.lead)
    mistakes: list[Verdict] = []
    for verdict in verdicts:
        if verdict.lead < 0 and not any(_make_the_same_point(verdict, worse) for worse in mistakes):
            mistakes.append(verdict)
    good = [it for it in verdicts if it.lead > 0 and _may_be_best(game, it.turn)]
    good = [it for it in good if not any(_make_the_same_point(it, mistake) for mistake in mistakes)]
    return SeatVerdicts(mistakes[:MOST_MISTAKES], good[-1] if good else None)


def _make_the_same_point(verdict: Verdict, other: Verdict) -> bool:
    """Whether two verdicts are about one auction, or would have the same thing done in one phase."""
    if verdict.turn.before.round_and_phase != other.turn.before.round_and_phase:
        return False
    lot = _lot(verdict.turn)
    return (lot is not None and lot == _lot(other.turn)) or verdict.other == other.other


def _lot(turn: Turn) -> int | None:
    auction = turn.move if isinstance(turn.move, Auction) else turn.before.bidding
    return auction.lot if auction else None
