"""The games' moves, such as `/bid`, `/buy` and `/pass`: typed, or by the buttons of a prompt."""

from dataclasses import replace
from functools import partial

from bot.actions import ANY_ASK, MakeMove, PressKey, RunCommand, ShowPage, decode
from bot.chat import RepliedTo, Reply, ReplyKind, Suggestion
from bot.commands.context import Command, CommandError, Context
from bot.documents.table import OpenAsk, Stage
from bot.games import PRESENTERS
from bot.games.presenter import Choice, MoveCommand, Panel
from bot.outbox.buttons import keyboard, one_button, prompt_keyboard
from bot.tables import turns
from bot.text import Line, joined, line
from engine.refusals import Malformed, Refusal
from engine.types import Seat


async def _typed_move(command: MoveCommand, verb: str, context: Context, text: str) -> Reply:
    if text or command.stands_alone:
        return await make_move(context, f"{verb} {text}")
    return show_page(context, kind=ReplyKind.ANSWER)


async def handle_press(context: Context, ask: OpenAsk, action: ShowPage | MakeMove | PressKey) -> Reply:
    seat = context.playing_seat
    try:
        if isinstance(action, PressKey):
            return await _press_key(context, ask, action.key)
        if seat not in ask.seats:
            turns.state_when_asked(context.play, seat)  # refuses a seat that has no part in this decision
            if context.table.ask_of(seat):
                raise CommandError(context.say("You have answered that one. Use the newer buttons, or /status."))
            raise _already_answered(context)
        if isinstance(action, ShowPage):
            return show_page(context, action.page)
        text = context.presenter.expand_code(context.narrator().view, action.code)
        return await make_move(context, text, action.is_confirmed)
    except Refusal as refusal:
        raise move_error(context, seat, refusal) from None


async def make_move(context: Context, text: str, is_confirmed: bool = False) -> Reply:
    say, play, seat = context.say, context.play, context.playing_seat
    if context.is_typed:
        turns.require_asked_by(play.table, seat, context.written_at)
        await _require_current_prompt(context, seat)
    try:
        answer = turns.read_answer(play, seat, text)
    except Refusal as refusal:
        raise move_error(context, seat, refusal) from None
    if context.is_typed:
        turns.require_bid_seen(play, seat, text, answer, context.written_at)
    if answer.move is None:
        done = say("Noted, in secret.")
    elif not is_confirmed and (question := _warning(context, seat, answer)):
        return question
    elif seat == play.turn:
        done = say("Done: {move}.", move=say.typed(answer.written))
    else:
        done = say("Noted, for your turn.")
    await turns.give_answer(play, seat, answer)
    return _receipt_with_offer(context, seat, done)


async def _require_current_prompt(context: Context, seat: Seat) -> None:
    reply_to = context.request.reply_to
    if reply_to and context.table.asks and not await _is_current(context, seat, reply_to):
        reason = context.say("That replies to an earlier question, so nothing has changed.")
        raise CommandError(reason, context.waiting_for())


async def _is_current(context: Context, seat: Seat, message: RepliedTo) -> bool:
    """Whether a message has the buttons of the seat's question, or came after its prompt."""
    table = context.table
    own_ask = table.ask_of(seat)
    open_asks = [own_ask.id] if own_ask else [ask.id for ask in table.asks]
    its_asks = {press.ask for press in map(decode, message.payloads) if press} - {ANY_ASK}
    if its_asks.intersection(open_asks):
        return True
    if table.channel != context.chat.id:  # the prompt is in another chat
        return not its_asks
    delivery = await context.change.delivery(table.channel)
    prompts = [delivery.prompt_for(table.id, ask) for ask in open_asks]
    return any(prompt and message.message >= int(prompt.message) for prompt in prompts)


def _warning(context: Context, seat: Seat, answer: turns.Answer) -> Reply | None:
    """The question to ask before a likely mistake, unless the player has just been asked it and insists."""
    say, table = context.say, context.table
    if not table.players[seat].preferences.warnings:
        return None
    warning = context.presenter.warn(context.narrator(seat), seat, answer.move)
    if warning is None:
        return None
    # A second tap on the same button may be a slip of the thumb, so only typing the move again insists.
    what = f"{context.play.state.round_and_phase} {answer.written}"
    if turns.confirms(context.change, table, context.user.id, what, may_confirm=context.is_typed):
        return None
    lines = list(warning.lines)
    if context.is_typed:
        lines.append(say("To go ahead, send the same command again."))
    buttons = context.buttons([*warning.rows, [Choice(say("Back"), ShowPage())]])
    return Reply(lines, buttons, kind=_unless_shared(context, ReplyKind.QUESTION))


