"""`/undo`: taking back one's last move."""

from bot.chat import Reply
from bot.commands.context import Command, Context, receipt
from bot.tables import turns
from bot.text import N_


async def _undo(context: Context, text: str) -> Reply:
    await turns.undo(context.play, context.playing_seat, context.written_at)
    return receipt(context.say("Your move is taken back."))


COMMAND = Command("undo", N_("Take back your last move"), _undo)
