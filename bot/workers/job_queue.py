"""Running the jobs of one lane: each under a lease, so that one process does it and another takes over after a kill."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from secrets import token_hex

from bot.store import Job, Store, StoreError

LEASE = 3.0
POLL = 0.5

log = logging.getLogger(__name__)


class JobQueue:
    def __init__(
        self, store: Store, clock: Callable[[], float], name: str, do: Callable[[Job, str], Awaitable[None]], width: int
    ) -> None:
        self._store, self._clock, self._name, self._do, self._width = store, clock, name, do, width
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
        if room := self._width - len(self._running):
            holder, now = token_hex(6), self._clock()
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
            while not (await asyncio.wait([work], timeout=LEASE / 3))[0]:
                if not await self._store.renew(job, holder, self._clock() + LEASE):
                    return
            work.result()
        except StoreError as error:
            log.warning("The store does not answer: %s", error)
        except Exception:
            log.exception("A job failed: %s %s", *job)
        finally:
            work.cancel()
