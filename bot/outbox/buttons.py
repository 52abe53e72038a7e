"""What a button carries: `format:table:ask:action`, in at most 64 ASCII characters.

Buttons stay in chats for ever, so a payload keeps its meaning in every later release. An action is one of:

    /command text   as if typed
    ?page           show one of the game's panels
    !move           make a move
    Ymove           make a move that was warned of
    #key            press a key of the secret keypad
    P4?page         show a page of the plan for round 4
    P4!order        leave an order for round 4
    =option         change an option in the lobby

Discord wants the payloads of a message to differ, so a repeated one is padded with tildes.
"""

import re
from collections import Counter
from dataclasses import dataclass

from bot.chat import Button, Keyboard
from bot.documents.notices import AboutTable
from bot.documents.table import Table
from bot.games import PRESENTERS
from bot.games.lobby import ticked
from bot.games.presenter import Choice, Rows
from bot.text import Translator, shorten

ANY_TABLE = "-"
ANY_ASK = 0
LONGEST_LABEL = 80

_PAYLOAD = re.compile(r"1:([\w-]+):(\d{1,9}):(.+?)~*", re.ASCII)


@dataclass(frozen=True)
class Press:
    table: str
    ask: int
    action: str

    @classmethod
    def read(cls, payload: str) -> "Press | None":
        match = _PAYLOAD.fullmatch(payload) if len(payload) <= 100 else None
        return cls(match[1], int(match[2]), match[3]) if match else None


def keyboard(rows: Rows, table: str = ANY_TABLE, ask: int = ANY_ASK) -> Keyboard:
    uses = Counter[str]()

    def button(choice: Choice) -> Button:
        payload = f"1:{table}:{ask}:{choice.action}" + "~" * uses[choice.action]
        uses[choice.action] += 1
        return Button(shorten(str(choice.label), LONGEST_LABEL), payload, choice.primary)

    return [list(map(button, row)) for row in rows if row]


def hints_button(say: Translator, are_allowed: bool) -> Choice:
    return Choice(ticked(say, say("No hints"), not are_allowed), f"/table hints {'off' if are_allowed else 'on'}")


def prompt_keyboard(say: Translator, about: Table | AboutTable, rows: Rows, ask: int) -> Keyboard:
    """A decision's buttons, and under them the look-ups, which never go out of date."""
    table = about.id if isinstance(about, Table) else about.table
    aids = [
        Choice(say("My company"), "/me"),
        Choice(say(PRESENTERS[about.game].board[1]), "/map"),
        Choice(say("Plan ahead"), "/plan"),
        *[Choice(say("Hint"), "/hint")] * about.hints,
        Choice(say("Help"), "/help"),
    ]
    return [*keyboard(rows, table, ask), *keyboard([aids[:3], aids[3:]], table)]
