"""`/games open`, `/games notify` and `/table list`: finding a game. `bot.tables.finding` has the rules."""

from dataclasses import replace

from bot.actions import RunCommand
from bot.chat import Reply, direct_channel
from bot.commands.context import CommandError, Context, receipt
from bot.commands.private_links import open_it_button
from bot.documents.places import Place
from bot.documents.table import Table
from bot.durations import duration_or_off
from bot.games import PRESENTERS
from bot.games.panels import in_rows
from bot.games.presenter import Choice
from bot.outbox.buttons import keyboard
from bot.outbox.lobby_post import game_in_a_line
from bot.tables import finding, lobby, sharing
from bot.text import Line, joined, line

TABLES_SHOWN = 10
START = "open-"
"""Followed by a table's id, what `/start` is given by the link that leads from a group to its seat."""


def _require_list(context: Context) -> None:
    context.require_a_platform()
    if not context.has_open_tables:
        raise CommandError(context.say("Whoever runs this bot has turned the list of open tables off."))


async def set_listed(context: Context, is_listed: bool) -> Reply:
    if is_listed:
        _require_list(context)
    await finding.set_listed(context.change, context.table, context.user, is_listed)
    return receipt(context.say("Done."))


async def show_list(context: Context) -> Reply:
    """The list names no chat and no person."""
    _require_list(context)
    say = context.say
    tables = (await finding.open_tables(context.change))[:TABLES_SHOWN]
    if not tables:
        return Reply([say("No table is listed now. Open one with /new, and list it with /table list")])
    lines = [line(number, ". ", _describe(context, table)) for number, table in enumerate(tables, 1)]
    choices = [
        Choice(say("Join {number}", number=number), RunCommand("games", f"join {table.id}"))
        for number, table in enumerate(tables, 1)
    ]
    heading = say("These tables are open to anyone. You would play from our private chat.")
    return Reply([heading, *lines], keyboard(in_rows(choices, 4)))


def _describe(context: Context, table: Table) -> Line:
    say = context.say
    clock = duration_or_off(say, table.turn_clock)
    seats = say("Seated: {seated}. Free: {free}.", seated=len(table.people), free=finding.free_seats(table))
    game = game_in_a_line(say, PRESENTERS[table.game], table.options)
    return joined([game, say("Turn clock: {clock}.", clock=clock), seats])


async def join(context: Context, identifier: str) -> Reply:
    """A stranger's group is never made a guest. Unless the table is in this very chat, they sit in private."""
    _require_list(context)
    say, change = context.say, context.change
    table = await finding.listed_table(change, identifier)
    if context.chat.id in table.channels:
        await lobby.join(change, table, context.user)
    elif not context.request.private:
        return Reply([say("Join in our private chat.")], private_link=open_it_button(say, START + table.id))
    else:
        user = replace(context.user, channel=direct_channel(context.user.id))
        await sharing.join_lobby(change, table, user, Place(channel=direct_channel(user.id)))
    context.tables = [table]
    return receipt(say("You are seated."))


async def set_watching(context: Context, is_wanted: bool) -> Reply:
    say = context.say
    context.require_a_platform()
    if context.request.direct:
        raise CommandError(say("Send that in the group or channel whose tables you want to hear of."))
    await finding.set_watching(context.change, context.chat, context.user, is_wanted)
    if not is_wanted:
        return Reply([say("I no longer tell you of new tables here.")])
    return Reply([say("I will mention you when a table opens here. /games notify off ends that.")])


def buttons(context: Context) -> list[Choice]:
    """The buttons that lead here from `/games`."""
    say = context.say
    choices = []
    if context.has_open_tables and not context.is_local:
        choices.append(Choice(say("Open tables"), RunCommand("games", "open")))
    if not (context.request.direct or context.is_local):
        choices.append(Choice(say("Tell me of new tables here"), RunCommand("games", "notify on")))
    return choices
