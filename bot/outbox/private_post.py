"""A private message about a table. With the board, the question and its buttons, it is a whole seat."""

from dataclasses import replace
from typing import Any

from bot.chat import Post
from bot.documents.notices import Direct
from bot.documents.table import OpenAsk, Stage, Table
from bot.games import PRESENTERS
from bot.games.presenter import Narrator
from bot.outbox.buttons import (
    call_buttons,
    keyboard,
    last_row,
    one_button,
    plan_it_button,
    review_button,
    what_is_asked_button,
    why_plan_stopped_button,
)
from bot.outbox.narrators import current_view, narrator_of
from bot.outbox.story import phases_of, told, without_running_auction
from bot.text import N_, Line, Link, Translator, length, line, paragraphs
from bot.workers.drawing_pool import DrawingPool
from engine.position import as_if_turn
from engine.types import Seat

LONGEST_TEXT = 1000
"""What fits under a picture on Telegram."""
LONGEST_RECAP = 450


def private_post(
    say: Translator,
    notice: Direct,
    link: Link,
    table: Table,
    user: str,
    drawing_pool: DrawingPool | None,
    has_page: bool,
) -> Post:
    """The message as the table stands now, or an empty one if it is overtaken. Without a pool it has no picture."""
    seat = table.seat_of(user)
    if seat is None or table.state is None or not table.players[seat].is_person:
        return Post()
    ask = table.ask_of(seat)
    if notice.is_result and table.stage is Stage.FINISHED:
        return _result(_narrator(say, table, seat), link, table, drawing_pool)
    if notice.invitation and table.stage is Stage.PLAYING and ask is None:
        return _invitation(_narrator(say, table, seat), link, table, notice.invitation)
    if notice.is_call and ask is None and table.call and seat in table.call.seats:
        return _call(_narrator(say, table, seat), link, table, drawing_pool, has_page)
    if ask and ask.id == notice.ask:
        return _question(say, notice, link, table, seat, ask, drawing_pool, has_page)
    return Post()


def _question(
    say: Translator,
    notice: Direct,
    link: Link,
    table: Table,
    seat: Seat,
    ask: OpenAsk,
    drawing_pool: DrawingPool | None,
    has_page: bool,
) -> Post:
    presenter = PRESENTERS[table.game]
    narrator = _narrator(say, table, seat)
    own_turn = replace(narrator, view=as_if_turn(narrator.view, seat))
    panel = presenter.prompt(own_turn, [seat], line(narrator.name(seat)))
    lessons = [presenter.lessons.text(say, narrator.view, name) for name in ask.lessons.get(seat, [])]
    opening = [_opening(say, notice, link)]
    rest = paragraphs([] if notice.is_reminder else lessons, panel.lines)
    room = LONGEST_TEXT - sum(length(str(it)) + 2 for it in [*opening, *rest])
    buttons = [
        *(why_plan_stopped_button(say, table.id) if notice.plan_stopped else ()),
        *keyboard(panel.rows, table.id, ask.id),
        *last_row(say, table.id, ask.id, has_page),
    ]
    return Post(
        paragraphs(opening, _story(narrator, table, min(room, LONGEST_RECAP)), rest),
        buttons,
        [drawing_pool.picture(presenter.pictures["board"], narrator.scene)] if drawing_pool else (),
        colour=narrator.scene.badge(seat).colour,
    )


def format_1_private_post(say: Translator, notice: Direct, link: Link) -> Post:
    """A notice of format 1 does not say which question it is about."""
    why = why_plan_stopped_button(say, notice.table) if notice.plan_stopped else ()
    return Post([_opening(say, notice, link)], [*one_button(what_is_asked_button(say), notice.table), *why])


def _narrator(say: Translator, table: Table, seat: Seat) -> Narrator[Any]:
    return narrator_of(say, current_view(table, seat), table.players)


def _opening(say: Translator, notice: Direct, link: Link) -> Line:
    message = N_("The table is still waiting for you: {link}") if notice.is_reminder else N_("It is your turn: {link}")
    return say(message, link=link)


def _story(narrator: Narrator[Any], table: Table, limit: int) -> list[Line]:
    presenter = PRESENTERS[table.game]
    moves = without_running_auction(presenter, table.story.moves) if narrator.view.bidding else table.story.moves
    return told(presenter, narrator, phases_of(presenter, narrator.say, moves), limit).lines


def _invitation(narrator: Narrator[Any], link: Link, table: Table, to_plan: str) -> Post:
    say = narrator.say
    offer = say(PRESENTERS[table.game].invitations[to_plan])
    lines = paragraphs(
        [say("You have won an auction: {link}", link=link)], _story(narrator, table, LONGEST_RECAP), [offer]
    )
    return Post(lines, one_button(plan_it_button(say, to_plan), table.id))


def _call(narrator: Narrator[Any], link: Link, table: Table, drawing_pool: DrawingPool | None, has_page: bool) -> Post:
    say, number = narrator.say, narrator.view.round
    opening = say("Round {round} begins: {link}", round=number, link=link)
    pictures = [drawing_pool.picture(PRESENTERS[table.game].pictures["board"], narrator.scene)] if drawing_pool else []
    lines = paragraphs([opening], _story(narrator, table, LONGEST_RECAP))
    return Post(lines, call_buttons(say, table.id, number, has_page), pictures)


def _result(narrator: Narrator[Any], link: Link, table: Table, drawing_pool: DrawingPool | None) -> Post:
    presenter = PRESENTERS[table.game]
    pictures = [drawing_pool.picture(presenter.pictures["result"], narrator.scene)] if drawing_pool else []
    buttons = one_button(review_button(narrator.say), table.id)
    return Post(paragraphs([line(link)], presenter.result(narrator)), buttons, pictures)
