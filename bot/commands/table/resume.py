"""`/table resume`: going on with a table that is paused, archived or about to be, or that has lost its chat."""

from collections.abc import Sequence
from dataclasses import replace

from bot.actions import RunCommand
from bot.chat import Reply
from bot.commands.context import CommandError, Context, receipt
from bot.commands.games import title_of
from bot.commands.held import TABLES_OFFERED
from bot.controls import Button
from bot.documents.person import Person
from bot.documents.places import Place
from bot.documents.table import Stage, Table
from bot.games.presenter import Choice
from bot.outbox.buttons import one_button
from bot.tables import checks, moving, pausing, people, sharing
from bot.text import N_


async def resume(context: Context) -> Reply:
    """Where the chat has no live table, this is about its last archived one, or else one that has lost its chat."""
    change, table = context.change, context.table_or_none
    if table and await _has_lost_another_chat(context, table):
        return await _move_here(context, table)
    if table is None or not table.is_live:
        if archived := await _archived_table(context):
            await pausing.unarchive(change, archived)
            context = replace(context, tables=[archived])
        elif not context.request.direct and (lost := await moving.tables_without_a_chat(change, context.user)):
            return await _move_here(context, lost[0]) if len(lost) == 1 else _ask_which(context, lost)
    await pausing.resume(change, context.live_table, context.user, await context.may_decide_alone())
    return receipt(context.say("The table goes on."))


async def _archived_table(context: Context) -> Table | None:
    table = context.table_or_none
    if table and table.stage is Stage.ARCHIVED:
        return table
    if context.chat.archived:
        return await context.change.find(Table, context.chat.archived[-1])
    own = await people.current_tables(context.change, await context.change.get(Person, context.user.id))
    followed_here = [it for it in own if context.place.channel in it.channels and context.request.direct]
    return next((it for it in reversed(followed_here) if it.stage is Stage.ARCHIVED), None)


async def _has_lost_another_chat(context: Context, table: Table) -> bool:
    seat = table.seat_of(context.user.id)
    if seat is None or table.channel_of(seat) in (context.chat.id, context.place.channel):
        return False
    return await moving.has_lost_their_chat(context.change, table, seat)


async def _move_here(context: Context, table: Table) -> Reply:
    """Everyone who sat in the lost chat comes along."""
    change, seat = context.change, checks.seat_of(table, context.user.id)
    old, new = table.place_of(seat), context.place
    if context.request.direct and table.seats_in(old.channel) != [seat]:
        message = N_("Others play at that table too, so it can go on only in a chat that you share.")
        raise CommandError(context.say(message))
    if context.request.direct and not table.guests:  # a game alone becomes the private chat's own
        new = Place(channel=context.chat.id, server=context.request.server, title=old.title)
    await moving.move(change, table, table.names[seat], old, await sharing.let_in(change, table, context.user, new))
    return receipt(context.say("The table goes on."))


def _ask_which(context: Context, tables: list[Table]) -> Reply:
    buttons: list[Sequence[Button]] = []
    for table in tables[:TABLES_OFFERED]:
        label = context.say.labelled(title_of(context, table), context.say.listed(table.names))
        buttons += one_button(Choice(label, RunCommand("table", "resume")), table.id)
    return Reply([context.say("Which table should go on here?")], buttons)
