"""One seat's part of a review, in words. The chat and the board page both show it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from bot.documents.log import Source
from bot.documents.table import Table
from bot.games import PRESENTERS
from bot.games.coach import decision_lines, points
from bot.games.presenter import Narrator
from bot.outbox.narrators import narrator_of
from bot.outbox.result_post import chances_scene
from bot.outbox.story import heading
from bot.tables.history import Moment
from bot.text import Line, Translator
from engine.registry import GAMES
from engine.types import Seat
from render.chances import Chances
from render.scene import Scene

BEST = "★"


class ReviewedMove(NamedTuple):
    """A decision that the review has found."""

    sign: str
    """A mistake's number, or `BEST`."""
    entry: int
    other: str
    """The best of the other moves, as a record writes it."""
    heading: Line
    change: str
    """What it did to the chance to win, in points with their sign."""
    lines: list[Line]
    narrator: Narrator[Any]
    """The position, as its player saw it."""


def reviewed_moves(say: Translator, table: Table, seat: Seat, moments: Sequence[Moment]) -> list[ReviewedMove]:
    assert table.review
    presenter = PRESENTERS[table.game]
    found = []
    for number, decision in enumerate(table.review.decisions.get(seat, []), 1):
        moment = moments[decision.entry]
        is_mistake = decision.lead < 0
        state, entry = moment.before, moment.entry
        assert entry.do
        narrator = narrator_of(say, GAMES[table.game].view(state, seat), table.players)
        is_planned = entry.source is Source.PLAN
        found.append(
            ReviewedMove(
                sign=str(number) if is_mistake else BEST,
                entry=decision.entry,
                other=decision.other,
                heading=heading(say, presenter, state.round, state.phase),
                change=f"{points(decision.lead):+}".replace("-", "\N{MINUS SIGN}"),
                lines=decision_lines(presenter, narrator, state, (entry.do, decision.other), is_mistake, is_planned),
                narrator=narrator,
            )
        )
    return found


def own_chances(
    narrator: Narrator[Any], table: Table, seat: Seat | None, own: Sequence[ReviewedMove]
) -> Scene[Chances]:
    """The picture of the chances, with a seat's decisions marked on its line."""
    assert table.review
    scene = chances_scene(narrator, table.review)
    marks = tuple((move.narrator.view.round, move.sign) for move in own)
    return replace(scene, view=scene.view._replace(own=seat, marks=marks))
