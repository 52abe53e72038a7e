"""The post for a notice that format 1 left waiting: news and pictures, and then a question or the result."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from bot.chat import Post
from bot.documents.notices import Format1GameNotice
from bot.games import PRESENTERS
from bot.games.presenter import Narrator
from bot.outbox.buttons import keyboard, last_row, why_plan_stopped_button
from bot.outbox.narrators import narrator_of, stored_view
from bot.outbox.remarks import mention
from bot.outbox.result_post import buttons_after_game, result_lines
from bot.text import Line, Translator, paragraphs
from bot.workers.drawing_pool import DrawingPool


def format_1_post(
    say: Translator,
    notice: Format1GameNotice,
    remarks: list[Line],
    cancelled: Collection[int],
    drawing_pool: DrawingPool,
) -> tuple[Post, int | None]:
    """The post, and the ask that its buttons answer."""
    presenter = PRESENTERS[notice.game]
    narrator = narrator_of(say, stored_view(notice.game, notice.view), notice.players)
    pictures = [
        drawing_pool.picture(presenter.pictures[name], replace(narrator.scene, seen=seen))
        for name, seen in notice.pictures.items()
    ]
    if notice.only_pictures:
        return Post(pictures=() if notice.deferred else pictures), None
    story = paragraphs(remarks, presenter.narrate(narrator, list(map(presenter.game.events.load, notice.news))))
    if not notice.asking:
        lines = paragraphs(story, result_lines(narrator, notice, notice.ratings))
        return Post(lines, buttons_after_game(say, notice.table, notice.game), pictures), None
    ask = notice.asks[-1]
    if ask.id in cancelled:
        return Post(story, (), pictures), None
    panel = presenter.prompt(narrator, notice.asking, say.all_of(mention(notice.players[it]) for it in notice.asking))
    buttons = [
        *(why_plan_stopped_button(say, notice.table) if notice.stopped else ()),
        *keyboard(panel.rows, notice.table, ask.id),
        *last_row(say, notice.table, ask.id),
    ]
    lines = paragraphs(story, _invitations(narrator, notice), [presenter.heading(narrator), *panel.lines])
    return Post(lines, buttons, pictures), ask.id


def _invitations(narrator: Narrator[Any], notice: Format1GameNotice) -> list[Line]:
    offers = PRESENTERS[notice.game].invitations
    return [
        narrator.say.labelled(mention(notice.players[seat]), narrator.say(offers[what]))
        for seat, (what, is_mentioned) in notice.offers.items()
        if is_mentioned
    ]
