"""Turning a stored notice into a post, with what has to be looked up at the time of sending."""

import logging

from bot.chat import Platform, Post
from bot.documents.change import Change
from bot.documents.chat import Chat
from bot.documents.notices import Content, Direct, GameNotice, LostChat, Reminder
from bot.documents.stored import NewerFormat
from bot.documents.table import Table
from bot.languages import translator
from bot.outbox import wording
from bot.outbox.whereabouts import has_left, link
from bot.workers.drawing_pool import DrawingPool
from engine.types import Seat

log = logging.getLogger(__name__)


async def compose(
    change: Change, chat: Chat, content: Content, is_latest: bool, platform: Platform, drawing_pool: DrawingPool
) -> tuple[Post, int | None]:
    """The post for a notice, and the ask that its buttons answer. `is_latest` says that no other waits behind it."""
    if isinstance(content, Direct):
        to_table = await link(change, content.channel, content.server, content.title)
        say = translator(content.language or (await change.get(Chat, content.channel)).language)
        return wording.direct(say, content, to_table), None
    if isinstance(content, LostChat):
        return wording.lost_chat(translator(content.language), content), None
    say = translator(chat.language)
    if isinstance(content, Reminder):
        return wording.reminder(say, content, await _absent(change, content, platform)), None
    cancelled_asks = []
    if isinstance(content, GameNotice) and not is_latest:  # whatever cancels an ask also posts
        table = await change.find_readable(Table, content.table)
        cancelled_asks = table.cancelled if table else []
    try:
        return wording.word(say, content, cancelled_asks, drawing_pool)
    except NewerFormat:
        raise
    except Exception:
        log.exception("Cannot word a post")
        return Post([say("Sorry, I could not put the latest news into words. /status shows where things stand.")]), None


async def _absent(change: Change, reminder: Reminder, platform: Platform) -> list[Seat]:
    """The seats to be reminded whose players have left the chat. A platform does not always say so by itself."""
    table = await change.find_readable(Table, reminder.table)
    users = {seat: reminder.players[seat].user for seat in reminder.seats}
    return [seat for seat, user in users.items() if table and user and await has_left(change, platform, table, user)]
