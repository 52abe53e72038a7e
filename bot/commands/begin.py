"""`/begin`: starting the game, or going on with an imported one."""

from bot.chat import Reply
from bot.commands.context import Command, Context, receipt
from bot.commands.table.resume import resume
from bot.tables import lobby
from bot.text import N_


async def _begin(context: Context, text: str) -> Reply:
    if context.live_table.is_gathering:
        return await resume(context)
    await lobby.begin(context.change, context.table, context.user, context.random)
    return receipt(context.say("The game begins."))


COMMAND = Command("begin", N_("Start the game"), _begin)
