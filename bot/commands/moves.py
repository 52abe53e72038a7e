"""The games' moves, such as `/bid`, `/buy` and `/pass`: typed, or by the buttons of a prompt."""

from functools import partial

from bot.actions import ANY_ASK, EnterAmount, MakeMove, ShowPage, decode
from bot.chat import RepliedTo, Reply, Suggestion, platform_of
from bot.commands.context import Command, CommandError, Context
from bot.commands.corrections import corrected, move_button, quoting_as_typed
from bot.commands.mistakes import warning_for
from bot.commands.pages import already_answered, prompt_buttons, show_page, show_question
from bot.commands.receipts import describe_answer, receipt_for_answer
from bot.documents.table import OpenAsk, Stage
from bot.games import PRESENTERS
from bot.games.panels import quote
from bot.games.presenter import MoveCommand, Panel
from bot.outbox import queueing
from bot.tables import turns
from engine.notation.words import LONGEST_TEXT, read_number, split_words
from engine.refusals import BidTooLow, Refusal
from engine.types import Seat


async def _typed_move(command: MoveCommand, verb: str, context: Context, text: str) -> Reply:
    if text or command.stands_alone:
        return await make_move(context, f"{verb} {text}")
    return show_question(context)


async def handle_press(context: Context, ask: OpenAsk, action: ShowPage | MakeMove | EnterAmount) -> Reply:
    """Raises the game's `Refusal`."""
    seat = context.playing_seat
    if seat not in ask.seats:
        turns.state_when_asked(context.play, seat)  # refuses a seat that has no part in this decision
        own_ask = context.table.ask_of(seat)
        if own_ask is None:
            raise already_answered(context)
        is_the_same_question = ask.bid is not None and (ask.topic, ask.bid) == (own_ask.topic, own_ask.bid)
        if not is_the_same_question or isinstance(action, ShowPage):  # a page would replace the others' buttons
            raise CommandError(context.say("Those buttons are for someone else. Use your own, or /status."))
    if isinstance(action, ShowPage):
        return show_page(context, action.page)
    if isinstance(action, EnterAmount):
        return await make_move(context, f"{action.start} {_entered_amount(context)}")
    return await make_move(
        context, context.presenter.expand_code(context.narrator().view, action.code), action.is_confirmed
    )


def _entered_amount(context: Context) -> int:
    typed = context.request.text
    words = split_words(typed[:LONGEST_TEXT])
    amount = read_number(words[0]) if len(words) == 1 and not set(typed) & set("+-−") else None
    if amount is None:
        raise CommandError(context.say("“{text}” is not a whole number, so nothing has changed.", text=quote(typed)))
    return amount


async def make_move(context: Context, text: str, is_confirmed: bool = False) -> Reply:
    play, seat = context.play, context.playing_seat
    if context.is_typed:
        turns.require_asked_by(play.table, seat, context.written_at)
        await _require_current_prompt(context, seat)
    try:
        answer = turns.read_answer(play, seat, text)
    except Refusal as refusal:
        raise move_error(context, seat, refusal, text) from None
    if context.is_typed:
        turns.require_bid_seen(play, seat, text, answer, context.written_at)
    if not is_confirmed and answer.move is not None and (question := warning_for(context, seat, answer)):
        return question
    described = describe_answer(context, seat, answer)
    ask = play.table.ask_of(seat)
    is_early = seat != play.turn
    bid_shown = ask.bid if ask else None
    await turns.give_answer(play, seat, answer)
    if ask and ask in play.table.asks and ask.bid == bid_shown and _is_worth_dropping_a_name(context, is_early):
        queueing.update_prompt(context.change, play.table, ask)
    return receipt_for_answer(context, seat, described)


def _is_worth_dropping_a_name(context: Context, is_early: bool) -> bool:
    """Where edits are rationed, a shared prompt loses a player's name only if nothing else shows that they answered."""
    table, platform = context.table, context.platform
    is_its_platform = platform and not table.guests and platform_of(table.channel) == platform.name
    if platform and is_its_platform and platform.rations_edits(table.channel):
        return is_early and not context.may_tell_secrets
    return True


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
    if table.channel_of(seat) != context.chat.id:  # the prompt is in another chat
        return not its_asks
    delivery = await context.change.delivery(context.chat.id)
    prompts = [delivery.prompt_for(table.id, ask) for ask in open_asks]
    return any(prompt and message.message >= int(prompt.message) for prompt in prompts)


def explain_refusal(context: Context, seat: Seat, refusal: Refusal) -> Panel:
    """A game's refusal in words. It is worded from the public view, since on some platforms everyone reads it."""
    return context.presenter.refuse(context.narrator(), seat, quoting_as_typed(context.request.text, refusal))


def move_error(context: Context, seat: Seat, refusal: Refusal, text: str = "") -> CommandError:
    """A refused move, with any buttons that would put it right."""
    panel = explain_refusal(context, seat, refusal)
    ask = context.table.ask_of(seat)
    if ask and isinstance(refusal, BidTooLow) and context.play.state.bidding:  # their buttons may show an older bid
        return CommandError(*panel.lines, buttons=prompt_buttons(context, context.pressed_ask or ask))
    if ask and panel.rows:
        return CommandError(*panel.lines, buttons=context.buttons(panel.rows))
    meant = corrected(text, refusal)
    return CommandError(*panel.lines, buttons=move_button(context, seat, meant) if meant else ())


def complete(command: str, context: Context, text: str) -> list[Suggestion]:
    """Completions for a half-typed move."""
    if context.table_or_none is None or context.table.stage is not Stage.PLAYING or (seat := context.viewer) is None:
        return []
    return context.presenter.complete(context.own_narrator(), seat, command, text)


_MOVES = {move.name: move for presenter in PRESENTERS.values() for move in presenter.moves}

COMMANDS = [
    Command(
        verb,
        move.summary,
        partial(_typed_move, move, verb),
        move.argument,
        is_move=True,
        complete=partial(complete, verb),
        listed=verb == move.name,
    )
    for move in _MOVES.values()
    for verb in (move.name, *move.aliases)
]
