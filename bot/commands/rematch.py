"""`/rematch`: the last game again."""

from bot.chat import Reply
from bot.commands.context import Command, Context, receipt
from bot.tables import lobby
from bot.text import N_


async def _rematch(context: Context, text: str) -> Reply:
    await lobby.rematch(context.change, context.table, context.user, context.random)
    return receipt(context.say("The game begins."))


COMMAND = Command("rematch", N_("Play the last game again, with the same players"), _rematch, listed=False)
