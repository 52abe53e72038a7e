"""Asking back before a move that is nearly always a mistake."""

from bot.actions import ShowPage
from bot.chat import Reply, ReplyKind
from bot.commands.context import Context
from bot.commands.pages import kind_of_page
from bot.documents.table import OpenAsk
from bot.games.presenter import Choice
from bot.tables import turns
from engine.bidding import Auction, Bid
from engine.types import Seat


def warning_for(context: Context, seat: Seat, answer: turns.Answer) -> Reply | None:
    """The question to ask before a likely mistake, unless the player has just been asked it and insists."""
    say, table = context.say, context.table
    if not table.players[seat].preferences.warnings:
        return None
    ask = table.ask_of(seat)
    if ask and not ask.opened_at and ask.kind in ("auction", "bid", "discard") and not context.is_typed:
        return None  # an ask without that time is from format 1, whose buttons made these moves at once
    if isinstance(answer.move, Auction | Bid) and answer.plan != context.play.plan(seat):
        return None  # it comes with a limit, which the question's button could not carry
    if ask and context.play.state.bidding and not _may_warn_of_a_bid(context, seat, ask):
        return None
    warning = context.presenter.warn(context.narrator(seat), seat, answer.move)
    if warning is None:
        return None
    # A second tap on the same button may be a slip of the thumb, so only typing the move again insists.
    what = f"{context.play.state.round_and_phase} {answer.written}"
    if turns.confirms(context.change, table, context.user.id, what, may_confirm=context.is_typed):
        return None
    lines = list(warning.lines)
    if ask and ask.is_shared and not context.request.private:
        lines[0] = say("{player}: {question}", player=context.narrator().name(seat), question=lines[0])
    if context.is_typed:
        lines.append(say("To go ahead, send the same command again."))
    buttons = context.buttons([*warning.rows, [Choice(say("Back"), ShowPage())]])
    return Reply(lines, buttons, kind=kind_of_page(context, ReplyKind.QUESTION))


def _may_warn_of_a_bid(context: Context, seat: Seat, ask: OpenAsk) -> bool:
    """In a group the question would give away a sealed bid or hidden cash."""
    others_need_the_buttons = ask.is_shared or ask is not context.pressed_ask
    return context.request.private or not (others_need_the_buttons or context.play.has_secrets(seat))
