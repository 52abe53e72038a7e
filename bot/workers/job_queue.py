"""Running the jobs of the store's queues. Each is leased, so one process does it and another takes over after a kill.

A queue asks the store only when it knows of a job that is due, so an idle bot costs next to nothing.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from secrets import token_hex
from typing import TypeAlias

from bot.store import Conflict, Job, Store, StoreError
from bot.workers.giving_way import give_way

LEASE = 3.0
"""The seconds after which a job is due again, unless its holder renews the lease."""
TICK = 0.5
"""The most seconds between looks at the clock, which may jump, and at the leases."""
LOOK_ANYWAY = 600
"""The most seconds between looks at the store, in case news of a job was missed."""
CLAIMED_AT_ONCE = 8
CLAIMED_WHEN_BUSY = 3
"""A backlog is started a few jobs at a time, so that requests get their turn in between."""

Work: TypeAlias = Callable[[Job, str], Awaitable[None]]
"""Does a job for the holder that is named, and ends by saying in a commit when it is due again."""

log = logging.getLogger(__name__)


@dataclass
class _Lease:
    holder: str
    renewed_at: float
    task: asyncio.Task[None]


class JobQueue:
    def __init__(
        self, store: Store, clock: Callable[[], float], name: str, work: Work, most_at_once: int, may_repeat: bool
    ) -> None:
        """`may_repeat` says that doing a job twice does no harm, so that one which loses its lease may finish."""
        self._store = store
        self._clock = clock
        self._name = name
        self._work = work
        self._most_at_once = most_at_once
        self._may_repeat = may_repeat
        self._leases: dict[str, _Lease] = {}
        self._next_due = 0.0
        self._woken = asyncio.Event()

    def expect(self, due: float) -> None:
        if due < self._next_due:
            self._next_due = due
            self._woken.set()

    async def serve(self) -> None:
        try:
            while True:
                self._woken.clear()
                try:
                    await self._renew_leases()
                    if self._next_due <= self._clock() and self._room:
                        await self._start_due(CLAIMED_WHEN_BUSY if await give_way() else CLAIMED_AT_ONCE)
                    else:
                        await self._rest()
                except StoreError as error:
                    log.warning("The store does not answer: %s", error)
                    self.expect(0)
                    await asyncio.sleep(1)
        finally:
            tasks = [lease.task for lease in self._leases.values()]
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def drain(self) -> bool:
        """Do some of what is due now. Returns whether there was anything."""
        await self._start_due(CLAIMED_AT_ONCE)
        return bool(await asyncio.gather(*(lease.task for lease in self._leases.values())))

    @property
    def _room(self) -> int:
        return self._most_at_once - len(self._leases)

    async def _rest(self) -> None:
        seconds = min(TICK, self._next_due - self._clock()) if self._room else TICK
        alarm = asyncio.get_running_loop().call_later(seconds, self._woken.set)
        await self._woken.wait()
        alarm.cancel()

    async def _start_due(self, most: int) -> None:
        holder = token_hex(6)
        now = self._clock()
        self._next_due = now + LOOK_ANYWAY
        keys, next_due = await self._store.claim(self._name, holder, now, now + LEASE, min(most, self._room))
        if next_due is not None:
            self.expect(next_due)
        for key in keys:
            earlier = self._leases[key].task if key in self._leases else None
            self._leases[key] = _Lease(holder, now, asyncio.create_task(self._run(key, holder, earlier)))

    async def _run(self, key: str, holder: str, earlier: asyncio.Task[None] | None) -> None:
        """A job that falls due while this process is still at it waits for that run, so it never runs twice at once."""
        try:
            if earlier:
                await earlier
            await self._work(Job(self._name, key), holder)
        except Exception as error:
            self.expect(self._clock() + LEASE)
            if isinstance(error, StoreError):
                log.warning("The store does not answer: %s", error)
            elif not isinstance(error, Conflict):
                log.exception("A job failed: %s %s", self._name, key)
        finally:
            if key in self._leases and self._leases[key].holder == holder:
                if not self._room:
                    self._woken.set()
                del self._leases[key]

    async def _renew_leases(self) -> None:
        """All that are getting old are renewed together. A job that another holder has taken over is stopped."""
        now = self._clock()
        if not any(now - lease.renewed_at > LEASE / 3 for lease in self._leases.values()):
            return
        leases = dict(self._leases)
        lost = await self._store.renew(self._name, {key: it.holder for key, it in leases.items()}, now + LEASE)
        for lease in leases.values():
            lease.renewed_at = now
        for key in lost:
            self.expect(now + LEASE)
            if key in self._leases and not self._may_repeat:
                del self._leases[key]
                leases[key].task.cancel()


class JobQueues:
    """A process's queues, and the `Watcher` that tells them of new jobs."""

    def __init__(self, store: Store, clock: Callable[[], float]) -> None:
        self._store = store
        self._clock = clock
        self._queues: dict[str, JobQueue] = {}

    def add(self, name: str, work: Work, most_at_once: int, may_repeat: bool = False) -> None:
        self._queues[name] = JobQueue(self._store, self._clock, name, work, most_at_once, may_repeat)

    def expect(self, queue: str, due: float) -> None:
        if queue in self._queues:
            self._queues[queue].expect(due)

    def look_again(self) -> None:
        for queue in self._queues.values():
            queue.expect(0)

    async def serve(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._store.watch(self))
            for queue in self._queues.values():
                tasks.create_task(queue.serve())

    async def drain(self) -> None:
        while any([await queue.drain() for queue in self._queues.values()]):
            pass
