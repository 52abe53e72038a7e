"""What a button carries, and its payload: `1:table:ask:action`, in at most 64 ASCII characters.

A digit before the action names the seat that the button is for.

Buttons stay in chats for ever, so a payload keeps its meaning in every later release.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias, assert_never

ANY_TABLE = "-"
ANY_ASK = 0
LONGEST_PAYLOAD = 64
LONGEST_PAYLOAD_READ = 100

_PAYLOAD = re.compile(r"1:([\w-]+):(\d{1,9}):(\d)?(.+?)~*", re.ASCII)
_FOR_A_ROUND = re.compile(r"([PC])(\d{1,4})([?!=])(.*)")


@dataclass(frozen=True)
class RunCommand:
    """Run a command as if it had been typed."""

    name: str
    text: str = ""


@dataclass(frozen=True)
class ShowPage:
    """Show a page of the decision at hand. Each game names its own pages, and the empty name is the first."""

    page: str = ""


@dataclass(frozen=True)
class MakeMove:
    """Make a move, given in the game's short code."""

    code: str
    is_confirmed: bool = False
    """Whether the player has seen the warning against it."""


@dataclass(frozen=True)
class EnterAmount:
    """Make the move that starts like this, and ends with the number entered in a form."""

    start: str


@dataclass(frozen=True)
class PressKey:
    """Press a key of the keypad for secret limits, which prompts of format 1 have."""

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
class ShowCardPage:
    """Show a page of the round card, whose orders wait until the card is accepted."""

    round: int
    page: str


@dataclass(frozen=True)
class EditCard:
    """Put an order, given in the game's short code, on the card for one round."""

    round: int
    code: str


@dataclass(frozen=True)
class UseCard:
    """Do something with the whole card for one round: `accept` with the card's version, `live`, `hint` and so on."""

    round: int
    what: str


@dataclass(frozen=True)
class SetOption:
    """Change an option in the lobby, or open a page on which to choose one."""

    name: str
    value: str


@dataclass(frozen=True)
class RunHeld:
    """Run the command that the presser typed in private, at the button's table."""

    number: int


Action: TypeAlias = (
    RunCommand | ShowPage | MakeMove | EnterAmount | PressKey | ShowPlanPage | GiveOrder | ShowCardPage | EditCard
    | UseCard | SetOption | RunHeld
)  # fmt: skip

_KINDS_FOR_A_ROUND: dict[str, Callable[[int, str], Action]] = {
    "P?": ShowPlanPage,
    "P!": GiveOrder,
    "C?": ShowCardPage,
    "C!": EditCard,
    "C=": UseCard,
}


@dataclass(frozen=True)
class Press:
    """An action, with the table and the ask that it is for."""

    table: str
    ask: int
    action: Action | None
    """`None` where a payload holds an action that we never offer."""
    seat: int | None = None
    """The only seat that the button fits, where several share its ask."""


def encode(table: str, ask: int, action: Action, repeat: int = 0, seat: int | None = None) -> str:
    """A button's payload. Discord wants those of one message to differ, so a repeat is padded with tildes."""
    return f"1:{table}:{ask}:{'' if seat is None else seat}{_encode_action(action)}{'~' * repeat}"


def decode(payload: str) -> Press | None:
    """The press that a payload stands for. A client can send anything, and `None` means that it is not ours."""
    found = _PAYLOAD.fullmatch(payload) if len(payload) <= LONGEST_PAYLOAD_READ else None
    if found is None:
        return None
    table, ask, seat, action = found.groups()
    return Press(table, int(ask), _decode_action(action), int(seat) if seat else None)


def _encode_action(action: Action) -> str:
    match action:
        case RunCommand(name, text):
            return f"/{name} {text}" if text else f"/{name}"
        case ShowPage(page):
            return f"?{page}"
        case MakeMove(code, is_confirmed):
            return f"Y{code}" if is_confirmed else f"!{code}"
        case EnterAmount(start):
            return f"A{start}"
        case PressKey(key):
            return f"#{key}"
        case ShowPlanPage(number, page):
            return f"P{number}?{page}"
        case GiveOrder(number, code):
            return f"P{number}!{code}"
        case ShowCardPage(number, page):
            return f"C{number}?{page}"
        case EditCard(number, code):
            return f"C{number}!{code}"
        case UseCard(number, what):
            return f"C{number}={what}"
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
        case "A":
            return EnterAmount(rest)
        case "#":
            return PressKey(rest)
        case "=":
            return SetOption(first_word, other_words)
        case "H" if rest.isdecimal():
            return RunHeld(int(rest))
        case "P" | "C" if found := _FOR_A_ROUND.fullmatch(text):
            letter, number, sign, detail = found.groups()
            kind = _KINDS_FOR_A_ROUND.get(letter + sign)
            return kind(int(number), detail) if kind else None
    return None
