"""`/table resume`: going on with a table that is paused, archived or about to be, or that has lost its chat."""

from collections.abc import Sequence
from dataclasses import replace

from bot.actions import RunCommand
from bot.chat import Reply
from bot.commands.context import CommandError, Context, receipt
from bot.commands.held import TABLES_OFFERED
from bot.controls import Button
from bot.documents.table import Table
from bot.games.presenter import Choice
from bot.outbox.buttons import one_button
from bot.tables import lobby, moving, pausing
from bot.text import N_, line, shorten


async def resume(context: Context) -> Reply:
    """Where the chat has no live table, this is about its last archived one, or else one that has lost its chat."""
    change, table = context.change, context.table_or_none
    if table and table.channel != context.chat.id and await moving.has_lost_its_chat(change, table):
        return await _move_here(context, table)
    if table is None or not table.is_live:
        if context.chat.archived:
            archived = await pausing.unarchive(change, context.chat)
            context = replace(context, tables=[archived] if archived else [])
        elif not context.request.direct and (lost := await moving.tables_without_a_chat(change, context.user)):
            return await _move_here(context, lost[0]) if len(lost) == 1 else _ask_which(context, lost)
    await pausing.resume(change, context.live_table, context.user, await context.request.is_admin())
    return receipt(context.say("The table goes on."))


async def _move_here(context: Context, table: Table) -> Reply:
    request = context.request
    if request.direct and any(player.user not in (None, context.user.id) for player in table.players):
        message = N_("Others play at that table too, so it can go on only in a chat that you share.")
        raise CommandError(context.say(message))
    title = shorten(request.title, lobby.LONGEST_TITLE)
    await moving.move(context.change, table, context.user, context.chat, request.server, title)
    return receipt(context.say("The table goes on."))


def _ask_which(context: Context, tables: list[Table]) -> Reply:
    buttons: list[Sequence[Button]] = []
    for table in tables[:TABLES_OFFERED]:
        label = line(table.title, ": ", context.say.listed(table.names))
        buttons += one_button(Choice(label, RunCommand("table", "resume")), table.id)
    return Reply([context.say("Which table should go on here?")], buttons)
