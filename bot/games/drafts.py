"""Small pieces of the board page's drafts that every game uses."""

from bot.games.presenter import Narrator
from bot.sheets import Control, Figure, Tap
from bot.text import Line, Translator
from engine.position import Position
from engine.types import Seat

NOTHING = "pass"
"""The code that means "nothing for me" in every decision."""


def drafting(label: Line, code: str | None) -> Control:
    return Control(str(label), Tap.drafting(code))


def nothing_or_back(say: Translator, label: Line, code: str | None) -> Control:
    """The button beside the gold one. It drafts doing nothing, and then leads back."""
    return drafting(say("Back"), None) if code == NOTHING else drafting(label, NOTHING)


def figure(label: Line, value: int, before: int | None = None) -> Figure:
    return Figure(str(label), str(value) if before in (None, value) else f"{before} → {value}")


def total_and_left(narrator: Narrator[Position], seat: Seat, price: int) -> list[Figure]:
    say = narrator.say
    return [figure(say("Total"), price), figure(say("Left"), narrator.view.own_cash(seat) - price)]
