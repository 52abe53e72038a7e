"""`/plan`: orders that count at once, typed or tapped. Without any, it opens the round card."""

import math
import re
from typing import Any

from bot.actions import EditCard, GiveOrder, MakeMove, RunCommand, ShowCardPage, ShowPage, ShowPlanPage, UseCard
from bot.chat import Reply, ReplyKind, Suggestion
from bot.commands import round_card
from bot.commands.context import Command, CommandError, Context
from bot.commands.corrections import corrected_command
from bot.commands.moves import explain_refusal
from bot.documents.table import Stage
from bot.games.panels import suggestions
from bot.games.planning import plan_panel
from bot.games.presenter import AnyPresenter, Choice, Narrator
from bot.games.round_card import say_new_lots
from bot.outbox.buttons import my_round_button, one_button
from bot.tables import orders
from bot.text import N_, Line
from engine.notation.words import is_keyword, split_words
from engine.plans.wishes import lots_in_reach
from engine.refusals import Refusal
from engine.types import Seat

PAGES_DEEP = 3
"""How many pages deep the orders lie that are offered as completions."""


async def _plan(context: Context, text: str) -> Reply:
    try:
        return await _do_as_typed(context, text)
    except Refusal as refusal:
        raise _error(context, refusal, text) from None


async def _do_as_typed(context: Context, text: str) -> Reply:
    if not text:
        return round_card.show(context)
    if is_keyword("why", text):
        return _why(context)
    if text.startswith("?"):  # buttons send `?fuel` to open that page
        return _show_page(context, text.removeprefix("?"), ReplyKind.ANSWER)
    first_word, *note = re.split(r"[\s:：]+", text, maxsplit=1)
    if split_words(first_word) == ["note"] and any(note):
        return _leave_note(context, note[0])
    if context.is_typed:
        orders.require_this_round(context.play, context.written_at)
    if reply := await round_card.use(context, split_words(text), ReplyKind.ANSWER):
        return reply
    return await _give_orders(context, text, ReplyKind.ANSWER)


async def handle_press(context: Context, action: ShowPlanPage | GiveOrder | ShowCardPage | EditCard | UseCard) -> Reply:
    if action.round != context.play.state.round:
        my_round = one_button(my_round_button(context.say, primary=True), context.table.id)
        reason = context.say("Plans end with their round. /plan starts this round's.")
        raise CommandError(reason, buttons=my_round, kind=ReplyKind.STALE)
    try:
        match action:
            case ShowPlanPage(_, page):
                return _show_page(context, page, ReplyKind.PANEL)
            case GiveOrder(_, code):
                order = context.presenter.expand_code(context.narrator().view, code)
                return await _give_orders(context, order, ReplyKind.PANEL)
        return await round_card.handle_press(context, action)
    except Refusal as refusal:
        raise _error(context, refusal) from None


def _error(context: Context, refusal: Refusal, typed: str = "") -> CommandError:
    buttons = corrected_command(context, "plan", typed, refusal)
    return CommandError(*explain_refusal(context, context.own_seat, refusal).lines, buttons=buttons)


def _leave_note(context: Context, note: str) -> Reply:
    is_removed = len(note.split()) == 1 and split_words(note) in (["off"], ["clear"], ["delete"])
    orders.set_note(context.play, context.own_seat, "" if is_removed else " ".join(note.split()))
    return round_card.show(context, opening=[context.say("Noted.")])


async def _give_orders(context: Context, text: str, kind: ReplyKind) -> Reply:
    """The order `usual` stands for the player's usual ones, in each phase that is left without any."""
    play, seat = context.play, context.own_seat
    written_at = context.written_at if context.is_typed else math.inf  # a button names its round and its lot
    parts = re.split(r"[;；\n]", text)
    others = [part for part in parts if split_words(part) not in (["usual"], ["as", "usual"])]
    as_usual = others != parts
    if as_usual:
        text = ";".join(filter(str.strip, others))
    before = round_card.progress(context)
    await orders.give_orders(play, seat, text, written_at, as_usual)
    return round_card.after_orders(context, kind, before)


