"""Sending a channel's committed posts in order, and trying again when that fails."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from bot.chat import BadMessage, Moved, Platform, Post, SendError, Throttled, Unreachable, as_text
from bot.documents.change import Change
from bot.documents.chat import Chat
from bot.documents.delivery import Delivery, Prompt
from bot.documents.notices import AboutTable, Content, GameNotice, Notice
from bot.documents.stored import Damaged, NewerFormat
from bot.languages import translator
from bot.outbox import failures
from bot.outbox.composing import compose
from bot.outbox.late_pictures import put_text_first
from bot.store import Job, Query, Release, StoreError
from bot.text import joined
from bot.workers.drawing_pool import DrawingPool, drawn

POSTS_LOOKED_AT = 4

log = logging.getLogger(__name__)


async def deliver(
    change: Change, job: Job, holder: str, platform: Platform, drawing_pool: DrawingPool, clock: Callable[[], float]
) -> None:
    """Send an outbox's first post, and give the outbox up until the next attempt makes sense."""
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
    """One attempt at the first post of a chat's outbox."""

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
            notice = Notice.load(waiting[0])
            if pause := await self._pause_for_pictures(notice.content, waiting[1:]):
                return pause
            await self._send(notice, is_latest=len(waiting) == 1)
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

    async def _pause_for_pictures(self, content: Content, later: list[str]) -> float:
        """The seconds to wait before sending a post. Pictures that would hold up its text are taken out of it."""
        if not isinstance(content, GameNotice) or not content.pictures or self.chat.text_only:
            return 0
        has_room = self.platform.has_room_for_pictures(self.address, len(content.pictures))
        must_wait = self.drawing_pool.is_behind or not has_room
        return await put_text_first(self.change, self.delivery, content, later, must_wait)

    async def _send(self, notice: Notice, is_latest: bool) -> None:
        delivery, content = self.delivery, notice.content
        if not delivery.parts_sent:
            delivery.as_text = self.chat.text_only
        post, ask = await compose(self.change, self.chat, content, is_latest, self.platform, self.drawing_pool)
        if post.pictures and not delivery.as_text:
            prompt = await self._send_with_pictures(post, notice.id)
        else:
            prompt = await self._send_parts(as_text(post), notice.id)
        is_only_pictures = isinstance(content, GameNotice) and content.only_pictures
        if isinstance(content, AboutTable) and not is_only_pictures:
            self._note_prompt(content, prompt, ask)
        self.change.finish_post(delivery)

    async def _send_with_pictures(self, post: Post, key: str) -> str | None:
        """If the first message is refused, perhaps only its pictures are, and their text stands in."""
        delivery = self.delivery
        try:
            prompt = await self._send_parts(await drawn(post), key)
        except (BadMessage, Unreachable) as error:
            if delivery.parts_sent:
                raise
            if isinstance(error, Unreachable) and not delivery.refuses_pictures:
                await self._name_missing_permission(key)
            delivery.as_text = True
            return await self._send_parts(as_text(post), key)
        delivery.refuses_pictures = False
        return prompt

    async def _name_missing_permission(self, key: str) -> None:
        say = translator(self.chat.language)
        await self._send_aside(Post([failures.pictures_forbidden(say, [self.platform.picture_permission])]), f"{key}p")
        self.delivery.refuses_pictures = True

    async def _send_parts(self, post: Post, key: str) -> str | None:
        """Send the messages that are not yet sent, with a commit between them. Returns the one with the buttons."""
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

    def _note_prompt(self, content: AboutTable, message: str | None, ask: int | None) -> None:
        """A prompt keeps its buttons while its ask is open, unless a newer post puts the same ask."""
        delivery = self.delivery
        if message and ask is not None:
            delivered = self.clock() - self.change.downtime
            delivery.prompts.append(Prompt(message=message, table=content.table, ask=ask, delivered=delivered))
            delivery.latest = message
        newest = {(prompt.table, prompt.ask): prompt for prompt in delivery.prompts}
        kept = [newest.get((content.table, ask.id)) for ask in content.asks]
        for prompt in [it for it in delivery.prompts if it not in kept]:
            self.platform.remove_buttons(self.address, prompt.message)
            delivery.prompts.remove(prompt)
