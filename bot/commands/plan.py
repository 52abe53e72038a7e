"""`/plan`: giving, seeing and withdrawing orders. A plan is shown only where nobody else can read it."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.actions import Action, GiveOrder, MakeMove, RunCommand, ShowPage, ShowPlanPage
from bot.chat import Reply, ReplyKind, Suggestion
from bot.commands.context import Command, CommandError, Context, receipt
from bot.commands.corrections import corrected_command
from bot.commands.moves import explain_refusal, move_error
from bot.commands.private_links import link_button
from bot.documents.table import Stage
from bot.games.panels import suggestions
from bot.games.presenter import AnyPresenter, Choice, Narrator
from bot.outbox.buttons import keyboard, one_button
from bot.tables import turns
from bot.text import N_, Line, paragraphs
from engine.refusals import Refusal
from engine.types import Seat

PAGES_DEEP = 3
"""How many pages deep the orders lie that are offered as completions."""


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


async def _give_order(context: Context, text: str, kind: ReplyKind) -> Reply:
    play, seat = context.play, context.own_seat
    written_at = context.written_at if context.is_typed else math.inf  # a button names its round and its lot
    try:
        changed = turns.read_orders(play, seat, text, written_at)
    except Refusal as refusal:
        buttons = corrected_command(context, "plan", text, refusal)
        raise CommandError(*explain_refusal(context, seat, refusal).lines, buttons=buttons) from None
    moves_before = play.table.log_length
    play.change_plan(seat, changed)
    is_played = play.table.log_length > moves_before
    await play.save()
    noted = context.say("It was your turn, so that order is played.") if is_played else context.say("Noted.")
    if not play.table.is_live:  # the order has ended the game
        return receipt(noted)
    return _show(context, kind=kind, opening=[noted])


def _show(context: Context, page: str = "", kind: ReplyKind = ReplyKind.ANSWER, opening: Sequence[Line] = ()) -> Reply:
    say, play, seat = context.say, context.play, context.own_seat
    if not context.request.private:
        lines = [*opening, say("Plans are secret, so they are made in our private chat. Without one, just play live.")]
        return Reply(lines, private_link=link_button(context, say("Open my plan"), "plan"))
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


def _complete(context: Context, typed: str) -> list[Suggestion]:
    """The orders that the buttons of a plan's pages would give, after those that are already typed."""
    table, seat = context.table_or_none, context.viewer if context.table_or_none else None
    if table is None or table.stage is not Stage.PLAYING or seat is None:
        return []
    presenter, narrator, plan = context.presenter, context.narrator(seat), context.play.plan(seat)
    orders = {}
    pages = [""]
    for _ in range(PAGES_DEEP):
        choices = [choice for page in pages for choice in _choices_on(presenter, narrator, seat, plan, page)]
        pages = [it.action.page for it in choices if isinstance(it.action, ShowPage) and it.action.page]
        for choice in choices:
            if isinstance(choice.action, MakeMove):
                orders[f"plan {presenter.expand_code(narrator.view, choice.action.code)}"] = choice.label
    earlier, semicolon, last = typed.rpartition(";")
    start = f"{earlier}; " if semicolon else ""
    return [Suggestion(start + it.label, start + it.text) for it in suggestions(context.say, orders, last)]


def _choices_on(presenter: AnyPresenter, narrator: Narrator[Any], seat: Seat, plan: Any, page: str) -> list[Choice]:
    try:
        return [choice for row in presenter.plan_panel(narrator, seat, plan, page).rows for choice in row]
    except Refusal:
        return []


COMMAND = Command(
    "plan",
    N_("Leave secret orders for this round"),
    _plan,
    ("orders", N_("Such as: auction 25 max 31; buy enough max 20; build cheapest 2 keep 10; or clear")),
    complete=_complete,
)
