"""`/plan`: giving, seeing and withdrawing orders. A plan is shown only where nobody else can read it."""

import math
from collections.abc import Sequence
from dataclasses import replace

from bot.actions import Action, GiveOrder, MakeMove, RunCommand, ShowPage, ShowPlanPage
from bot.chat import Button, Reply, ReplyKind
from bot.commands.context import Command, CommandError, Context, receipt
from bot.commands.moves import explain_refusal, move_error
from bot.documents.table import Table
from bot.games.presenter import Choice
from bot.outbox.buttons import keyboard, one_button
from bot.tables import turns
from bot.text import N_, Line, paragraphs
from engine.refusals import Refusal

LINK_PREFIX = "plan-"
"""The link from a group to a plan sends `/start` with this prefix and the table's id."""


async def _plan(context: Context, text: str) -> Reply:
    if text.lower() == "why":
        return _why(context)
    if not text or text.startswith("?"):  # buttons send `?fuel` to open that page
        return _show(context, page=text.removeprefix("?"))
    return await _give_order(context, text, ReplyKind.ANSWER)


async def handle_press(context: Context, action: ShowPlanPage | GiveOrder) -> Reply:
    if action.round != context.play.state.round:
        raise CommandError(context.say("Plans end with their round. /plan starts this round's."), kind=ReplyKind.STALE)
    if isinstance(action, ShowPlanPage):
        return _show(context, action.page, ReplyKind.PANEL)
    try:
        order = context.presenter.expand_code(context.narrator().view, action.code)
    except Refusal as refusal:
        raise move_error(context, context.own_seat, refusal) from None
    return await _give_order(context, order, ReplyKind.PANEL)


async def follow_link(context: Context, table_id: str) -> Reply:
    table = await context.change.find(Table, table_id)
    if table is None or table.seat_of(context.user.id) is None:
        raise CommandError(context.say("That link leads to a table at which you have no seat."))
    return _show(replace(context, tables=[table]))


async def _give_order(context: Context, text: str, kind: ReplyKind) -> Reply:
    play, seat = context.play, context.own_seat
    written_at = context.written_at if context.is_typed else math.inf  # a button names its round and its lot
    try:
        changed = turns.read_orders(play, seat, text, written_at)
    except Refusal as refusal:
        raise CommandError(*explain_refusal(context, seat, refusal).lines) from None
    play.change_plan(seat, changed)
    await play.save()
    noted = context.say("Noted.")
    if not play.table.is_live:  # the order has ended the game
        return receipt(noted)
    return _show(context, kind=kind, opening=[noted])


def _show(context: Context, page: str = "", kind: ReplyKind = ReplyKind.ANSWER, opening: Sequence[Line] = ()) -> Reply:
    say, play, seat = context.say, context.play, context.own_seat
    if not context.request.private:
        lines = [*opening, say("Plans are secret, so they are made in our private chat. Without one, just play live.")]
        return Reply(lines, private_link=Button(str(say("Open my plan")), f"{LINK_PREFIX}{play.table.id}"))
    try:
        panel = context.presenter.plan_panel(context.narrator(seat), seat, play.plan(seat), page)
    except Refusal as refusal:
        raise CommandError(*explain_refusal(context, seat, refusal).lines) from None
    rows = [
        [replace(choice, action=_for_plan(play.state.round, choice.action)) for choice in row] for row in panel.rows
    ]
    lines = paragraphs(opening, [] if page else _why_it_stopped(context), panel.lines)
    return Reply(lines, keyboard(rows, play.table.id), kind=kind, secret=True)


def _for_plan(round_number: int, action: Action) -> Action:
    """On a plan's page, a page is another page of the plan and a move is an order, both for this round only."""
    if isinstance(action, ShowPage):
        return ShowPlanPage(round_number, action.page)
    assert isinstance(action, MakeMove)
    return GiveOrder(round_number, action.code)


def _why_it_stopped(context: Context) -> list[Line]:
    """Why the asker's plan has stopped, if it has. Nothing changes while they are asked, so it is worked out anew."""
    seat = context.own_seat
    refusal = context.play.why_plan_stopped(seat) if context.table.ask_of(seat) else None
    if refusal is None:
        return []
    reason = context.presenter.refuse(context.narrator(seat), seat, refusal)
    return [context.say("Your plan did not run."), *reason.lines]


def _why(context: Context) -> Reply:
    say = context.say
    if not context.may_tell_secrets:
        button = one_button(Choice(say("Show me in private"), RunCommand("plan", "why")), context.table.id)
        return Reply([say("That is for your eyes only.")], button)
    return Reply(_why_it_stopped(context) or [say("No plan of yours has stopped.")], secret=True)


COMMAND = Command(
    "plan",
    N_("Leave secret orders for this round"),
    _plan,
    ("orders", N_("Such as: auction 25 max 31; buy enough max 20; build cheapest 2 keep 10; or clear")),
)
