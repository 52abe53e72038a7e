"""Where a table's latest prompt is, and whether a player is still in its chat."""

from bot.chat import platform_of
from bot.documents.change import Change
from bot.documents.chat import Chat
from bot.documents.delivery import Delivery
from bot.documents.table import Table
from bot.platforms import Platform
from bot.text import Link
from engine.types import Seat


async def has_left(change: Change, platform: Platform, table: Table, seat: Seat) -> bool:
    """Whether the platform says that a player is no longer in the group or server where they sat down."""
    user, server = table.players[seat].user, table.place_of(seat).server
    if user is None or server is None or platform_of(server) != platform.name:
        return False
    return await platform.has_left((await change.get(Chat, server)).current_id, user)


async def link(change: Change, channel: str, server: str | None, title: str) -> Link:
    """A link to the latest prompt in a channel."""
    await change.read_ahead([Chat.key(channel), Delivery.key(channel)])
    chat = await change.get(Chat, channel)
    delivery = await change.delivery(channel)
    return Link(chat.current_id, server, delivery.latest, title)
