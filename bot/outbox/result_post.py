"""The posts that give a game's result."""

from collections.abc import Mapping
from typing import Any

from bot.actions import RunCommand
from bot.chat import Post
from bot.controls import Keyboard
from bot.documents.notices import AboutTable, AnimationNotice, ResultNotice
from bot.documents.review import GameReview
from bot.documents.table import Table
from bot.games import PRESENTERS
from bot.games.coach import estimate_note, turning_point
from bot.games.presenter import Choice, Narrator
from bot.outbox.buttons import keyboard, one_button, review_button
from bot.outbox.narrators import current_view, narrator_of, stored_view
from bot.outbox.remarks import mention
from bot.text import Line, Translator, joined, line, paragraphs
from bot.workers.drawing_pool import DrawingPool
from engine.types import Seat
from render.chances import CHANCES, Chances
from render.scene import Scene


def result_post(say: Translator, notice: ResultNotice, remarks: list[Line], drawing_pool: DrawingPool) -> Post:
    narrator = narrator_of(say, stored_view(notice.game, notice.view), notice.players)
    picture = drawing_pool.picture(PRESENTERS[notice.game].pictures["result"], narrator.scene)
    lines = paragraphs(remarks, result_lines(narrator, notice, notice.ratings))
    return Post(lines, buttons_after_game(say, notice.table, notice.game), [picture])


def animation_post(say: Translator, notice: AnimationNotice, drawing_pool: DrawingPool) -> Post:
    presenter = PRESENTERS[notice.game]
    assert presenter.animation
    narrator = narrator_of(say, stored_view(notice.game, notice.view), notice.players)
    return Post(pictures=[drawing_pool.picture(presenter.pictures[presenter.animation], narrator.scene)])


def review_opening(narrator: Narrator[Any], table: Table) -> Line:
    """The turning point of a game. In a position tried again, it may lie before anyone at this table had moved."""
    assert table.review
    if table.is_practice:
        return narrator.say("This was a position tried again.")
    return turning_point(narrator, table.review.chances)


def chances_post(say: Translator, table: Table, drawing_pool: DrawingPool) -> Post:
    assert table.review
    narrator = narrator_of(say, current_view(table, None), table.players)
    picture = drawing_pool.picture(CHANCES, chances_scene(narrator, table.review))
    lines = [joined([review_opening(narrator, table), estimate_note(say)])]
    return Post(lines, one_button(review_button(say), table.id), [picture])


def chances_scene(narrator: Narrator[Any], review: GameReview) -> Scene[Chances]:
    chart = Chances(tuple(map(tuple, review.chances)))
    return Scene(chart, narrator.names, narrator.say.t, colours=narrator.colours)


def result_lines(narrator: Narrator[Any], about: AboutTable, ratings: Mapping[Seat, tuple[int, int]]) -> list[Line]:
    say = narrator.say
    lines = PRESENTERS[about.game].result(narrator)
    changes = [
        say.noted(line(narrator.name(seat), f" {after}"), f"{after - before:+}")
        for seat, (before, after) in ratings.items()
    ]
    if changes:
        lines = paragraphs(lines, [say("Ratings: {changes}.", changes=say.listed(changes))])
    if people := [mention(player) for player in about.players if player.is_person]:
        lines = paragraphs(lines, [say("Thank you for playing, {players}.", players=say.all_of(people))])
    return lines


def buttons_after_game(say: Translator, table: str, game: str) -> Keyboard:
    rematch = Choice(say("Rematch"), RunCommand("rematch"), primary=True)
    others = [Choice(say("New game"), RunCommand("new", game)), Choice(say("Ranking"), RunCommand("stats", game))]
    return [*keyboard([[rematch, review_button(say)]], table), *keyboard([others])]
