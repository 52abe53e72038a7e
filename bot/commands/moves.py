"""Making a move, by typing or by buttons, and taking it back."""

from functools import partial
from typing import Any

from bot.actions import MakeMove, PressKey, RunCommand, ShowPage
from bot.chat import Reply, ReplyKind, Suggestion
from bot.commands.context import Command, CommandError, Context, receipt
from bot.documents.log import Source
from bot.documents.notices import Remark
from bot.documents.table import OpenAsk, Stage
from bot.games import PRESENTERS
from bot.games.presenter import Choice, MoveCommand, Panel
from bot.outbox.buttons import keyboard, prompt_keyboard
from bot.text import N_, Line, Quoted, joined, line
from engine.plans.reading import split_secret
from engine.position import as_if_turn
from engine.refusals import Malformed, Refusal
from engine.types import Seat


def refusal_of(context: Context, seat: Seat, refusal: Refusal) -> CommandError:
    """Always from the public view: on some platforms everyone reads it."""
    panel = context.presenter.refuse(context.narrator(), seat, refusal)
    ask = context.table.ask_of(seat)
    buttons = prompt_keyboard(context.say, context.table, panel.rows, ask.id) if ask and panel.rows else ()
    return CommandError(*panel.lines, buttons=buttons)


def _as_asked(context: Context) -> tuple[Seat, Any]:
    """The asker's seat, and the state as if it were their turn. An early answer may still be changed."""
    play, seat = context.play, context.playing_seat
    if (state := as_if_turn(play.state, seat)) is None:
        raise CommandError(
            joined([context.say("It is not your turn."), context.awaited(), context.say("/plan leaves orders ahead.")])
        )
    return seat, state


async def make_move(context: Context, text: str, confirmed: bool = False) -> Reply:
    play, seat = context.play, context.playing_seat
    game, plan = play.game, play.plan(seat)
    try:
        secret, text = split_secret(context.narrator(seat).view, seat, plan, text)
        if not text:
            await take_plan(context, secret)
            return _acknowledge(context, context.say("Noted, in secret."))
        _, state = _as_asked(context)
        move = game.cheapen(state, seat, game.read_move(state, seat, text))
        game.apply(state, seat, move)
    except Refusal as refusal:
        raise refusal_of(context, seat, refusal) from None
    written = game.write_move(state, move)
    if not confirmed and (question := _warning(context, seat, move, written)):
        return question
    context.table.intents.pop(context.user.id, None)
    is_early = seat != play.turn
    play.set_plan(seat, secret)
    play.answer(seat, move, Source.HAND)
    await play.save()
    return _acknowledge(
        context,
        context.say("Noted, for your turn.")
        if is_early
        else context.say("Done: {move}.", move=context.say.typed(written)),
    )


async def take_plan(context: Context, plan: Any) -> None:
    """A plan that answers what its owner is being asked counts as that answer."""
    play, seat = context.play, context.own_seat
    play.change_plan(seat, plan)
    await play.save()


def _warning(context: Context, seat: Seat, move: Any, written: str) -> Reply | None:
    table = context.table
    warning = table.players[seat].preferences.warnings and context.presenter.warn(context.narrator(seat), seat, move)
    if not warning or context.insists(f"{context.play.state.round_and_phase} {written}"):
        return None
    again = [] if context.request.press else [context.say("To go ahead, send the same command again.")]
    buttons = context.buttons(Panel([], [*warning.rows, [Choice(context.say("Back"), ShowPage())]]))
    return Reply([*warning.lines, *again], buttons, kind=_panel_kind(context, ReplyKind.QUESTION))


def _acknowledge(context: Context, done: Line) -> Reply:
    """With the offer to plan the next step. Where no post will follow, this is all that the player gets."""
    step = context.play.next_to_plan(context.seat)
    offer = [context.say(context.presenter.offers[step])] if step else []
    buttons = keyboard(
        [[Choice(context.say("Plan it"), RunCommand("plan", f"?{step}"), primary=True)] * bool(step)], context.table.id
    )
    return Reply([done, *offer], buttons, kind=ReplyKind.RECEIPT, is_news=context.play.is_quiet)


