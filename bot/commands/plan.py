"""`/plan`: leaving, seeing and withdrawing orders. A plan is shown only where nobody else can read it."""

from dataclasses import replace

from bot.actions import Action, GiveOrder, MakeMove, RunCommand, ShowPage, ShowPlanPage
from bot.chat import Button, Reply, ReplyKind
from bot.commands.context import Command, CommandError, Context
from bot.commands.moves import refusal_of, take_plan
from bot.documents.person import Person
from bot.documents.table import Table
from bot.games.presenter import Choice
from bot.outbox.buttons import keyboard
from bot.text import N_, Line, paragraphs
from engine.refusals import Refusal

LINK = "plan-"


async def plan(context: Context, text: str) -> Reply:
    if text.lower() == "why":
        return _why(context)
    if not text or text.startswith("?"):
        return _show(context, text[1:], [])
    return await _order(context, text)


async def press(context: Context, action: ShowPlanPage | GiveOrder) -> Reply:
    if action.round != context.play.state.round:
        raise CommandError(context.say("Plans end with their round. /plan starts this round's."), kind=ReplyKind.STALE)
    if isinstance(action, ShowPlanPage):
        return _show(context, action.page, [], ReplyKind.PANEL)
    try:
        order = context.presenter.expand_code(context.narrator().view, action.code)
    except Refusal as refusal:
        raise refusal_of(context, context.own_seat, refusal) from None
    return await _order(context, order, ReplyKind.PANEL)


async def follow_link(context: Context, table_id: str) -> Reply:
    table = await context.change.find(Table, table_id)
    if table is None or table.seat_of(context.user.id) is None:
        raise CommandError(context.say("That link leads to a table at which you have no seat."))
    (await context.change.get(Person, context.user.id)).focus = table.id
    return _show(replace(context, found=table), "", [])


async def _order(context: Context, text: str, kind: ReplyKind = ReplyKind.ANSWER) -> Reply:
    play, seat = context.play, context.own_seat
    try:
        changed = play.planning.read(context.narrator(seat).view, seat, play.plan(seat), text)
    except Refusal as refusal:
        raise CommandError(*refusal_of(context, seat, refusal).reply.lines) from None
    await take_plan(context, changed)
    if not context.table.is_live:
        return Reply([context.say("Noted.")], kind=ReplyKind.RECEIPT)
    return _show(context, "", [context.say("Noted.")], kind)


def _show(context: Context, page: str, opening: list[Line], kind: ReplyKind = ReplyKind.ANSWER) -> Reply:
    say, play, seat = context.say, context.play, context.own_seat
    if not context.request.private:
        lines = [*opening, say("Plans are secret, so they are made in our private chat. Without one, just play live.")]
        return Reply(lines, onward=Button(str(say("Open my plan")), f"{LINK}{context.table.id}"))
    try:
        panel = context.presenter.plan_panel(context.narrator(seat), seat, play.plan(seat), page)
    except Refusal as refusal:
        raise CommandError(*refusal_of(context, seat, refusal).reply.lines) from None
    number = play.state.round
    rows = [[replace(it, action=_for_plan(number, it.action)) for it in row] for row in panel.rows]
    lines = paragraphs(opening, [] if page else _stop_reason(context), panel.lines)
    return Reply(lines, keyboard(rows, context.table.id), kind=kind, secret=True)


def _for_plan(round_number: int, action: Action) -> Action:
    """On a plan's page, a page is another page of the plan and a move is an order, both for this round only."""
    if isinstance(action, ShowPage):
        return ShowPlanPage(round_number, action.page)
    assert isinstance(action, MakeMove)
    return GiveOrder(round_number, action.code)


def _stop_reason(context: Context) -> list[Line]:
    """While its owner is being asked, nothing has changed since the plan stopped, so the reason need not be stored."""
    seat = context.own_seat
    if not context.table.ask_of(seat) or not (refusal := context.play.why_plan_stopped(seat)):
        return []
    return [
        context.say("Your plan did not run."),
        *context.presenter.refuse(context.narrator(seat), seat, refusal).lines,
    ]


def _why(context: Context) -> Reply:
    if not context.is_confidential:
        button = Choice(context.say("Show me in private"), RunCommand("plan", "why"))
        return Reply([context.say("That is for your eyes only.")], keyboard([[button]], context.table.id))
    return Reply(_stop_reason(context) or [context.say("No plan of yours has stopped.")], secret=True)


COMMANDS = [
    Command(
        "plan",
        N_("Leave secret orders for this round"),
        plan,
        ("orders", N_("Such as: auction 25 max 31; buy enough max 20; build cheapest 2 keep 10; or clear")),
    )
]
