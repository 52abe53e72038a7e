"""The log on the board page. Its latest phases come from the table's story, and only the rest needs a replay."""

from collections.abc import Iterator, Sequence
from itertools import chain, groupby
from typing import Any, NamedTuple

from bot.games.presenter import Narrator
from bot.outbox.story import heading
from bot.page.context import PageContext, changing, owned_seats, texts
from bot.screens import Chapter, LogLine
from bot.tables.history import Moment
from bot.text import Line, Quoted

LATEST_LINES = 2
MOVES_FOR_THE_LATEST = 40
"""How many of the last moves are worded to find the latest lines."""
NEWS_LINES_A_PLAYER = 2
"""In each phase."""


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
    """A chapter for each phase. The newest comes first, and so does its newest line."""
    found = []
    for last, lines in _told_by_phase(context, narrator, moves):
        title = heading(context.say, context.presenter, last.round, last.phase)
        to_its_end = changing(title, move=last.place + 1, card=None)
        found.append(Chapter(to_its_end, [_with_badge(narrator, it) for it in reversed(lines)]))
    return found[::-1]


def latest(context: PageContext, narrator: Narrator[Any], moves: Sequence[PastMove]) -> list[str]:
    return texts(_without_turn_order(context, narrator, moves[-MOVES_FOR_THE_LATEST:])[-LATEST_LINES:])


def news(context: PageContext, narrator: Narrator[Any], moves: Sequence[PastMove]) -> list[str]:
    """What has become of the visitor since their last press, such as an auction won or income paid.

    Between turns at a shared screen, that goes for everyone at it.
    """
    since = context.look.pressed_at
    if since is None or not context.table.is_live:
        return []
    names = list(map(narrator.name, owned_seats(context.table) if context.seat is None else [context.seat]))
    by_phase = []
    for _, its_moves in groupby((it for it in moves if it.place >= since), lambda move: (move.round, move.phase)):
        lines = _without_turn_order(context, narrator, list(its_moves))
        if about_them := [it for it in lines if any(name in it.spans for name in names)]:
            by_phase.append(about_them[-NEWS_LINES_A_PLAYER * len(names) :])
    return texts(chain.from_iterable(by_phase[-len(narrator.view.PHASES) :]))


def _told_by_phase(
    context: PageContext, narrator: Narrator[Any], moves: Sequence[PastMove]
) -> Iterator[tuple[PastMove, list[Line]]]:
    """Each phase's last move, with its lines."""
    for _, group in groupby(moves, lambda move: (move.round, move.phase)):
        its_moves = list(group)
        lines = context.presenter.narrate(narrator, [event for move in its_moves for event in move.events])
        if lines := [it for it in lines if it.spans]:
            yield its_moves[-1], lines


def _without_turn_order(context: PageContext, narrator: Narrator[Any], moves: Sequence[PastMove]) -> list[Line]:
    order = str(context.say.listed(map(narrator.name, narrator.view.order)))
    return [it for _, lines in _told_by_phase(context, narrator, moves) for it in lines if order not in str(it)]


def _with_badge(narrator: Narrator[Any], told: Line) -> LogLine:
    """A line with the badge of the first player that it names."""
    named = [span.text for span in told.spans if isinstance(span, Quoted) and span.text in narrator.names]
    return LogLine(str(told), narrator.scene.badge(narrator.names.index(named[0])) if named else None)
