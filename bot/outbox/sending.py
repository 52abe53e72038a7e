"""Sending a channel's committed posts in order, and trying again when that fails."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from random import uniform

from bot.chat import BadMessage, Moved, Platform, Post, SendError, Throttled, Unreachable, as_text, is_direct_channel
from bot.documents.change import Change
from bot.documents.chat import Chat
from bot.documents.delivery import Delivery, Prompt
from bot.documents.notices import AboutTable, Content, Direct, GameNotice, Notice
from bot.documents.stored import Damaged, NewerFormat
from bot.documents.table import Table
from bot.durations import DAY
from bot.languages import translator
from bot.outbox import wording
from bot.store import Commit, Conflict, Job, Release, Store
from bot.text import Link, Translator, joined
from bot.workers.drawing_pool import DrawingPool, drawn

FIRST_RETRY = 0.5
LONGEST_RETRY = 60
"""The seconds before a failed post is tried again. The wait doubles from the first to the longest."""
RETRY_UNREACHABLE = 600
"""The first wait where a chat is closed to the bot. It doubles up to a day, since Discord bans who keeps knocking."""
GIVE_UP_AFTER = 40
"""Failures in a row before such a chat's post is dropped. That takes a month, if nobody writes in the chat."""
POSTS_LOOKED_AT = 4
STALE_AFTER = 60
"""The seconds that deferred pictures may wait. They are also stale once the table has posted newer ones."""

log = logging.getLogger(__name__)


class OutboxSender:
    def __init__(self, store: Store, clock: Callable[[], float], platform: Platform, drawing_pool: DrawingPool) -> None:
        self._store = store
        self._clock = clock
        self._platform = platform
        self._drawing_pool = drawing_pool

    async def deliver(self, job: Job, holder: str) -> None:
        """Empty one outbox, or give it up until trying again makes sense."""
        pause: float | None = 0
        with suppress(Conflict):
            while pause == 0:
                pause = await self._deliver_first(job.key)
        await self._store.commit(Commit(released=[Release(job, holder, self._clock() + (pause or 0))]), self._clock())

    async def _deliver_first(self, channel: str) -> float | None:
        """Send the first post. Returns the seconds to wait before going on, or `None` when no post is left."""
        change = Change(self._store, self._clock())
        delivery = await change.get(Delivery, channel)  # read first: its version guards the outbox
        if not (waiting := await self._store.outbox(channel, POSTS_LOOKED_AT)):
            return None
        chat = await change.get(Chat, channel)
        pause = 0.0
        try:
            notice = Notice.load(waiting[0])
            if isinstance(content := notice.content, GameNotice) and content.pictures and not chat.text_only:
                pause = await self._put_text_first(change, delivery, content, waiting[1:])
            if pause:
                return pause
            await self._send(change, chat, delivery, notice)
        except NewerFormat:
            pause = LONGEST_RETRY  # a newer process will send it
        except Damaged as error:
            log.error("A post for %s is dropped: %s", channel, error)
            _finish_post(change, delivery)
        except Throttled as throttled:
            await asyncio.sleep(throttled.seconds)  # under the lease, or a new post would try too soon
        except Moved as moved:
            await change.follow(channel, moved.channel)
        except SendError as error:
            pause = _schedule_retry(change, delivery, error)
        await change.commit()
        return pause

    async def _put_text_first(self, change: Change, delivery: Delivery, content: GameNotice, later: list[str]) -> float:
        """While drawing is behind, pictures move to a post of their own. Returns the seconds to wait."""
        age = change.now - (content.deferred or change.now)
        if content.deferred and (table := await change.find_readable(Table, content.table)):
            content.pictures = _still_current(table, content) if age < STALE_AFTER else {}
        is_unsent = not delivery.parts_sent and not delivery.pictures_later
        if content.pictures and is_unsent and self._drawing_pool.is_behind:
            if content.deferred and all(map(_is_deferred, later)):  # no text waits behind it
                return uniform(1, 3) * max(1, age)
            change.post(delivery.id, content.model_copy(update={"only_pictures": True, "deferred": change.now - age}))
            delivery.pictures_later = True
        if delivery.pictures_later:
            content.pictures = {}
        return 0

    async def _send(self, change: Change, chat: Chat, delivery: Delivery, notice: Notice) -> None:
        address = chat.address or chat.id
        content = notice.content
        if not delivery.parts_sent:
            delivery.as_text = chat.text_only
        post, ask = await self._word(change, chat, content)
        ready = as_text(post) if delivery.as_text else await drawn(post)
        try:
            await self._send_parts(change, delivery, address, ready, notice, ask)
        except (BadMessage, Unreachable):
            if not post.pictures or delivery.as_text or delivery.parts_sent:
                raise
            delivery.as_text = True  # perhaps only pictures are forbidden
            await self._send_parts(change, delivery, address, as_text(post), notice, ask)
        is_only_pictures = isinstance(content, GameNotice) and content.only_pictures
        if isinstance(content, AboutTable) and not is_only_pictures:
            await self._remove_old_buttons(address, delivery, content)
        _finish_post(change, delivery)

    async def _send_parts(
        self, change: Change, delivery: Delivery, address: str, post: Post, notice: Notice, ask: int | None
    ) -> None:
        """Send the messages of a post that are not yet sent, with a commit after each."""
        parts = self._platform.parts(address, post, notice.id) if post.lines or post.pictures else []
        for index in range(delivery.parts_sent, len(parts)):
            try:
                message = await parts[index]()
            except BadMessage as error:
                if post.pictures and index == 0:
                    raise
                log.error("A message to %s was rejected: %s", address, error)
                say = translator((await change.get(Chat, delivery.id)).language)
                is_last = index == len(parts) - 1
                message = await self._send_bare(say, address, post, notice.id) if is_last else None
            if message and isinstance(notice.content, AboutTable) and ask is not None:
                delivery.prompts.append(Prompt(message=message, table=notice.content.table, ask=ask))
                delivery.latest = message
            delivery.parts_sent = index + 1
            delivery.failures = 0
            delivery.is_shut_out = False
            await change.commit()

    async def _send_bare(self, say: Translator, address: str, post: Post, key: str) -> str | None:
        """Send only a post's mentions and buttons. A filter may have objected to a name in its text."""
        sentence = say("My last message was blocked here. /status shows where things stand.")
        bare = Post([joined([*post.mentions, sentence])], post.buttons)
        with suppress(BadMessage):
            for part in self._platform.parts(address, bare, f"{key}b"):
                return await part()
        return None

    async def _word(self, change: Change, chat: Chat, content: Content) -> tuple[Post, int | None]:
        say = translator(chat.language)
        if isinstance(content, Direct):
            say = translator(content.language or (await change.get(Chat, content.channel)).language)
            return wording.direct(
                say, content, await link(change, content.channel, content.server, content.title)
            ), None
        table = await change.find_readable(Table, content.table) if isinstance(content, AboutTable) else None
        try:
            return wording.compose(say, content, table.cancelled if table else [], self._drawing_pool)
        except NewerFormat:
            raise
        except Exception:
            log.exception("Cannot word a post")
            apology = say("Sorry, I could not put the latest news into words. /status shows where things stand.")
            return Post([apology]), None

    async def _remove_old_buttons(self, address: str, delivery: Delivery, content: AboutTable) -> None:
        """A prompt keeps its buttons while its ask is open, unless a newer post puts the same ask."""
        newest = {(prompt.table, prompt.ask): prompt for prompt in delivery.prompts}
        kept = [newest.get((content.table, ask.id)) for ask in content.asks]
        for prompt in [it for it in delivery.prompts if it not in kept]:
            with suppress(BadMessage, Unreachable):
                await self._platform.remove_buttons(address, prompt.message)
            delivery.prompts.remove(prompt)


