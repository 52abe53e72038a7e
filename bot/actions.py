"""What a button carries, and its payload: `1:table:ask:action`, in at most 64 ASCII characters.

Buttons stay in chats for ever, so a payload keeps its meaning in every later release.
"""

import re
from dataclasses import dataclass
from typing import TypeAlias, assert_never

ANY_TABLE = "-"
ANY_ASK = 0
LONGEST_PAYLOAD_READ = 100

_PAYLOAD = re.compile(r"1:([\w-]+):(\d{1,9}):(.+?)~*", re.ASCII)
_PLAN_ACTION = re.compile(r"P(\d{1,4})([?!])(.*)")


@dataclass(frozen=True)
class RunCommand:
    """Run a command as if it had been typed."""

    name: str
    text: str = ""


@dataclass(frozen=True)
class ShowPage:
    """Show a page of the decision at hand. Each game names its own pages, and the empty name is the prompt."""

    page: str = ""


@dataclass(frozen=True)
class MakeMove:
    """Make a move, given in the game's short code."""

    code: str
    is_confirmed: bool = False
    """Whether the player has seen the warning against it."""


@dataclass(frozen=True)
class PressKey:
    """Press a key of the keypad for secret limits."""

    key: str


@dataclass(frozen=True)
class ShowPlanPage:
    round: int
    page: str


@dataclass(frozen=True)
class GiveOrder:
    """Add an order, given in the game's short code, to the plan for one round."""

    round: int
    code: str


@dataclass(frozen=True)
class SetOption:
    """Change an option in the lobby, or open a page on which to choose one."""

    name: str
    value: str


@dataclass(frozen=True)
class RunHeld:
    """Run the command that the presser typed in private, at the button's table."""

    number: int


Action: TypeAlias = RunCommand | ShowPage | MakeMove | PressKey | ShowPlanPage | GiveOrder | SetOption | RunHeld


@dataclass(frozen=True)
class Press:
    """An action, with the table and the ask that it is for."""

    table: str
    ask: int
    action: Action | None
    """`None` where a payload holds an action that we never offer."""


def encode(table: str, ask: int, action: Action, repeat: int = 0) -> str:
    """A button's payload. Discord wants those of one message to differ, so a repeat is padded with tildes."""
    return f"1:{table}:{ask}:{_encode_action(action)}{'~' * repeat}"


def decode(payload: str) -> Press | None:
    """The press that a payload stands for. A client can send anything, and `None` means that it is not ours."""
    found = _PAYLOAD.fullmatch(payload) if len(payload) <= LONGEST_PAYLOAD_READ else None
    return Press(found[1], int(found[2]), _decode_action(found[3])) if found else None


def _encode_action(action: Action) -> str:
    match action:
        case RunCommand(name, text):
            return f"/{name} {text}" if text else f"/{name}"
        case ShowPage(page):
            return f"?{page}"
        case MakeMove(code, is_confirmed):
            return f"Y{code}" if is_confirmed else f"!{code}"
        case PressKey(key):
            return f"#{key}"
        case ShowPlanPage(number, page):
            return f"P{number}?{page}"
        case GiveOrder(number, code):
            return f"P{number}!{code}"
        case SetOption(name, value):
            return f"={name} {value}"
        case RunHeld(number):
            return f"H{number}"
    assert_never(action)


def _decode_action(text: str) -> Action | None:
    rest = text[1:]
    first_word, _, other_words = rest.partition(" ")
    match text[0]:
        case "/":
            return RunCommand(first_word, other_words)
        case "?":
            return ShowPage(rest)
        case "!":
            return MakeMove(rest)
        case "Y":
            return MakeMove(rest, is_confirmed=True)
        case "#":
            return PressKey(rest)
        case "=":
            return SetOption(first_word, other_words)
        case "H" if rest.isdecimal():
            return RunHeld(int(rest))
        case "P" if found := _PLAN_ACTION.fullmatch(text):
            number, sign, detail = found.groups()
            return ShowPlanPage(int(number), detail) if sign == "?" else GiveOrder(int(number), detail)
    return None
