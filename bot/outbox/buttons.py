"""Tying a panel's choices to a table and an ask, as buttons that can be posted."""

from collections import Counter

from bot.actions import ANY_ASK, ANY_TABLE, Action, RunCommand, encode
from bot.chat import Button, Keyboard
from bot.documents.notices import AboutTable
from bot.documents.table import Table
from bot.games import PRESENTERS
from bot.games.lobby import ticked
from bot.games.presenter import Choice, Rows
from bot.text import Translator, shorten

LONGEST_LABEL = 80


def keyboard(rows: Rows, table: str = ANY_TABLE, ask: int = ANY_ASK) -> Keyboard:
    """These rows as buttons. Empty rows are left out."""
    uses = Counter[Action]()

    def button(choice: Choice) -> Button:
        payload = encode(table, ask, choice.action, repeat=uses[choice.action])
        uses[choice.action] += 1
        return Button(shorten(str(choice.label), LONGEST_LABEL), payload, choice.primary)

    return [list(map(button, row)) for row in rows if row]


def one_button(choice: Choice, table: str = ANY_TABLE) -> Keyboard:
    return keyboard([[choice]], table)


def hints_button(say: Translator, are_allowed: bool) -> Choice:
    action = RunCommand("table", "hints off" if are_allowed else "hints on")
    return Choice(ticked(say, say("No hints"), not are_allowed), action)


def prompt_keyboard(say: Translator, about: Table | AboutTable, rows: Rows, ask: int) -> Keyboard:
    """A decision's buttons, and under them the look-ups, which never go out of date."""
    table = about.id if isinstance(about, Table) else about.table
    look_ups = [
        Choice(say("My company"), RunCommand("me")),
        Choice(say(PRESENTERS[about.game].board.label), RunCommand("map")),
        Choice(say("Plan ahead"), RunCommand("plan")),
    ]
    aids = [Choice(say("Hint"), RunCommand("hint"))] if about.hints else []
    aids.append(Choice(say("Help"), RunCommand("help")))
    return [*keyboard(rows, table, ask), *keyboard([look_ups, aids], table)]