def _still_current(table: Table, content: GameNotice) -> dict[str, tuple[int, ...] | None]:
    """Those of a notice's pictures of which the table has posted no newer one."""
    latest = {name: shown.facts for name, shown in table.shown.items()}
    return {name: seen for name, seen in content.pictures.items() if latest.get(name) == content.facts.get(name)}


def _is_deferred(stored: str) -> bool:
    content = Notice.load(stored).content
    return isinstance(content, GameNotice) and bool(content.deferred)


def _schedule_retry(change: Change, delivery: Delivery, error: SendError) -> float:
    """The seconds until the next attempt. Nothing depends on a private message, or on a chat that is long gone."""
    delivery.is_shut_out = isinstance(error, Unreachable)
    if delivery.is_shut_out and (is_direct_channel(delivery.id) or delivery.failures >= GIVE_UP_AFTER):
        _finish_post(change, delivery)
        return 0
    first, longest = (RETRY_UNREACHABLE, DAY) if delivery.is_shut_out else (FIRST_RETRY, LONGEST_RETRY)
    pause: float = min(first * 2 ** min(delivery.failures, 16), longest)
    delivery.failures += 1
    log.warning("Cannot post to %s, trying again in %.0f s: %s", delivery.id, pause, error)
    return pause


def _finish_post(change: Change, delivery: Delivery) -> None:
    delivery.parts_sent = 0
    delivery.pictures_later = False
    delivery.posts_sent += 1
    change.pending.sent.append(delivery.id)


async def link(change: Change, channel: str, server: str | None, title: str) -> Link:
    """A link to the latest prompt in a channel."""
    chat = await change.get(Chat, channel)
    delivery = await change.get(Delivery, channel)
    return Link(chat.address or channel, server, delivery.latest, title)
