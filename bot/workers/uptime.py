"""Measuring the bot's own downtime, so that it counts against no player."""

import asyncio
from collections.abc import Callable, Collection
from contextlib import suppress

from bot.documents.change import Change
from bot.documents.stored import NewerFormat
from bot.documents.uptime import Uptime
from bot.errors import SetupError
from bot.store import Conflict, Store, StoreError

BEAT = 90
"""The seconds between marks. Each costs four commands, and a free Redis allows only so many."""
OVERDUE = BEAT + 10
LONGEST_SILENCE = BEAT + 30


class Heartbeat:
    """Every process that serves a platform leaves a mark now and then. A gap between marks was downtime."""

    def __init__(self, store: Store, clock: Callable[[], float], platform: str) -> None:
        self._store = store
        self._clock = clock
        self._platform = platform
        self._beaten: float | None = None
        self._downtime = 0.0
        self._catching_up = asyncio.Lock()

    async def downtime(self) -> float:
        """The seconds for which nobody served this platform, in all. This asks the store only if a mark is overdue."""
        if self._is_overdue():
            async with self._catching_up:
                if self._is_overdue():
                    await self.beat()
        return self._downtime

    def _is_overdue(self) -> bool:
        return self._beaten is None or self._clock() - self._beaten >= OVERDUE

    async def beat(self) -> None:
        while True:
            change = Change(self._store, self._clock())
            uptime = await change.get(Uptime, self._platform)
            if uptime.seen is not None and change.now - uptime.seen > LONGEST_SILENCE:
                uptime.downtime += change.now - uptime.seen
            uptime.seen = max(change.now, uptime.seen or 0)
            with suppress(Conflict):
                await change.commit()
                self._beaten = change.now
                self._downtime = uptime.downtime
                return


class Heartbeats:
    """A process's heartbeat for each platform that it has had to do with."""

    def __init__(self, store: Store, clock: Callable[[], float]) -> None:
        self._store = store
        self._clock = clock
        self._heartbeats: dict[str, Heartbeat] = {}

    def of(self, platform: str) -> Heartbeat:
        if platform not in self._heartbeats:
            self._heartbeats[platform] = Heartbeat(self._store, self._clock, platform)
        return self._heartbeats[platform]

    async def keep_up(self, platforms: Collection[str]) -> None:
        """Beat for these platforms until this is cancelled."""
        while True:
            for platform in platforms:
                try:
                    await self.of(platform).beat()
                except StoreError:
                    pass  # the job queues log it
                except NewerFormat as error:
                    raise SetupError(f"Cannot use this store: {error}. Run the newest release.") from None
            await asyncio.sleep(BEAT)
