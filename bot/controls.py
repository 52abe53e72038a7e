"""Buttons, and how an adapter may lay them out with its platform's better controls."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True)
class Tick:
    """Makes a button one of several that can be chosen together. Choosing sends the prefix, and then their codes."""

    prefix: str
    code: str
    label: str
    is_chosen: bool


@dataclass(frozen=True)
class Button:
    label: str
    payload: str = ""
    """What a press sends back, in at most 64 ASCII characters: see `bot.actions`."""
    primary: bool = False
    is_dangerous: bool = False
    menu: str = ""
    """The title of the list that it belongs to. Where a platform has menus, the list's buttons become one."""
    note: str = ""
    """More about it, for a menu that has the room."""
    tick: Tick | None = None
    url: str = ""
    """The address that it opens, in place of sending anything."""


Keyboard: TypeAlias = Sequence[Sequence[Button]]


@dataclass(frozen=True)
class Form:
    """Asks for a number. The answer is a press of one of its options, with the number as the request's text."""

    title: str
    question: str
    hint: str
    options_title: str
    options: Sequence[Button]
