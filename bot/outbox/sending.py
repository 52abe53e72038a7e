"""Sending a channel's committed posts in order, and trying again when that fails."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from bot.chat import Post, as_text
from bot.documents.change import Change, board_job
from bot.documents.chat import Chat
from bot.documents.delivery import Delivery
from bot.documents.notices import AboutTable, BoardNotice, Direct, Format1GameNotice, Notice, PromptNotice
from bot.documents.stored import Damaged, NewerFormat
from bot.languages import translator
from bot.outbox import failures
from bot.outbox.composing import Composer
from bot.outbox.tidying import Tidier
from bot.platforms import BadMessage, Moved, Platform, SendError, Throttled, Unreachable
from bot.store import Job, Query, Release, StoreError
from bot.text import joined
from bot.workers.drawing_pool import DrawingPool, drawn

POSTS_LOOKED_AT = 3
"""A board, its prompt, and whether another post follows those."""

log = logging.getLogger(__name__)


async def deliver(
    change: Change, job: Job, holder: str, platform: Platform, drawing_pool: DrawingPool, clock: Callable[[], float]
) -> None:
    """Send an outbox's first posts, and give the outbox up until the next attempt makes sense."""
    channel = job.key
    query = Query(documents=[Delivery.key(channel), Chat.key(channel)], outboxes=[channel], most_posts=POSTS_LOOKED_AT)
    [waiting] = (await change.fetch(query)).outboxes
    delivery = await change.delivery(channel)  # its version guards the outbox
    pause = max(0, delivery.throttled_until - change.now)
    if waiting and not pause:
        attempt = _Attempt(change, await change.get(Chat, channel), delivery, platform, drawing_pool, clock)
        pause = await attempt.run(waiting)
    change.pending.released.append(Release(job, holder, clock() + pause))
    await _commit_patiently(change)


async def _commit_patiently(change: Change) -> None:
    """Wait for the store to note what was sent, however long that takes. Starting afresh would send it again."""
    while True:
        with suppress(StoreError):
            await change.commit()
            return
        await asyncio.sleep(0.5)


@dataclass
class _Attempt:
    """One attempt at the first post of a chat's outbox, and after a board also at the post that it belongs to."""

    change: Change
    chat: Chat
    delivery: Delivery
    platform: Platform
    drawing_pool: DrawingPool
    clock: Callable[[], float]

    @property
    def address(self) -> str:
        return self.chat.address or self.chat.id

    async def run(self, waiting: list[str]) -> float:
        """Returns the seconds to wait before going on."""
        change, delivery = self.change, self.delivery
        try:
            first = Notice.load(waiting[0])
            await self._send(first, is_latest=len(waiting) == 1)
            if isinstance(first.content, BoardNotice) and len(waiting) > 1:
                await _commit_patiently(change)
                await self._send(Notice.load(waiting[1]), is_latest=len(waiting) == 2)
        except NewerFormat:
            return failures.LONGEST_RETRY  # a newer process will send it
        except Damaged as error:
            log.error("A post for %s is dropped: %s", delivery.id, error)
            change.finish_post(delivery)
        except Throttled as throttled:
            delivery.throttled_until = self.clock() + throttled.seconds
            return throttled.seconds
        except Moved as moved:
            await change.follow(delivery.id, moved.channel)
        except SendError as error:
            return await failures.note_failure(change, self.platform, delivery, error)
        return 0

    async def _send(self, notice: Notice, is_latest: bool) -> None:
        change, delivery, content = self.change, self.delivery, notice.content
        tidier = Tidier(delivery, self.platform, self.address)
        composer = Composer(change, self.chat, delivery, self.platform, self.drawing_pool)
        post, ask = await composer.compose(content, is_latest)
        earlier = tidier.message_to_edit(content)
        is_only_an_update = isinstance(content, PromptNotice | Direct) and content.is_update
        if is_only_an_update and not self.platform.can_spare_an_edit(self.address, is_urgent=True):
            earlier = None  # the next prompt matters more, and a bid that is too low is answered with new buttons
        if earlier and await self._edit(earlier.message, post):
            if ask is None:  # a lobby whose game has begun
                delivery.prompts.remove(earlier)
            else:
                earlier.ask = ask
        elif not is_only_an_update and (message := await self._send_new(post, notice.id)):
            if isinstance(content, AboutTable):
                tidier.note_sent(content, message, ask, self.clock() - change.downtime)
            elif isinstance(content, Direct):
                tidier.note_sent_in_private(content, message)
        if isinstance(content, AboutTable) and not (isinstance(content, Format1GameNotice) and content.only_pictures):
            tidier.tidy(content)
            if delivery.boards and not isinstance(content, BoardNotice):  # its prompt goes first
                change.pending.due.append((board_job(delivery.id, content.table), self.clock()))
        change.finish_post(delivery)

    async def _edit(self, message: str, post: Post) -> bool:
        """Whether a message now shows this post. Someone may have deleted it."""
        if not post.lines:
            return False
        try:
            await self.platform.edit(self.address, message, await drawn(post))
        except BadMessage:
            return False
        except Throttled:
            if self.platform.rations_edits(self.address):
                raise
            return False  # only edits of old messages are held up, and the next post must not be
        self.delivery.forget_failures(self.clock() - self.change.downtime)
        return True

    async def _send_new(self, post: Post, key: str) -> str | None:
        """Returns the id of the post's last message."""
        delivery = self.delivery
        if not delivery.parts_sent:
            delivery.as_text = self.chat.text_only
        if post.pictures and not delivery.as_text:
            return await self._send_with_pictures(post, key)
        return await self._send_parts(as_text(post), key)

    async def _send_with_pictures(self, post: Post, key: str) -> str | None:
        """If the first message is refused, perhaps only its pictures are, and their text stands in."""
        try:
            return await self._send_parts(await drawn(post), key)
        except (BadMessage, Unreachable):
            if self.delivery.parts_sent:
                raise
        self.delivery.as_text = True
        return await self._send_parts(as_text(post), key)

    async def _send_parts(self, post: Post, key: str) -> str | None:
        """Send the messages that are not yet sent, with a commit between them. Returns the last one's id."""
        delivery = self.delivery
        parts = self.platform.parts(self.address, post, key) if post.lines or post.pictures else []
        message = None
        for index in range(delivery.parts_sent, len(parts)):
            is_last = index == len(parts) - 1
            try:
                message = await parts[index]()
            except BadMessage as error:
                if post.pictures and index == 0:
                    raise
                log.error("A message to %s was rejected: %s", self.address, error)
                message = await self._send_bare(post, key) if is_last else None
            delivery.parts_sent = index + 1
            delivery.forget_failures(self.clock() - self.change.downtime)
            if not is_last:
                await _commit_patiently(self.change)
        return message

    async def _send_bare(self, post: Post, key: str) -> str | None:
        """Send only a post's mentions and buttons. A filter may have objected to a name in its text."""
        say = translator(self.chat.language)
        sentence = say("My last message was blocked here. /status shows where things stand.")
        return await self._send_aside(Post([joined([*post.mentions, sentence])], post.buttons), f"{key}b")

    async def _send_aside(self, post: Post, key: str) -> str | None:
        """Send a single message that is no part of the stored post."""
        with suppress(BadMessage):
            for part in self.platform.parts(self.address, post, key):
                return await part()
        return None
