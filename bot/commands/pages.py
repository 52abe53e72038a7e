"""The question that a player is asked, and the pages of buttons that lead from it to a move."""

from dataclasses import replace

from bot.actions import RunCommand
from bot.chat import Reply, ReplyKind
from bot.commands.context import CommandError, Context
from bot.commands.private_links import private_link
from bot.controls import Keyboard
from bot.documents.table import OpenAsk
from bot.games.presenter import Choice, Panel
from bot.outbox.buttons import form, keyboard, last_row, one_button
from bot.tables import turns
from bot.text import joined, line
from engine.refusals import Malformed


def show_question(context: Context) -> Reply:
    """The asker's prompt again, as a message of its own."""
    return _show(context, None, ReplyKind.ANSWER)


def show_page(context: Context, page: str) -> Reply:
    """A page of the asker's decision. Whoever plays in the private chat fills their basket there."""
    seat = context.playing_seat
    is_basket = context.play.state.decision in context.presenter.baskets
    if is_basket and context.table.players[seat].preferences.direct and not context.request.private:
        return private_link(context, "choose")
    reply = _show(context, page if page or is_basket else None, kind_of_page(context, ReplyKind.PANEL))
    if is_basket and not page and not context.request.private:
        in_private = Choice(line("🔒 ", context.say("Choose in private")), RunCommand("private", "choose"))
        return replace(reply, buttons=[*one_button(in_private, context.table.id), *reply.buttons])
    return reply


def _show(context: Context, page: str | None, kind: ReplyKind) -> Reply:
    """With `None` for a page, the prompt. Text and buttons each hold secrets only where they are private."""
    play, seat, presenter = context.play, context.playing_seat, context.presenter
    state = turns.state_when_asked(play, seat)
    ask = context.table.ask_of(seat)
    if ask is None:
        raise already_answered(context)

    def panel(with_secrets: bool) -> Panel:
        narrator = context.narrator(seat if with_secrets else None, state)
        if page is None:
            return presenter.prompt(narrator, [seat], line(narrator.name(seat)))
        if state.decision not in presenter.panels:
            raise Malformed("button")
        return presenter.panels[state.decision](narrator, seat, page)

    is_private = context.request.private
    text_is_private = is_private or (context.may_tell_secrets and kind is not ReplyKind.ANSWER)
    shown = panel(is_private)
    lines = panel(True).lines if text_is_private and not is_private and play.has_secrets(seat) else shown.lines
    if state.bidding and page is None:
        buttons = prompt_buttons(context, ask)
    else:
        # A page of bids fits every bidder, and so may take the place of the buttons that they share.
        buttons = keyboard(shown.rows, context.table.id, ask.id) if state.bidding else context.buttons(shown.rows)
        buttons = [*buttons, *(() if page else _last_row(context, ask))]
    amount = form(shown.amount, context.table.id, ask.id) if shown.amount else None
    return Reply(lines, buttons, kind=kind, secret=text_is_private, form=amount)


def decision_buttons(context: Context, ask: OpenAsk) -> Keyboard:
    """The buttons with which an ask's prompt answers it."""
    panel = context.presenter.prompt(context.narrator(), ask.seats, line())
    return keyboard(panel.rows, context.table.id, ask.id)


def prompt_buttons(context: Context, ask: OpenAsk) -> Keyboard:
    return [*decision_buttons(context, ask), *_last_row(context, ask)]


def _last_row(context: Context, ask: OpenAsk) -> Keyboard:
    has_page = context.platform is not None and context.platform.has_board_button
    return last_row(context.say, context.table.id, ask.id, has_page)


def kind_of_page(context: Context, kind: ReplyKind) -> ReplyKind:
    """Buttons that other players still need are not replaced by one seat's: the reply is then a message of its own."""
    ask = context.table.ask_of(context.seat)
    is_for_every_bidder = kind is ReplyKind.PANEL and context.play.state.bidding
    return ReplyKind.ANSWER if ask and ask.is_shared and not (context.request.private or is_for_every_bidder) else kind


def already_answered(context: Context) -> CommandError:
    return CommandError(joined([context.say("You have already answered; /plan shows how."), context.waiting_for()]))
