"""Running the jobs of one queue. Each is leased, so that one process does it and another takes over after a kill."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from secrets import token_hex

from bot.store import Job, Store, StoreError

LEASE = 3.0
"""The seconds after which a job is due again, unless its holder renews the lease."""
POLL = 0.5

log = logging.getLogger(__name__)


async def _is_done_within(work: asyncio.Future[None], seconds: float) -> bool:
    await asyncio.wait([work], timeout=seconds)
    return work.done()


class JobQueue:
    def __init__(
        self,
        store: Store,
        clock: Callable[[], float],
        name: str,
        do: Callable[[Job, str], Awaitable[None]],
        most_at_once: int,
    ) -> None:
        self._store = store
        self._clock = clock
        self._name = name
        self._do = do
        self._most_at_once = most_at_once
        self._running: set[asyncio.Task[None]] = set()
        self._wake = asyncio.Event()

    def wake(self) -> None:
        self._wake.set()

    async def serve(self) -> None:
        try:
            while True:
                self._wake.clear()
                try:
                    await self._start_due()
                except StoreError as error:
                    log.warning("The store does not answer: %s", error)
                    await asyncio.sleep(1)
                with suppress(TimeoutError):
                    async with asyncio.timeout(POLL):
                        await self._wake.wait()
        finally:
            for task in self._running:
                task.cancel()
            await asyncio.gather(*self._running, return_exceptions=True)

    async def drain(self) -> bool:
        """Do what is due now. Returns whether there was anything."""
        await self._start_due()
        return bool(await asyncio.gather(*self._running))

    async def _start_due(self) -> None:
        if room := self._most_at_once - len(self._running):
            holder = token_hex(6)
            now = self._clock()
            for key in await self._store.claim(self._name, holder, now, now + LEASE, room):
                task = asyncio.create_task(self._run(Job(self._name, key), holder))
                self._running.add(task)
                task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        self.wake()

    async def _run(self, job: Job, holder: str) -> None:
        work = asyncio.ensure_future(self._do(job, holder))
        try:
            while not await _is_done_within(work, LEASE / 3):
                if not await self._store.renew(job, holder, self._clock() + LEASE):
                    return
            work.result()
        except StoreError as error:
            log.warning("The store does not answer: %s", error)
        except Exception:
            log.exception("A job failed: %s %s", *job)
        finally:
            work.cancel()
