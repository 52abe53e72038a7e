"""Making a move, by typing or by buttons, and taking it back."""

from functools import partial
from typing import Any

from bot.chat import Reply, Suggestion, Tone
from bot.commands.context import Command, Refused, Visit, receipt
from bot.documents.notices import Remark
from bot.documents.table import OpenAsk, Stage
from bot.games import PRESENTERS
from bot.games.presenter import Choice, MoveCommand, Panel
from bot.outbox import queueing
from bot.outbox.buttons import keyboard, prompt_keyboard
from bot.text import N_, Line, Quoted, joined, line
from engine.plans.reading import split_secret
from engine.position import early
from engine.refusals import Malformed, Refusal
from engine.types import Seat


def refusal_of(visit: Visit, seat: Seat, refusal: Refusal) -> Refused:
    """Always from the public view: on some platforms everyone reads it."""
    panel = visit.play.presenter.refuse(visit.telling(), seat, refusal)
    ask = visit.table.ask_of(seat)
    buttons = prompt_keyboard(visit.say, visit.table, panel.rows, ask.id) if ask and panel.rows else ()
    return Refused(*panel.lines, buttons=buttons)


def _as_asked(visit: Visit) -> tuple[Seat, Any]:
    """The asker's seat, and the state as if it were their turn. An early answer may still be changed."""
    play, seat = visit.play, visit.playing_seat
    if (state := early(play.state, seat)) is None:
        raise Refused(
            joined([visit.say("It is not your turn."), visit.awaited(), visit.say("/plan leaves orders ahead.")])
        )
    return seat, state


async def make_move(visit: Visit, text: str, confirmed: bool = False) -> Reply:
    play, seat = visit.play, visit.playing_seat
    game, plan = play.game, play.plan(seat)
    try:
        secret, text = split_secret(visit.telling(seat).view, seat, plan, text)
        if not text:
            await take_plan(visit, secret)
            return _acknowledge(visit, visit.say("Noted, in secret."))
        _, state = _as_asked(visit)
        move = game.cheapen(state, seat, game.read_move(state, seat, text))
        game.apply(state, seat, move)
    except Refusal as refusal:
        raise refusal_of(visit, seat, refusal) from None
    written = game.write_move(state, move)
    if not confirmed and (question := _warning(visit, seat, move, written)):
        return question
    visit.table.intents.pop(visit.user.id, None)
    is_early = seat != play.turn
    play.set_plan(seat, secret)
    play.answer(seat, move)
    await play.settle()
    return _acknowledge(
        visit,
        visit.say("Noted, for your turn.") if is_early else visit.say("Done: {move}.", move=visit.say.typed(written)),
    )


async def take_plan(visit: Visit, plan: Any) -> None:
    """A plan that answers what its owner is being asked counts as that answer."""
    play, seat = visit.play, visit.own_seat
    play.set_plan(seat, plan)
    if visit.table.ask_of(seat) and not isinstance(play.planned(seat), Refusal | None):
        play.answer(seat, None)
    await play.settle()


def _warning(visit: Visit, seat: Seat, move: Any, written: str) -> Reply | None:
    table = visit.table
    warning = table.players[seat].preferences.warnings and visit.play.presenter.warn(visit.telling(seat), seat, move)
    if not warning or visit.insists(f"{visit.play.state.chapter} {written}"):
        return None
    again = [] if visit.request.press else [visit.say("To go ahead, send the same command again.")]
    buttons = visit.buttons(Panel([], [*warning.rows, [Choice(visit.say("Back"), "?")]]))
    return Reply([*warning.lines, *again], buttons, tone=_panel_tone(visit, Tone.QUESTION))


def _acknowledge(visit: Visit, done: Line) -> Reply:
    """With the offer to plan the next step. Where no post will follow, this is all that the player gets."""
    step = queueing.next_step(visit.play, visit.seat)
    offer = [visit.say(visit.play.presenter.offers[step])] if step else []
    buttons = keyboard([[Choice(visit.say("Plan it"), f"/plan ?{step}", primary=True)] * bool(step)], visit.table.id)
    return Reply([done, *offer], buttons, tone=Tone.RECEIPT, is_news=visit.play.is_quiet)


