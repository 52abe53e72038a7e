"""`/nudge`: reminding whoever the table is waiting for."""

from bot.chat import Reply
from bot.commands.context import Command, Context, receipt
from bot.tables import clocks
from bot.text import N_


async def nudge(context: Context, text: str) -> Reply:
    await clocks.nudge(context.change, context.live_table, context.user)
    return receipt(context.say("Nudged."))


COMMAND = Command("nudge", N_("Remind whoever is awaited"), nudge, listed=False)
