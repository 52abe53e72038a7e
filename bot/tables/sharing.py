"""Codes that let other chats join a table, and what a person can do with one."""

from typing import TypeVar

from bot.chat import User, is_direct_channel
from bot.documents.change import Change
from bot.documents.notices import Remark
from bot.documents.places import Invitation, Place
from bot.documents.season import Season
from bot.documents.table import Stage, Table
from bot.durations import DAY
from bot.outbox import queueing
from bot.tables import checks, guests, lobby, refusals
from bot.tables.seats import name_of
from engine.types import Seat

Invited = TypeVar("Invited", Table, Season)

CODE_LASTS = 3 * DAY


def share(change: Change, table: Table, user: User) -> str:
    """The table's code. One that has not expired is given again, and lasts from now."""
    checks.require_live(table)
    checks.seat_of(table, user.id)
    table.invitation = Invitation.renewed(table.invitation, change.now, CODE_LASTS)
    return table.invitation.code(table.id)


async def withdraw(change: Change, table: Table, user: User, is_admin: bool) -> None:
    """The code stops working, and the chats that only watch are let go."""
    checks.require_live(table)
    checks.require_a_say(table, user.id, is_admin)
    table.invitation = None
    for place in table.places:
        if place != table.home and not table.seats_in(place.channel):
            await guests.release(change, table, place, Remark(what="detached", who=""))


async def invited_to(change: Change, kind: type[Invited], code: str) -> Invited | None:
    """The table or season that a code admits to."""
    found = await change.find_readable(kind, code.partition("-")[0])
    return found if found and found.invitation and found.invitation.admits(found.id, code, change.now) else None


async def let_in(change: Change, table: Table, user: User, place: Place) -> Place:
    """Make the chat that a user writes from a guest, and return it as the table knows it."""
    if is_direct_channel(place.channel):
        return await guests.admit_in_private(change, table, user)
    await guests.admit(change, table, place)
    return table.place(place.channel) or place


async def join_lobby(change: Change, table: Table, user: User, place: Place) -> None:
    await let_in(change, table, user, place)
    await lobby.join(change, table, user)


async def follow(change: Change, table: Table, user: User, place: Place) -> None:
    """A chat watches a game that has begun."""
    if place.channel not in table.channels:
        queueing.announce(change, table, Remark(what="follows", who=name_of(table, user)))
        queueing.catch_up(change, table, await let_in(change, table, user, place), None, with_board=True)


async def change_chat(change: Change, table: Table, seat: Seat, user: User, place: Place) -> None:
    """A player goes on in another chat. The one that they leave is let go if they were its last."""
    old = table.place_of(seat)
    is_new = place.channel not in table.channels
    if old.channel == place.channel:
        raise refusals.AlreadySeated
    new = await let_in(change, table, user, place)
    await guests.seat_in(change, table, seat, new.channel)
    if not table.seats_in(old.channel):
        if old.channel == table.channel and _may_become_home(table, new):
            await guests.make_home(change, table, new)
        if old.channel != table.channel:
            await guests.release(change, table, old, Remark(what="moved away", who=table.names[seat]))
    await queueing.tell(change, table, Remark(what="changed chat", who=table.names[seat]))
    if table.stage is not Stage.LOBBY:
        queueing.catch_up(change, table, new, seat, with_board=is_new)


def _may_become_home(table: Table, place: Place) -> bool:
    """A home's admins have a say. So it is a group, and changes neither in a season nor behind anyone's back."""
    return not (is_direct_channel(place.channel) or table.season or table.holidaymakers)


async def ask_to_detach(change: Change, table: Table, user: User, channel: str, is_its_admin: bool) -> None:
    """A guest chat's admin can detach it, as can a player, or anyone where no player sits."""
    checks.require_live(table)
    place = table.place(channel)
    if place is None or place == table.home:
        raise refusals.NoGuestChat
    if table.seats_in(channel) and table.seat_of(user.id) is None and not is_its_admin:
        raise refusals.NoSay
    await guests.detach(change, table, place)
