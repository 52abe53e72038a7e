"""`/undo`: taking back one's last move."""

import re

from bot.chat import Reply
from bot.commands.context import Command, Context, outdated_button, receipt
from bot.tables import refusals, turns
from bot.text import N_


async def _undo(context: Context, text: str) -> Reply:
    """A receipt's button carries the time of its move, as `@` and milliseconds, so that it takes back no later one."""
    moved_at = int(text[1:]) if re.fullmatch(r"@\d{1,15}", text) else None
    try:
        await turns.undo(context.play, context.playing_seat, moved_at / 1000 if moved_at else context.written_at)
    except refusals.TypedTooEarly:
        if moved_at is None:
            raise
        raise outdated_button(context.say) from None
    return receipt(context.say("Your move is taken back."))


COMMAND = Command("undo", N_("Take back your last move"), _undo)
