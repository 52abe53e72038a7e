"""Where a table's latest prompt is, and whether a player is still in its chat."""

from bot.documents.change import Change
from bot.documents.chat import Chat
from bot.documents.delivery import Delivery
from bot.documents.table import Table
from bot.platforms import Platform
from bot.text import Link


async def has_left(change: Change, platform: Platform, table: Table, user: str) -> bool:
    """Whether the platform says that a user is no longer in a table's group or server."""
    if table.server is None:
        return False
    return await platform.has_left((await change.get(Chat, table.server)).address or table.server, user)


async def link(change: Change, channel: str, server: str | None, title: str) -> Link:
    """A link to the latest prompt in a channel."""
    await change.read_ahead([Chat.key(channel), Delivery.key(channel)])
    chat = await change.get(Chat, channel)
    delivery = await change.delivery(channel)
    return Link(chat.address or channel, server, delivery.latest, title)
