"""Sending a channel's committed posts, in order."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from bot.chat import Moved, Platform, Post, Rejected, SendError, Throttled, Unreachable
from bot.store import Conflict, Job, Store
from bot.tables import posts
from bot.tables.change import Change
from bot.tables.documents import Chat, Delivery, Prompt, Table
from bot.tables.notices import AboutTable, Notice
from bot.tables.studio import Studio, as_text, drawn
from bot.text import voice

LONGEST_RETRY = 60
RETRY_UNREACHABLE = 600
"""Seconds, doubling up to a day. Discord bans addresses that keep knocking, and any new post tries at once."""
A_DAY = 24 * 3600

log = logging.getLogger(__name__)


class Courier:
    def __init__(self, store: Store, clock: Callable[[], float], platform: Platform, studio: Studio) -> None:
        self._store, self._clock, self._platform, self._studio = store, clock, platform, studio

    async def deliver(self, job: Job, holder: str) -> None:
        """Empty one outbox, or give it up until trying again makes sense."""
        pause: float | None = 0
        with suppress(Conflict):
            while pause == 0:
                pause = await self._deliver_first(job.key)
        await self._store.release(job, holder, self._clock() + (pause or 0))

    async def _deliver_first(self, channel: str) -> float | None:
        """Returns the seconds to wait before going on, or `None` when no post is left."""
        change = Change(self._store, self._clock())
        delivery = await change.get(Delivery, channel)  # read first: its version guards the outbox
        if not (waiting := await self._store.outbox(channel, 1)):
            return None
        chat = await change.get(Chat, channel)
        pause = 0.0
        try:
            await self._send(change, chat, delivery, Notice.load(waiting[0]))
        except Throttled as throttled:
            await asyncio.sleep(throttled.seconds)  # under the lease, or a new post would try too soon
        except Moved as moved:
            await change.follow(channel, moved.channel)
        except SendError as error:
            first, longest = (RETRY_UNREACHABLE, A_DAY) if isinstance(error, Unreachable) else (0.5, LONGEST_RETRY)
            pause = min(first * 2 ** min(delivery.failures, 16), longest)
            delivery.failures += 1
            log.warning("Cannot post to %s, trying again in %.0f s: %s", channel, pause, error)
        await change.commit()
        return pause

    async def _send(self, change: Change, chat: Chat, delivery: Delivery, notice: Notice) -> None:
        address, content = chat.address or chat.id, notice.content
        table = await change.find(Table, content.table) if isinstance(content, AboutTable) else None
        post, ask = await self._compose(notice, chat, table)
        parts = self._platform.parts(address, post, notice.id)
        for index, part in list(enumerate(parts))[delivery.parts_sent :]:
            try:
                if (message := await part()) and table and ask is not None:
                    delivery.prompts.append(Prompt(message=message, table=table.id, ask=ask))
            except Rejected as error:
                log.error("A message to %s was rejected: %s", address, error)
            delivery.parts_sent, delivery.failures = index + 1, 0
            await change.commit()
        if isinstance(content, AboutTable):
            await self._tidy(address, delivery, content)
        delivery.parts_sent = 0
        delivery.posts_sent += 1
        change.pending.sent.append(chat.id)

    async def _compose(self, notice: Notice, chat: Chat, table: Table | None) -> tuple[Post, int | None]:
        say = voice()
        try:
            post, ask = posts.compose(say, notice.content, table.cancelled_asks if table else 0, self._studio)
            return as_text(post) if chat.text_only else await drawn(post), ask
        except Exception:
            log.exception("Cannot word a post for %s", chat.id)
            return Post(
                [say("Sorry, I could not put the latest news into words. /status shows where things stand.")]
            ), None

    async def _tidy(self, address: str, delivery: Delivery, content: AboutTable) -> None:
        """Only the newest prompt for each open ask keeps its buttons."""
        newest = {(prompt.table, prompt.ask): prompt for prompt in delivery.prompts}
        kept = [newest.get((content.table, ask.id)) for ask in content.asks]
        for prompt in [it for it in delivery.prompts if it not in kept]:
            with suppress(Rejected, Unreachable):
                await self._platform.remove_buttons(address, prompt.message)
            delivery.prompts.remove(prompt)
