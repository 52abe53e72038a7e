"""`/table resume`: going on with a table that is paused, archived or about to be."""

from dataclasses import replace

from bot.chat import Reply
from bot.commands.context import Context, receipt
from bot.tables import pausing


async def resume(context: Context) -> Reply:
    """Where the chat has no live table, this is about the last one that was archived."""
    has_live_table = context.table_or_none and context.table_or_none.is_live
    if context.chat.archived and not has_live_table:
        archived = await pausing.unarchive(context.change, context.chat)
        context = replace(context, tables=[archived] if archived else [])
    await pausing.resume(context.change, context.live_table, context.user, await context.request.is_admin())
    return receipt(context.say("The table goes on."))
