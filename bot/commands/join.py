"""`/join`: taking a seat, here or with a code, or taking one's own back from a robot."""

import re

from bot.actions import RunCommand
from bot.chat import Reply
from bot.commands.context import Command, CommandError, Context, receipt
from bot.commands.league import players
from bot.documents.season import Season
from bot.documents.table import Stage, Table
from bot.games.presenter import Choice
from bot.outbox.buttons import keyboard, one_button
from bot.tables import lobby, refusals, seats, sharing, transfer
from bot.text import N_, line
from engine.notation.words import fold, with_plain_signs
from engine.types import Seat

_CODE = re.compile(r"\W*([a-z0-9]{6,}-[a-z0-9]*)[^\w\s]*\s*(.*)")
"""It also fits a mistyped code, which must not pass for a plain `/join`."""


async def join(context: Context, text: str) -> Reply:
    if _CODE.fullmatch(_plain(text)) and not _names_a_free_seat(context.table_or_none, text):
        return await join_by_code(context, text)
    say, table = context.say, context.live_table
    seat = table.seat_of(context.user.id)
    if seat is not None:
        await seats.come_back(context.change, table, seat)
        return receipt(say("Welcome back."))
    if table.is_gathering:
        return await _join_imported_game(context, text or context.user.name)
    await lobby.join(context.change, table, context.user)
    return receipt(say("You are seated."))


def _names_a_free_seat(table: Table | None, text: str) -> bool:
    return table is not None and table.is_gathering and transfer.free_seat_called(table, text) is not None


def _plain(text: str) -> str:
    return with_plain_signs(fold(text))


async def join_by_code(context: Context, text: str) -> Reply:
    """A table's code, perhaps with a seat's name after it, or a season's. All that do not work are refused alike."""
    context.require_a_platform()
    say, change = context.say, context.change
    found = _CODE.fullmatch(_plain(text))
    if found is None:
        raise refusals.UnknownCode
    code, seat_name = found.groups()
    if season := await sharing.invited_to(change, Season, code):
        return await players.join_from_elsewhere(context, season)
    table = await sharing.invited_to(change, Table, code)
    if table is None or not table.is_live:
        raise refusals.UnknownCode
    context.tables = [table]
    if context.viewer is not None:
        return await _change_chat(context, context.viewer)
    if table.stage is Stage.LOBBY:
        await sharing.join_lobby(change, table, context.user, context.place)
        return receipt(say("You are seated."))
    if table.is_gathering:
        return await _join_imported_game(context, seat_name or context.user.name, code)
    if context.request.direct:
        raise CommandError(say("That game has begun. A group can still follow it, and ask for a seat from there."))
    await sharing.follow(change, table, context.user, context.place)
    ask_for_seat = Choice(say("Ask for a seat"), RunCommand("table", "replace me"))
    return Reply(
        [say("The game has begun, and this chat now follows it.")], one_button(ask_for_seat, table.id), is_lasting=True
    )


async def _change_chat(context: Context, seat: Seat) -> Reply:
    say, table = context.say, context.table
    place = table.place(context.chat.id) or context.place
    await sharing.change_chat(context.change, table, seat, context.user, place)
    if context.request.direct or table.channel == context.chat.id:
        return receipt(say("You now play from this chat."))
    move = Choice(say("Move the table here"), RunCommand("table", "move"))
    return Reply([say("You now play from this chat.")], one_button(move, table.id), is_lasting=True)


async def _join_imported_game(context: Context, name: str, code: str = "") -> Reply:
    """With a code, its buttons carry that, since a private chat has no other way to the table."""
    say, table = context.say, context.table
    if (seat := transfer.free_seat_called(table, name)) is not None:
        if code:
            await sharing.let_in(context.change, table, context.user, context.place)
        await transfer.take_seat(context.change, table, seat, context.user)
        return receipt(say("You are seated."))
    free = [
        [Choice(line(player.name), RunCommand("join", f"{code} #{place}".strip()))]
        for place, player in enumerate(table.players, 1)
        if player.user is None
    ]
    buttons = keyboard(free) if code else keyboard(free, table.id)
    return Reply([say("Which seat is yours?") if free else say("Every seat is taken.")], buttons)


COMMAND = Command(
    "join", N_("Take a seat"), join, ("seat", N_("A code from /table share; or in an imported game, the seat's name"))
)
