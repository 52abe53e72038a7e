"""Noticing that a table has changed, in this process or in another."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress

from bot.store import Store, StoreError
from bot.workers.giving_way import give_way

POLL_INTERVAL = 0.2
WOKEN_AT_ONCE = 25
"""A crowd of pages is told a few at a time, so that moves get their turn in between."""


class Watch:
    """Asks the store for the versions of all watched documents at once, and only while a page is open."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._waiting: dict[asyncio.Event, Mapping[str, int]] = {}
        self._polling: asyncio.Task[None] | None = None

    async def wait(self, versions: Mapping[str, int], at_most: float) -> None:
        """Return when one of these documents has another version, or after so many seconds."""
        changed = asyncio.Event()
        self._waiting[changed] = versions
        if self._polling is None or self._polling.done():
            self._polling = asyncio.create_task(self._keep_polling())
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(at_most):
                    await changed.wait()
        finally:
            del self._waiting[changed]

    async def _keep_polling(self) -> None:
        while self._waiting:
            await asyncio.sleep(POLL_INTERVAL)
            with suppress(StoreError):
                await self._poll()

    async def _poll(self) -> None:
        waiting = dict(self._waiting)
        keys = list({key for versions in waiting.values() for key in versions})
        stored = dict(zip(keys, await self._store.versions(keys), strict=True))
        outdated = [changed for changed, versions in waiting.items() if not versions.items() <= stored.items()]
        for count, changed in enumerate(outdated, 1):
            changed.set()
            if count % WOKEN_AT_ONCE == 0:
                await give_way()

    def close(self) -> None:
        if self._polling:
            self._polling.cancel()
