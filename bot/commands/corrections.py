"""The button that answers "Did you mean…?"."""

import re
from dataclasses import replace

from bot.actions import LONGEST_PAYLOAD, MakeMove, RunCommand
from bot.commands.context import Context
from bot.controls import Keyboard
from bot.games.presenter import Choice
from bot.outbox.buttons import keyboard
from bot.tables import turns
from bot.text import line
from engine.notation.words import as_typed, fold
from engine.refusals import Malformed, Refusal, UnknownName, UnknownVerb
from engine.types import Seat


def corrected(text: str, refusal: Refusal) -> str | None:
    """The text with the name that a refusal suggests in place of the misspelt one."""
    if not (isinstance(refusal, UnknownName) and refusal.suggestion):
        return None
    whole_word = rf"(?<![a-z]){re.escape(fold(refusal.word))}(?![a-z])"
    mended, count = re.subn(whole_word, fold(refusal.suggestion), fold(text), count=1)
    return mended if count else None


def quoting_as_typed(text: str, refusal: Refusal) -> Refusal:
    """The refusal, with the player's own word in place of the one that the reader made of it."""
    if isinstance(refusal, UnknownVerb | Malformed | UnknownName) and refusal.word:
        return replace(refusal, word=as_typed(refusal.word, text))
    return refusal


def command_button(context: Context, name: str, text: str) -> Keyboard:
    """A button that runs a command, or none if its text is more than a button can carry."""
    choice = Choice(line(f"/{name} {text}".strip()), RunCommand(name, text), primary=True)
    buttons = keyboard([[choice]], context.table.id) if context.table_or_none else keyboard([[choice]])
    payload = buttons[0][0].payload
    return buttons if payload.isascii() and payload.isprintable() and len(payload) <= LONGEST_PAYLOAD else ()


def corrected_command(context: Context, name: str, text: str, refusal: Refusal) -> Keyboard:
    meant = corrected(text, refusal)
    return command_button(context, name, meant) if meant else ()


def move_button(context: Context, seat: Seat, text: str) -> Keyboard:
    """A button that makes a move and shows its price, or none if the seat is not asked for such a move."""
    play = context.play
    try:
        answer = turns.read_answer(play, seat, text)
    except Refusal:
        return ()
    if answer.move is None or answer.plan != play.plan(seat) or play.table.ask_of(seat) is None:
        return ()
    state = turns.state_when_asked(play, seat)
    after, _ = play.game.apply(state, seat, answer.move)
    label = line(context.say.typed(f"/{answer.written}"))
    if (price := state.cash[seat] - after.cash[seat]) > 0 and after.round == state.round:
        label = context.say.noted(label, price)
    code = context.presenter.code(play.view(None, state), seat, answer.move)
    buttons = context.buttons([[Choice(label, MakeMove(code), primary=True)]])
    return buttons if len(buttons[0][0].payload) <= LONGEST_PAYLOAD else ()