def _show_page(context: Context, page: str, kind: ReplyKind) -> Reply:
    seat = context.own_seat
    if not context.request.private:
        return round_card.to_private_chat(context)
    plan = context.play.plan(seat)
    panel = plan_panel(context.presenter.plan_sections, context.narrator(seat), seat, plan, page)
    buttons = round_card.for_this_round(context, panel.rows, plan, ShowPlanPage, GiveOrder)
    return Reply(panel.lines, buttons, kind=kind, secret=True)


def _why(context: Context) -> Reply:
    say = context.say
    if not context.may_tell_secrets:
        button = one_button(Choice(say("Show me in private"), RunCommand("plan", "why")), context.table.id)
        return Reply([say("That is for your eyes only.")], button)
    if reasons := round_card.why_plan_stopped(context):
        return Reply(reasons, secret=True)
    return _about_new_lots(context) or Reply([say("No plan of yours has stopped.")], secret=True)


def _about_new_lots(context: Context) -> Reply | None:
    say, play, seat = context.say, context.play, context.own_seat
    lots = play.lots_new_to_plan(seat) if play.table.ask_of(seat) else []
    if not lots:
        return None
    news = say_new_lots(context.presenter, context.narrator(seat), lots)
    if not context.request.private:  # a pop-up has no buttons
        return Reply([news, say("Answer the question, or open My round and accept again.")], secret=True)
    labels = [play.state.label(lot) for lot in lots]
    passing = Choice(say("Pass on {lots}, and go on", lots=say.all_of(labels)), MakeMove(f"pass {' '.join(labels)}"))
    rows = [[passing], [my_round_button(say)]]
    buttons = round_card.for_this_round(context, rows, play.plan(seat), ShowPlanPage, GiveOrder)
    return Reply([news], buttons, secret=True)


def _complete(context: Context, typed: str) -> list[Suggestion]:
    """The orders that the buttons of a plan's pages would give, after those that are already typed."""
    table = context.table_or_none
    seat = context.viewer if table else None
    if table is None or table.stage is not Stage.PLAYING or seat is None:
        return []
    presenter, narrator, plan = context.presenter, context.narrator(seat), context.play.plan(seat)
    say, view = context.say, narrator.view
    found: dict[str, Line] = {"plan usual": say("My usual fuel, building and so on"), "plan live": say("Play live")}
    for lot in lots_in_reach(view, seat):
        found[f"plan want {view.label(lot)}"] = presenter.lot_words.label(narrator, lot)
    pages = [""]
    for _ in range(PAGES_DEEP):
        choices = [choice for page in pages for choice in _choices_on(presenter, narrator, seat, plan, page)]
        pages = [it.action.page for it in choices if isinstance(it.action, ShowPage) and it.action.page]
        for choice in choices:
            if isinstance(choice.action, MakeMove):
                found[f"plan {presenter.expand_code(narrator.view, choice.action.code)}"] = choice.label
    earlier, semicolon, last = typed.rpartition(";")
    start = f"{earlier}; " if semicolon else ""
    return [Suggestion(start + it.label, start + it.text) for it in suggestions(say, found, last)]


def _choices_on(presenter: AnyPresenter, narrator: Narrator[Any], seat: Seat, plan: Any, page: str) -> list[Choice]:
    try:
        return [
            choice for row in plan_panel(presenter.plan_sections, narrator, seat, plan, page).rows for choice in row
        ]
    except Refusal:
        return []


COMMAND = Command(
    "plan",
    N_("Your round card, or secret orders for this round"),
    _plan,
    ("orders", N_("Such as: want 28 max 31, 25; buy needed; build powered keep 20; or usual, live, note, clear")),
    complete=_complete,
)
