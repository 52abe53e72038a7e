"""Sending a channel's committed posts in order, and trying again when that fails."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.chat import Post, as_text
from bot.documents.change import Change
from bot.documents.chat import Chat
from bot.documents.delivery import Delivery, Prompt
from bot.documents.jobs import board_job
from bot.documents.notices import AboutTable, BoardNotice, Direct, Format1GameNotice, LobbyNotice, Notice, PromptUpdate
from bot.documents.stored import Damaged, NewerFormat
from bot.languages import translator
from bot.outbox import failures, lobby_picture
from bot.outbox.composing import POSTS_AFTER_A_BOARD, Composer
from bot.outbox.tidying import Tidier
from bot.platforms import BadMessage, Moved, Platform, SendError, Throttled, Unreachable
from bot.store import Job, Query, Release, StoreError
from bot.text import joined
from bot.workers.drawing_pool import DrawingPool, drawn

POSTS_LOOKED_AT = 1 + POSTS_AFTER_A_BOARD + 1
"""A board, the posts that come with it, and whether another follows those."""
RETRY_COMMIT_AFTER = 0.5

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
        await asyncio.sleep(RETRY_COMMIT_AFTER)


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
        return self.chat.current_id

    @property
    def _running_time(self) -> float:
        return self.clock() - self.change.downtime(self.chat.id)

    @property
    def _tidier(self) -> Tidier:
        return Tidier(self.delivery, self.platform, self.address)

    async def run(self, waiting: list[str]) -> float:
        """Returns the seconds to wait before going on."""
        change, delivery = self.change, self.delivery
        try:
            first = Notice.load(waiting[0])
            await self._send(first, posts_behind=len(waiting) - 1)
            if isinstance(first.content, BoardNotice) and len(waiting) > 1:
                await _commit_patiently(change)
                await self._send(Notice.load(waiting[1]), posts_behind=len(waiting) - 2)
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

    async def _send(self, notice: Notice, posts_behind: int) -> None:
        change, delivery, content = self.change, self.delivery, notice.content
        composer = Composer(change, self.chat, delivery, self.platform, self.drawing_pool)
        post, ask = await composer.compose(content, posts_behind)
        needs_picture = False
        if isinstance(content, PromptUpdate) or (isinstance(content, Direct) and content.is_update):
            await self._update_prompt(delivery.prompt_for(content.table, content.ask), post)
        elif not isinstance(content, LobbyNotice):
            await self._send_and_note(notice, post, ask)
        elif not await self._update_lobby(content, post, ask):
            await self._send_and_note(notice, replace(post, pictures=()), ask)
            needs_picture = bool(post.pictures and ask)
        if isinstance(content, AboutTable) and not (isinstance(content, Format1GameNotice) and content.only_pictures):
            self._tidier.tidy(content)
        is_before_a_prompt = isinstance(content, BoardNotice)
        if delivery.boards and isinstance(content, AboutTable | PromptUpdate) and not is_before_a_prompt:
            change.pending.due.append((board_job(delivery.id, content.table), self.clock()))
        change.finish_post(delivery)
        if needs_picture and isinstance(content, LobbyNotice) and (lobby := delivery.lobby_of(content.table)):
            await _commit_patiently(change)
            await lobby_picture.upload(self.platform, self.address, lobby, post)

    async def _send_and_note(self, notice: Notice, post: Post, ask: int | None) -> None:
        message = await self._send_new(post, notice.id)
        if message and isinstance(notice.content, AboutTable):
            self._tidier.note_sent(notice.content, message, ask, self._running_time)
        elif message and isinstance(notice.content, Direct):
            self._tidier.note_sent_in_private(notice.content, message)

    async def _update_prompt(self, prompt: Prompt | None, post: Post) -> None:
        """The next prompt matters more than this edit. The board's job asks for it again if it has to be put off."""
        if prompt is None or prompt.stays:
            return
        prompt.is_behind = bool(post.lines) and not self.platform.can_spare_an_edit(self.address, is_urgent=True)
        if not prompt.is_behind:
            await self._edit(prompt.message, post)

    async def _update_lobby(self, content: LobbyNotice, post: Post, ask: int | None) -> bool:
        """A lobby has only one message. Returns whether there was one, and it now shows this post."""
        lobby = self.delivery.lobby_of(content.table)
        if lobby is None or not await self._edit_lobby(lobby, post):
            return False
        if ask is None:  # its game has begun
            self.delivery.prompts.remove(lobby)
        else:
            lobby.ask = ask
        return True

    async def _edit_lobby(self, lobby: Prompt, post: Post) -> bool:
        """Telegram takes no picture out of a message. So one with the wrong map is to make way for a new message."""
        is_new_picture = bool(post.pictures) and not lobby_picture.shows_picture_of(lobby, post)
        if is_new_picture and await lobby_picture.upload(self.platform, self.address, lobby, post):
            return True
        if lobby.picture_alt_text and not lobby_picture.shows_picture_of(lobby, post):
            lobby.stays = False
            return False
        return await self._edit(lobby.message, lobby_picture.keeping_picture(lobby, post))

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
        self.delivery.forget_failures(self._running_time)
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
            delivery.forget_failures(self._running_time)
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
