"""Measuring for how long each platform has gone unserved, so that this counts against no player."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress

from bot.documents.change import Change
from bot.documents.stored import NewerFormat
from bot.documents.uptime import Uptime
from bot.errors import SetupError
from bot.platforms import Platform
from bot.store import Conflict, Store, StoreError

BEAT = 90
"""The seconds between marks. Each costs four commands, and a free Redis allows only so many."""
OVERDUE = BEAT + 10
LONGEST_SILENCE = BEAT + 30


class Heartbeats:
    """Every process that is connected to a platform leaves a mark now and then. A gap between marks is downtime."""

    def __init__(self, store: Store, clock: Callable[[], float], served: Mapping[str, Platform]) -> None:
        self._store = store
        self._clock = clock
        self._served = served
        self._last_known: dict[str, Uptime] = {}
        self._catching_up = asyncio.Lock()

    async def downtime(self, platform: str) -> float:
        """The seconds for which nobody has served this platform, in all. The store is asked if a mark is overdue."""
        if self._is_overdue(platform):
            async with self._catching_up:
                if self._is_overdue(platform):
                    await self._refresh(platform)
        return _downtime_by(self._last_known[platform], self._clock())

    async def keep_up(self) -> None:
        """Leave marks until this is cancelled."""
        while True:
            for platform in self._served:
                try:
                    await self._refresh(platform)
                except StoreError:
                    pass  # the job queues log it
                except NewerFormat as error:
                    raise SetupError(f"Cannot use this store: {error}. Run the newest release.") from None
            await asyncio.sleep(BEAT)

    def _is_overdue(self, platform: str) -> bool:
        uptime = self._last_known.get(platform)
        return uptime is None or uptime.seen is None or self._clock() - uptime.seen >= OVERDUE

    async def _refresh(self, platform: str) -> None:
        """Read a platform's last mark, and leave a new one if this process is connected to it."""
        while True:
            change = Change(self._store, self._clock())
            uptime = await change.get(Uptime, platform)
            if platform in self._served and self._served[platform].is_connected:
                uptime.downtime = _downtime_by(uptime, change.now)
                uptime.seen = max(change.now, uptime.seen or 0)
            with suppress(Conflict):
                await change.commit()
                self._last_known[platform] = uptime
                return


def _downtime_by(uptime: Uptime, now: float) -> float:
    """The downtime so far, with a gap that is still open."""
    silence = 0 if uptime.seen is None else now - uptime.seen
    return uptime.downtime + silence if silence > LONGEST_SILENCE else uptime.downtime