def _panel_tone(visit: Visit, tone: Tone) -> Tone:
    """A keyboard that others still need is left alone, and the panel comes as a message of its own."""
    ask = visit.table.ask_of(visit.seat)
    return Tone.ANSWER if ask and ask.is_shared and not visit.request.private else tone


def show_panel(visit: Visit, page: str = "", tone: Tone = Tone.PANEL) -> Reply:
    """The text may hold the asker's secrets where it is private; the buttons only where they are too."""
    (seat, state), presenter = _as_asked(visit), visit.play.presenter
    if (ask := visit.table.ask_of(seat)) is None:
        raise Refused(line(visit.say("You have already answered; /plan shows how."), " ", visit.awaited()))
    tone = _panel_tone(visit, tone)

    def panel(is_private: bool) -> Panel:
        telling = visit.telling(seat if is_private else None, state)
        if not page:
            return presenter.prompt(telling, [seat], line(telling.name(seat)))
        if state.decision not in presenter.panels:
            raise Malformed("button")
        return presenter.panels[state.decision](telling, seat, page)

    is_secret = visit.request.private or (visit.is_confidential and tone is not Tone.ANSWER)
    buttons = prompt_keyboard(visit.say, visit.table, panel(visit.request.private).rows, ask.id)
    return Reply(panel(is_secret).lines, buttons, tone=tone, secret=is_secret)


async def press(visit: Visit, ask: OpenAsk, action: str) -> Reply:
    kind, rest, seat = action[0], action[1:], visit.playing_seat
    try:
        if kind == "#":
            return await _press_key(visit, ask, rest)
        if seat not in ask.seats:
            _as_asked(visit)
            if visit.table.ask_of(seat):
                raise Refused(visit.say("You have answered that one. Use the newer buttons, or /status."))
            raise Refused(line(visit.say("You have already answered; /plan shows how."), " ", visit.awaited()))
        if kind == "?":
            return show_panel(visit, rest)
        return await make_move(visit, visit.play.presenter.spell(visit.telling().view, rest), confirmed=kind == "Y")
    except Refusal as refusal:
        raise refusal_of(visit, seat, refusal) from None


async def _press_key(visit: Visit, ask: OpenAsk, key: str) -> Reply:
    """The draft is stored by seat and shown to the presser alone, so a whole group can share one keypad."""
    seat, press_key = visit.seat, visit.play.presenter.press_key
    if press_key is None:
        raise Malformed("button")
    outcome = press_key(visit.telling(seat), seat, ask.drafts.get(seat), key)
    if isinstance(outcome, str):
        ask.drafts.pop(seat, None)
        return await make_move(visit, outcome)
    ask.drafts[seat], panel = outcome
    if visit.request.private:
        return Reply(panel.lines, keyboard(panel.rows, visit.table.id, ask.id), tone=Tone.PANEL, secret=True)
    return Reply(panel.lines, tone=Tone.NOTE, secret=True)


async def _typed(command: MoveCommand, verb: str, visit: Visit, text: str) -> Reply:
    if text or command.stands_alone:
        return await make_move(visit, f"{verb} {text}")
    return show_panel(visit, tone=Tone.ANSWER)


def complete(visit: Visit, command: str, text: str) -> list[Suggestion]:
    if visit.found is None or visit.table.stage is not Stage.PLAYING or (seat := visit.viewer) is None:
        return []
    return visit.play.presenter.complete(visit.own_telling(), seat, command, text)


async def undo(visit: Visit, text: str) -> Reply:
    say, play, seat = visit.say, visit.play, visit.playing_seat
    last = visit.table.undo
    if last is None:
        raise Refused(say("There is no move to take back."))
    if last.seat != seat:
        name = Quoted(visit.table.names[last.seat])
        raise Refused(say("Only the latest move can be taken back, and that was {player}'s.", player=name))
    if last.state is None:
        raise Refused(say("Your last move can't be taken back: something hidden has been turned up since."))
    play.take_back(last)
    await play.settle(Remark(what="undid" if last.move else "withdrew", who=visit.name, detail=last.move))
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
