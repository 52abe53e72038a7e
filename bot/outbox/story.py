"""A table's latest moves in words, under the headings of their phases."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from bot.documents.story import ToldMove
from bot.games.presenter import AnyPresenter, Narrator
from bot.text import Bold, Line, Translator, count_fitting, line
from engine.bidding import Dropped, Raised
from engine.position import Forced


def heading(say: Translator, presenter: AnyPresenter, round_number: int, phase: str) -> Line:
    words = say("Round {round} · {phase}", round=round_number, phase=presenter.phase_name(say.t, phase))
    return line(Bold(str(words)))


def story_lines(presenter: AnyPresenter, narrator: Narrator[Any], moves: Sequence[ToldMove]) -> list[Line]:
    lines = []
    for (round_number, phase), phase_moves in groupby(moves, lambda move: (move.round, move.phase)):
        events = [presenter.game.events.load(event) for move in phase_moves for event in move.events]
        lines += [heading(narrator.say, presenter, round_number, phase), *presenter.narrate(narrator, events)]
    return lines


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
