"""Who has opened the board page, by the link that they came with."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, NamedTuple


class Role(StrEnum):
    PLAYER = "p"
    ONLOOKER = "o"
    LOCAL = "l"
    """Whoever sits at the computer that runs the game, and plays for every person at its table."""


class Visitor(NamedTuple):
    role: Role
    place: str
    """The id of a table or, for local play, the channel whose current table is meant."""
    link: str = ""
    """Which of the table's links they hold."""


@dataclass
class NoEntry(Exception):
    why: Literal["unknown", "expired", "seat gone", "no seat", "no onlookers"]
