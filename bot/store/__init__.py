"""Where games are kept: versioned documents, move logs, an outbox a channel, and work that falls due."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, Protocol

REQUESTS_KEPT = 2 * 24 * 3600
"""For how many seconds a handled request is remembered. Telegram may deliver an update again for a day."""


class StoreError(Exception):
    """The store did not answer. A commit may or may not have been made."""


class Conflict(Exception):
    """Somebody else changed a document first, or handled the request. Nothing was written."""


class Document(NamedTuple):
    key: str
    version: int
    """The version that was read: 0 while there is no such document."""
    body: str | None
    """Committing `None` deletes the document."""


class LogChange(NamedTuple):
    """Keep so many entries of a table's log, and add these."""

    table: str
    keep: int
    entries: list[str]


class Job(NamedTuple):
    """Something to be done in a queue: a channel with posts to send, or a table with work due."""

    queue: str
    key: str


class Release(NamedTuple):
    """Give up the lease on an outbox. If posts are waiting in it, it is due again at that time."""

    job: Job
    holder: str
    again: float


@dataclass
class Commit:
    """Changes that are written together or not at all."""

    documents: list[Document] = field(default_factory=list)
    logs: list[LogChange] = field(default_factory=list)
    posts: list[tuple[Job, str]] = field(default_factory=list)
    """Each post joins the outbox named by its job's key, and wakes that job."""
    sent: list[str] = field(default_factory=list)
    """Outboxes whose first post is done with."""
    woken: list[Job] = field(default_factory=list)
    """Jobs that are due at once, unless somebody holds them."""
    due: list[tuple[Job, float | None]] = field(default_factory=list)
    released: list[Release] = field(default_factory=list)
    request: str | None = None
    remembered: list[str] = field(default_factory=list)
    """Requests that were handled elsewhere. Unlike `request`, one that is known already is no conflict."""


@dataclass(frozen=True, kw_only=True)
class Query:
    """What to read in one round trip."""

    documents: Sequence[str] = ()
    logs: Sequence[str] = ()
    outboxes: Sequence[str] = ()
    most_posts: int = 1_000_000
    """How many of each outbox's first posts to read."""
    requests: Sequence[str] = ()


class Snapshot(NamedTuple):
    """The answer to a query, all as of one moment and in the query's order."""

    documents: list[Document]
    logs: list[list[str]]
    outboxes: list[list[str]]
    are_handled: list[bool]


class Claim(NamedTuple):
    keys: list[str]
    next_due: float | None
    """When the first of the queue's other jobs is due."""


class Kind(StrEnum):
    """What a store can list."""

    DOCUMENT = "doc"
    OUTBOX = "outbox"
    REQUEST = "request"


class Risk(NamedTuple):
    """A way in which a store could lose games."""

    text: str
    """The cause, and what to do about it."""
    is_fault: bool = False
    """Whether ordinary use is enough to lose them, as opposed to bad luck or something that cannot be seen."""

    def warning(self, store_name: str) -> str:
        return f"{store_name} may lose games: {self.text}"


class Watcher(Protocol):
    """Is told when jobs fall due, so that nobody has to keep asking."""

    def expect(self, queue: str, due: float) -> None: ...

    def look_again(self) -> None:
        """Jobs may have been scheduled unseen."""


class Store(ABC):
    def __init__(self) -> None:
        self._watchers: list[Watcher] = []

    @abstractmethod
    async def fetch(self, query: Query) -> Snapshot: ...

    @abstractmethod
    async def versions(self, keys: Sequence[str]) -> list[int]:
        """The version of each of these documents, which costs far less than reading them."""

    @abstractmethod
    def scan(self, kind: Kind, prefix: str = "") -> AsyncIterator[list[str]]:
        """The keys of this kind, a page at a time. While the store changes, a key may come twice."""

    @abstractmethod
    def risks(self) -> AsyncIterator[Risk]:
        """Every way in which this store could lose games. Checks that take long come last, and hold up nothing else."""

    @abstractmethod
    async def check_supported(self) -> None:
        """Raises `StoreError` if the store answers, but is of a kind on which no bot should run."""

    @abstractmethod
    async def claim(self, queue: str, holder: str, now: float, until: float, limit: int) -> Claim:
        """Lease jobs that are due, the oldest first. A job whose lease runs out is due again."""

    @abstractmethod
    async def renew(self, queue: str, holders: Mapping[str, str], until: float) -> list[str]:
        """Extend the lease on each key for its holder. Returns the keys that are no longer theirs."""

    @abstractmethod
    async def close(self) -> None: ...

    @abstractmethod
    async def _write(self, commit: Commit, now: float) -> Iterable[tuple[str, float]]:
        """Write a commit. Returns the queue and the time of each job that it has scheduled."""

    @abstractmethod
    async def _follow_other_processes(self, watcher: Watcher) -> None: ...

    async def commit(self, commit: Commit, now: float) -> None:
        """Write a commit. Raises `Conflict`."""
        try:
            scheduled = await self._write(commit, now)
        except StoreError:
            for watcher in self._watchers:
                watcher.look_again()
            raise
        for queue, due in scheduled:
            for watcher in self._watchers:
                watcher.expect(queue, due)

    async def watch(self, watcher: Watcher) -> None:
        """Tell the watcher of every job that any process schedules, until this is cancelled."""
        self._watchers.append(watcher)
        try:
            await self._follow_other_processes(watcher)
        finally:
            self._watchers.remove(watcher)

    async def read(self, key: str) -> Document:
        return (await self.fetch(Query(documents=[key]))).documents[0]

    async def log(self, table: str) -> list[str]:
        return (await self.fetch(Query(logs=[table]))).logs[0]

    async def outbox(self, channel: str, limit: int) -> list[str]:
        """The first posts waiting, oldest first."""
        return (await self.fetch(Query(outboxes=[channel], most_posts=limit))).outboxes[0]

    async def keys(self, prefix: str) -> AsyncIterator[str]:
        for key in await self._list(Kind.DOCUMENT, prefix):
            yield key

    async def outboxes(self) -> list[str]:
        """Every channel with posts waiting."""
        return await self._list(Kind.OUTBOX)

    async def handled(self) -> list[str]:
        """The id of every request that is still remembered."""
        return await self._list(Kind.REQUEST)

    async def _list(self, kind: Kind, prefix: str = "") -> list[str]:
        return sorted({key async for page in self.scan(kind, prefix) for key in page})
