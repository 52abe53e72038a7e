"""The log on the board page. Its latest phases come from the table's story, and only the rest needs a replay."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any, NamedTuple

from bot.games.presenter import Narrator
from bot.outbox.story import heading
from bot.page.context import PageContext, changing
from bot.screens import Chapter, LogLine
from bot.tables.history import Moment
from bot.text import Line, Quoted


class PastMove(NamedTuple):
    place: int
    """Its place in the log."""
    round: int
    phase: str
    events: Sequence[Any]


def latest_moves(context: PageContext) -> list[PastMove]:
    load = context.play.game.events.load
    return [PastMove(it.index, it.round, it.phase, list(map(load, it.events))) for it in context.table.story.moves]


def moves_of(moments: Sequence[Moment]) -> list[PastMove]:
    return [PastMove(it.index, it.before.round, it.before.phase, it.events) for it in moments if it.entry.is_move]


def chapters(context: PageContext, narrator: Narrator[Any], moves: Sequence[PastMove]) -> list[Chapter]:
    """The newest phase comes first, and so does its newest line."""
    found = []
    for (number, phase), group in groupby(moves, lambda move: (move.round, move.phase)):
        its_moves = list(group)
        lines = context.presenter.narrate(narrator, [event for move in its_moves for event in move.events])
        title = changing(
            heading(context.say, context.presenter, number, phase), move=its_moves[-1].place + 1, card=None
        )
        if lines:
            found.append(Chapter(title, [_with_badge(narrator, it) for it in reversed(lines) if it.spans]))
    return found[::-1]


def _with_badge(narrator: Narrator[Any], told: Line) -> LogLine:
    """A line gets the mark of the first player that it names."""
    named = [span.text for span in told.spans if isinstance(span, Quoted) and span.text in narrator.names]
    return LogLine(str(told), narrator.scene.badge(narrator.names.index(named[0])) if named else None)