def _panel_kind(context: Context, kind: ReplyKind) -> ReplyKind:
    """A keyboard that others still need is left alone, and the panel comes as a message of its own."""
    ask = context.table.ask_of(context.seat)
    return ReplyKind.ANSWER if ask and ask.is_shared and not context.request.private else kind


def show_panel(context: Context, page: str = "", kind: ReplyKind = ReplyKind.PANEL) -> Reply:
    """The text may hold the asker's secrets where it is private; the buttons only where they are too."""
    (seat, state), presenter = _as_asked(context), context.presenter
    if (ask := context.table.ask_of(seat)) is None:
        raise CommandError(line(context.say("You have already answered; /plan shows how."), " ", context.awaited()))
    kind = _panel_kind(context, kind)

    def panel(is_private: bool) -> Panel:
        narrator = context.narrator(seat if is_private else None, state)
        if not page:
            return presenter.prompt(narrator, [seat], line(narrator.name(seat)))
        if state.decision not in presenter.panels:
            raise Malformed("button")
        return presenter.panels[state.decision](narrator, seat, page)

    is_secret = context.request.private or (context.is_confidential and kind is not ReplyKind.ANSWER)
    buttons = prompt_keyboard(context.say, context.table, panel(context.request.private).rows, ask.id)
    return Reply(panel(is_secret).lines, buttons, kind=kind, secret=is_secret)


async def press(context: Context, ask: OpenAsk, action: ShowPage | MakeMove | PressKey) -> Reply:
    seat = context.playing_seat
    try:
        if isinstance(action, PressKey):
            return await _press_key(context, ask, action.key)
        if seat not in ask.seats:
            _as_asked(context)
            if context.table.ask_of(seat):
                raise CommandError(context.say("You have answered that one. Use the newer buttons, or /status."))
            raise CommandError(line(context.say("You have already answered; /plan shows how."), " ", context.awaited()))
        if isinstance(action, ShowPage):
            return show_panel(context, action.page)
        return await make_move(
            context, context.presenter.expand_code(context.narrator().view, action.code), confirmed=action.is_confirmed
        )
    except Refusal as refusal:
        raise refusal_of(context, seat, refusal) from None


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


async def _typed(command: MoveCommand, verb: str, context: Context, text: str) -> Reply:
    if text or command.stands_alone:
        return await make_move(context, f"{verb} {text}")
    return show_panel(context, kind=ReplyKind.ANSWER)


def complete(context: Context, command: str, text: str) -> list[Suggestion]:
    if context.found is None or context.table.stage is not Stage.PLAYING or (seat := context.viewer) is None:
        return []
    return context.presenter.complete(context.own_narrator(), seat, command, text)


async def undo(context: Context, text: str) -> Reply:
    say, play, seat = context.say, context.play, context.playing_seat
    last = context.table.undo
    if last is None:
        raise CommandError(say("There is no move to take back."))
    if last.seat != seat:
        name = Quoted(context.table.names[last.seat])
        raise CommandError(say("Only the latest move can be taken back, and that was {player}'s.", player=name))
    if last.state is None:
        raise CommandError(say("Your last move can't be taken back: something hidden has been turned up since."))
    play.take_back(last)
    await play.save(Remark(what="undid" if last.move else "withdrew", who=context.name, detail=last.move))
    return receipt(say("Your move is taken back."))


_MOVES = {move.name: move for presenter in PRESENTERS.values() for move in presenter.moves}

COMMANDS = [
    *(
        Command(verb, it.summary, partial(_typed, it, verb), it.argument, is_move=True, listed=verb == it.name)
        for it in _MOVES.values()
        for verb in (it.name, *it.aliases)
    ),
    Command("undo", N_("Take back your last move"), undo),
]
