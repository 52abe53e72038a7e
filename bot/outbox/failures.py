"""What follows when a chat does not take a post: when to try again, and who is told."""

import logging
from collections.abc import Sequence

from bot.chat import is_direct_channel, user_of_direct_channel
from bot.documents.change import Change
from bot.documents.chat import Chat
from bot.documents.delivery import Delivery
from bot.documents.notices import Direct, LostChat, Notice
from bot.documents.person import Person
from bot.documents.stored import UnreadableDocument
from bot.documents.table import Table
from bot.durations import DAY
from bot.outbox import queueing
from bot.platforms import Platform, SendError, Unreachable
from bot.text import N_, Line, Translator

FIRST_RETRY = 0.5
LONGEST_RETRY = 60
"""The seconds before a failed post is tried again: the first wait, plus the time for which its chat has been failing.

So the wait doubles up to the longest, but not with each of the attempts that new posts set off.
"""
RETRY_UNREACHABLE = 600
"""The first wait where a chat is closed to the bot. It doubles up to a day, since Discord bans a bot that keeps on."""
GIVE_UP_AFTER = 30 * DAY
"""Such a chat's posts are then dropped."""

log = logging.getLogger(__name__)


async def note_failure(change: Change, platform: Platform, delivery: Delivery, error: SendError) -> float:
    """The seconds until the next attempt. Nothing depends on a chat that is long gone."""
    if not delivery.failures or not delivery.failing_since:
        delivery.failing_since = change.now
    delivery.failures += 1
    failing_for = change.now - delivery.failing_since
    if not isinstance(error, Unreachable):
        pause = min(FIRST_RETRY + failing_for, LONGEST_RETRY)
    elif await _drop_what_can_go(change, delivery, failing_for):
        delivery.forget_failures(change.running_in(delivery.id))
        return 0
    else:
        pause = min(RETRY_UNREACHABLE + failing_for, DAY)
        await _note_shut_out(change, platform, delivery)
    log.warning("Cannot post to %s, trying again in %.0f s: %s", delivery.id, pause, error)
    return pause


async def _drop_what_can_go(change: Change, delivery: Delivery, failing_for: float) -> bool:
    """Drop the posts that a closed chat can do without. Returns whether the refused one was among them."""
    if failing_for >= GIVE_UP_AFTER:
        return await change.drop_posts(delivery.id)
    if is_direct_channel(delivery.id) and any(map(_is_about_another_chat, await change.store.outbox(delivery.id, 1))):
        return await change.drop_posts(delivery.id, _is_about_another_chat)
    return False


def _is_about_another_chat(post: str) -> bool:
    """A private message about another chat only repeats what its person is told where they sit."""
    try:
        return isinstance(Notice.load(post).content, Direct | LostChat)
    except UnreadableDocument:
        return False


async def _note_shut_out(change: Change, platform: Platform, delivery: Delivery) -> None:
    """When a chat closes to the bot, the players of its tables are told elsewhere, once."""
    if delivery.is_shut_out:
        return
    delivery.is_shut_out = True
    chat = await change.get(Chat, delivery.id)
    identifiers = [chat.table] if chat.table else []
    if is_direct_channel(chat.id):
        identifiers = (await change.get(Person, user_of_direct_channel(chat.id))).tables
    for table in await change.find_all_readable(Table, identifiers):
        if table.is_live and (place := table.place(chat.id)):
            queueing.tell_of_lost_chat(change, table, place, chat.language, chat.parent or platform.wider_chat(chat.id))


def posts_forbidden(say: Translator, missing: Sequence[str]) -> Line:
    message = N_("I may not post here, so the table can't be shown. Please give me permission: {permissions}.")
    return say(message, permissions=say.listed(map(say, missing)))


def pictures_forbidden(say: Translator, missing: Sequence[str]) -> Line:
    message = N_("I may not post pictures here, so text stands in. For pictures, give me permission: {permissions}.")
    return say(message, permissions=say.listed(map(say, missing)))
