"""Who sits where: players and their names, and handing a seat to a robot and back."""

import unicodedata
from collections.abc import Iterable
from itertools import count

from bot.chat import User
from bot.documents.change import Change
from bot.documents.notices import Remark
from bot.documents.person import Person
from bot.documents.table import Player, Table
from bot.languages import language_named
from bot.tables import people, refusals
from bot.tables.play import Play
from bot.text import shorten
from engine.robots.strategies import NORMAL
from engine.types import Seat

LONGEST_NAME = 24
_JOINERS = "\u200c\u200d"
"""Invisible characters that some scripts and emoji need."""


def seat_name(wanted: str, taken: Iterable[str] = ()) -> str:
    """The name on one line, without control characters, shortened to fit, and unlike those taken."""
    one_line = " ".join(wanted.split())
    visible = "".join(it for it in one_line if unicodedata.category(it) not in ("Cc", "Cf", "Cs") or it in _JOINERS)
    name = shorten(visible.strip(f" {_JOINERS}"), LONGEST_NAME) or "?"
    others = {other.casefold() for other in taken}
    candidates = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(candidate for candidate in candidates if candidate.casefold() not in others)


def name_of(table: Table, user: User) -> str:
    """What a table's posts call a user, whether or not they sit at it."""
    seat = table.seat_of(user.id)
    return seat_name(user.name) if seat is None else table.names[seat]


def follow_name(table: Table, user: User) -> None:
    """Give a user's seat the name that they have on their platform now."""


async def player_for(change: Change, table: Table, user: User) -> Player:
    """A user as a player who could sit at this table. The table joins their list."""
    person = await change.get(Person, user.id)
    await people.remember_table(change, person, table)
    return Player(
        name=seat_name(user.name, table.names),
        user=user.id,
        preferences=person.preferences,
        language=language_named(user.language),
    )


async def give_to_robot(play: Play, seat: Seat) -> None:
    """A robot plays the seat until its owner comes back."""
    play.hand_over(seat, NORMAL)
    await play.save(Remark(what="handed over", who=play.table.names[seat]))


async def come_back(change: Change, table: Table, seat: Seat) -> None:
    """A seat's owner takes it back from the robot."""
    if table.players[seat].is_person:
        raise refusals.AlreadySeated
    play = Play(change, table)
    play.hand_over(seat, None)
    await play.save(Remark(what="returned", who=play.table.names[seat]))


async def give_to_newcomer(play: Play, seat: Seat, newcomer: Player) -> None:
    leaving = play.table.players[seat]
    play.table.players[seat] = newcomer.model_copy(update={"colour": leaving.colour})
    play.hand_over(seat, None)
    await play.save(Remark(what="replaced", who=newcomer.name, detail=leaving.name))
