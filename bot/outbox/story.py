"""A table's latest moves in words, under the headings of their phases."""

from collections.abc import Sequence
from itertools import chain, groupby
from typing import Any, NamedTuple

from bot.documents.story import ToldMove
from bot.games.presenter import AnyPresenter, Narrator
from bot.text import Bold, Line, Translator, count_fitting, line
from engine.bidding import Dropped, Raised
from engine.position import Forced


def heading(say: Translator, presenter: AnyPresenter, round_number: int, phase: str) -> Line:
    words = say("Round {round} · {phase}", round=round_number, phase=presenter.phase_name(say.t, phase))
    return line(Bold(str(words)))


class ToldPhase(NamedTuple):
    heading: Line
    events: list[Any]

    def lines(self, presenter: AnyPresenter, narrator: Narrator[Any]) -> list[Line]:
        return [self.heading, *presenter.narrate(narrator, self.events)]

    def headlines(self, presenter: AnyPresenter, narrator: Narrator[Any]) -> list[Line]:
        events = [event for event in self.events if isinstance(event, presenter.headlines)]
        return ToldPhase(self.heading, events).lines(presenter, narrator) if events else []


class ToldStory(NamedTuple):
    lines: list[Line]
    is_whole: bool


def phases_of(presenter: AnyPresenter, say: Translator, moves: Sequence[ToldMove]) -> list[ToldPhase]:
    phases = []
    for (round_number, phase), phase_moves in groupby(moves, lambda move: (move.round, move.phase)):
        events = [presenter.game.events.load(event) for move in phase_moves for event in move.events]
        phases.append(ToldPhase(heading(say, presenter, round_number, phase), events))
    return phases


def told(presenter: AnyPresenter, narrator: Narrator[Any], phases: Sequence[ToldPhase], limit: int) -> ToldStory:
    """The phases in a text of at most this length. To fit, they shrink to their headlines, the oldest first."""
    blocks = [phase.lines(presenter, narrator) for phase in phases]
    lines = whole = list(chain(*blocks))
    for index, phase in enumerate(phases[:-1]):
        if count_fitting(lines, limit) == len(lines):
            break
        blocks[index] = phase.headlines(presenter, narrator)
        lines = list(chain(*blocks))
    shown = last_lines(lines, limit)
    return ToldStory(shown, is_whole=shown == whole)


def without_running_auction(presenter: AnyPresenter, moves: Sequence[ToldMove]) -> Sequence[ToldMove]:
    """The moves before the one that opened the auction at their end. Its prompt says how that stands."""
    for index in reversed(range(len(moves))):
        events = map(presenter.game.events.load, moves[index].events)
        if not all(isinstance(event, Raised | Dropped | Forced) for event in events):
            return moves[:index]
    return []


def last_lines(lines: Sequence[Line], limit: int) -> list[Line]:
    """As many of the last lines as make a text of at most this length."""
    return list(lines[len(lines) - count_fitting(lines[::-1], limit) :])