def _receipt_with_offer(context: Context, seat: Seat, done: Line) -> Reply:
    """A receipt, with an offer to plan what comes next. Where no post will follow, it is all that the player gets."""
    say, play = context.say, context.play
    reply = Reply([done], kind=ReplyKind.RECEIPT, is_news=play.is_quiet)
    if what := play.next_to_plan(seat):
        button = one_button(Choice(say("Plan it"), RunCommand("plan", f"?{what}"), primary=True), play.table.id)
        return replace(reply, lines=[done, say(context.presenter.offers[what])], buttons=button)
    return reply


def _unless_shared(context: Context, kind: ReplyKind) -> ReplyKind:
    """Buttons that other players still need are not replaced: the reply is then a message of its own."""
    ask = context.table.ask_of(context.seat)
    return ReplyKind.ANSWER if ask and ask.is_shared and not context.request.private else kind


def show_page(context: Context, page: str = "", kind: ReplyKind = ReplyKind.PANEL) -> Reply:
    """A page of the asker's decision; by default its prompt. Text and buttons each hold secrets only where private."""
    play, seat, presenter = context.play, context.playing_seat, context.presenter
    state = turns.state_when_asked(play, seat)
    ask = context.table.ask_of(seat)
    if ask is None:
        raise _already_answered(context)

    def panel(with_secrets: bool) -> Panel:
        narrator = context.narrator(seat if with_secrets else None, state)
        if not page:
            return presenter.prompt(narrator, [seat], line(narrator.name(seat)))
        if state.decision not in presenter.panels:
            raise Malformed("button")
        return presenter.panels[state.decision](narrator, seat, page)

    kind = _unless_shared(context, kind)
    buttons_are_private = context.request.private
    text_is_private = buttons_are_private or (context.may_tell_secrets and kind is not ReplyKind.ANSWER)
    buttons = prompt_keyboard(context.say, context.table, panel(buttons_are_private).rows, ask.id)
    return Reply(panel(text_is_private).lines, buttons, kind=kind, secret=text_is_private)


async def _press_key(context: Context, ask: OpenAsk, key: str) -> Reply:
    """The draft is stored by seat and shown to the presser alone, so a whole group can share one keypad."""
    seat, press_key = context.seat, context.presenter.press_key
    if press_key is None:
        raise Malformed("button")
    outcome = press_key(context.narrator(seat), seat, ask.drafts.get(seat), key)
    if isinstance(outcome, str):
        ask.drafts.pop(seat, None)
        return await make_move(context, outcome)
    ask.drafts[seat], panel = outcome
    if context.request.private:
        return Reply(panel.lines, keyboard(panel.rows, context.table.id, ask.id), kind=ReplyKind.PANEL, secret=True)
    return Reply(panel.lines, kind=ReplyKind.NOTE, secret=True)


def _already_answered(context: Context) -> CommandError:
    return CommandError(joined([context.say("You have already answered; /plan shows how."), context.waiting_for()]))


def explain_refusal(context: Context, seat: Seat, refusal: Refusal) -> Panel:
    """A game's refusal in words. It is worded from the public view, since on some platforms everyone reads it."""
    return context.presenter.refuse(context.narrator(), seat, refusal)


def move_error(context: Context, seat: Seat, refusal: Refusal) -> CommandError:
    """A refused move, with the buttons that would put it right if the game offers any."""
    panel = explain_refusal(context, seat, refusal)
    ask = context.table.ask_of(seat)
    buttons = prompt_keyboard(context.say, context.table, panel.rows, ask.id) if ask and panel.rows else ()
    return CommandError(*panel.lines, buttons=buttons)


def complete(context: Context, command: str, text: str) -> list[Suggestion]:
    """Completions for a half-typed move."""
    if context.table_or_none is None or context.table.stage is not Stage.PLAYING or (seat := context.viewer) is None:
        return []
    return context.presenter.complete(context.own_narrator(), seat, command, text)


_MOVES = {move.name: move for presenter in PRESENTERS.values() for move in presenter.moves}

COMMANDS = [
    Command(verb, move.summary, partial(_typed_move, move, verb), move.argument, is_move=True, listed=verb == move.name)
    for move in _MOVES.values()
    for verb in (move.name, *move.aliases)
]
