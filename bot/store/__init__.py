"""Where games are kept: versioned documents, move logs, an outbox a channel, and work that falls due."""

from collections.abc import AsyncIterator
from dataclasses import dataclass, field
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


@dataclass
class Commit:
    """Changes that are written together or not at all."""

    documents: list[Document] = field(default_factory=list)
    logs: list[LogChange] = field(default_factory=list)
    posts: list[tuple[Job, str]] = field(default_factory=list)
    """Each post joins the outbox named by its job's key, and wakes that job unless somebody holds it."""
    sent: list[str] = field(default_factory=list)
    """Outboxes whose first post is done with."""
    due: list[tuple[Job, float | None]] = field(default_factory=list)
    request: str | None = None


class Store(Protocol):
    async def read(self, key: str) -> Document: ...

    def keys(self, prefix: str) -> AsyncIterator[str]: ...

    async def log(self, table: str) -> list[str]: ...

    async def outbox(self, channel: str, limit: int) -> list[str]:
        """The first posts waiting, oldest first."""

    async def outboxes(self) -> list[str]:
        """Every channel with posts waiting."""

    async def handled(self) -> list[str]:
        """The id of every request that is still remembered."""

    async def durability(self) -> str | None:
        """Why a committed move might not outlive a crash, and what to do about it."""

    async def has_handled(self, request: str) -> bool: ...

    async def commit(self, commit: Commit, now: float) -> None:
        """Write a commit. Raises `Conflict`."""

    async def claim(self, queue: str, holder: str, now: float, until: float, limit: int) -> list[str]:
        """Lease the keys of jobs that are due. A job whose lease runs out is due again."""

    async def renew(self, job: Job, holder: str, until: float) -> bool: ...

    async def release(self, job: Job, holder: str, again: float) -> None:
        """Give up an outbox. If posts are waiting in it, it is due again at that time."""

    async def close(self) -> None: ...
