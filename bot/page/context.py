"""One visitor's look at one table, which every part of a screen is made from."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from bot.actions import ANY_ASK, ANY_TABLE, Action, RunCommand, encode
from bot.documents.change import Change
from bot.documents.table import OpenAsk, Stage, Table
from bot.games import PRESENTERS
from bot.games.presenter import AnyPresenter, Choice, Narrator, Rows
from bot.outbox.narrators import narrator_of
from bot.sheets import Control, Look, Tap
from bot.tables.play import Play
from bot.text import Line, Translator
from engine.types import Seat

LONGEST_LIST = 60
"""The narrator's `menu_length`: enough for every choice at once, since the board page has room."""


@dataclass
class PageContext:
    change: Change
    table: Table
    seat: Seat | None
    """Whose secrets the screen may show."""
    say: Translator
    look: Look
    is_local: bool

    @property
    def presenter(self) -> AnyPresenter:
        return PRESENTERS[self.table.game]

    @cached_property
    def play(self) -> Play:
        return Play(self.change, self.table)

    @property
    def playing_seat(self) -> Seat | None:
        """The visitor's seat, while they play it themselves in a running game."""
        seat = self.seat
        is_playing = seat is not None and self.table.stage is Stage.PLAYING and self.table.players[seat].is_person
        return seat if is_playing else None

    @property
    def ask(self) -> OpenAsk | None:
        return self.table.ask_of(self.playing_seat)

    def narrator(self, viewer: Seat | None, state: Any = None) -> Narrator[Any]:
        narrator = narrator_of(self.say, self.play.view(viewer, state), self.table.players)
        return replace(narrator, menu_length=LONGEST_LIST)

    @cached_property
    def own_narrator(self) -> Narrator[Any]:
        return self.narrator(self.seat)

    def pressing(self, action: Action, ask: int = ANY_ASK) -> Tap:
        return Tap(press=encode(self.table.id, ask, action))

    def command(self, label: Line, name: str, text: str = "") -> Control:
        return Control(str(label), self.pressing(RunCommand(name, text)))


def chat_command(name: str, text: str = "") -> Tap:
    """A command that is about the chat, and no table in particular."""
    return Tap(press=encode(ANY_TABLE, ANY_ASK, RunCommand(name, text)))


def changing(label: Line, **changes: object) -> Control:
    return Control(str(label), Tap(changes))


def controls(rows: Rows, tap_for: Callable[[Choice], Tap | None]) -> list[list[Control]]:
    """The chat's buttons as the page's. Those without a tap are left out."""
    found = [[Control(str(it.label), tap) for it in row if (tap := tap_for(it))] for row in rows]
    return [row for row in found if row]


def texts(lines: Iterable[Line]) -> list[str]:
    return [text for text in map(str, lines) if text]


def owned_seats(table: Table) -> list[Seat]:
    """The seats that belong to a person, even while a robot stands in."""
    return [seat for seat, player in enumerate(table.players) if player.user]
