"""The store as one SQLite file, so that a first run needs no server."""

import asyncio
import json
import sqlite3
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeVar

from bot.store import (
    REQUESTS_KEPT,
    Claim,
    Commit,
    Conflict,
    Document,
    Job,
    Kind,
    Query,
    Risk,
    Snapshot,
    Store,
    StoreError,
    Watcher,
)
from bot.store.disk_risks import disk_risks

T = TypeVar("T")

MEMORY = Path(":memory:")
LAYOUT = 1
"""The version of the SQL tables. The documents in them carry their own format. A `lane` is a job queue."""
SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS documents (key TEXT PRIMARY KEY, version INTEGER NOT NULL, body TEXT);
CREATE TABLE IF NOT EXISTS logs (
    game TEXT, place INTEGER, entry TEXT NOT NULL, PRIMARY KEY (game, place)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS posts (id INTEGER PRIMARY KEY, channel TEXT NOT NULL, body TEXT NOT NULL);
CREATE INDEX IF NOT EXISTS posts_by_channel ON posts (channel, id);
CREATE TABLE IF NOT EXISTS jobs (lane TEXT, key TEXT, due REAL NOT NULL, holder TEXT, PRIMARY KEY (lane, key));
CREATE INDEX IF NOT EXISTS jobs_by_time ON jobs (lane, due);
CREATE TABLE IF NOT EXISTS requests (id TEXT PRIMARY KEY, handled REAL NOT NULL) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS requests_by_time ON requests (handled);
PRAGMA user_version = {LAYOUT};
COMMIT;
"""
LOOK_FOR_OTHERS = 0.25
"""The seconds between looks at whether another process has written to the file."""
_PAGE_OF_KEYS = {
    Kind.DOCUMENT: "SELECT key FROM documents WHERE key > ? AND key GLOB ? ORDER BY key LIMIT 1000",
    Kind.OUTBOX: "SELECT DISTINCT channel FROM posts WHERE channel > ? AND channel GLOB ? ORDER BY channel LIMIT 1000",
    Kind.REQUEST: "SELECT id FROM requests WHERE id > ? AND id GLOB ? ORDER BY id LIMIT 1000",
}


class SqliteStore(Store):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        try:
            self._db = sqlite3.connect(path, timeout=5, isolation_level=None, check_same_thread=False)
            [version] = self._db.execute("PRAGMA user_version").fetchone()
            if version > LAYOUT:
                raise StoreError(f"it has format {version}, from a newer release")
            self._db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;")
            if version < LAYOUT:
                self._db.executescript(SCHEMA)
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error
        self._thread = ThreadPoolExecutor(1, "sqlite")

    async def _run(self, work: Callable[[], T]) -> T:
        try:
            if self._path == MEMORY:  # there is no disk to wait for, and a thread would take longer than the work
                await asyncio.sleep(0)
                return work()
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error

    async def _rows(self, query: str, *values: object) -> list[Any]:
        return await self._run(lambda: self._db.execute(query, values).fetchall())

    async def _atomically(self, work: Callable[[], T], begin: str = "BEGIN IMMEDIATE") -> T:
        def transaction() -> T:
            self._db.execute(begin)
            with self._db:
                return work()

        return await self._run(transaction)

    def _column(self, query: str, *values: object) -> list[Any]:
        return [value for (value,) in self._db.execute(query, values)]

    async def fetch(self, query: Query) -> Snapshot:
        def document(key: str) -> Document:
            row = self._db.execute("SELECT version, body FROM documents WHERE key = ?", (key,)).fetchone()
            return Document(key, *row) if row else Document(key, 0, None)

        def log(table: str) -> list[str]:
            return self._column("SELECT entry FROM logs WHERE game = ? ORDER BY place", table)

        def outbox(channel: str) -> list[str]:
            return self._column(
                "SELECT body FROM posts WHERE channel = ? ORDER BY id LIMIT ?", channel, query.most_posts
            )

        def is_handled(request: str) -> bool:
            return bool(self._column("SELECT 1 FROM requests WHERE id = ?", request))

        def snapshot() -> Snapshot:
            return Snapshot(
                [document(key) for key in query.documents],
                [log(table) for table in query.logs],
                [outbox(channel) for channel in query.outboxes],
                [is_handled(request) for request in query.requests],
            )

        return await self._atomically(snapshot, begin="BEGIN")

    async def versions(self, keys: Sequence[str]) -> list[int]:
        query = "SELECT key, version FROM documents WHERE key IN (SELECT value FROM json_each(?))"
        found = dict(await self._rows(query, json.dumps(keys)))
        return [found.get(key, 0) for key in keys]

    async def scan(self, kind: Kind, prefix: str = "") -> AsyncIterator[list[str]]:
        last = ""
        while page := [key for (key,) in await self._rows(_PAGE_OF_KEYS[kind], last, f"{prefix}*")]:
            last = page[-1]
            yield page

    async def risks(self) -> AsyncIterator[Risk]:
        for risk in disk_risks(self._path.resolve().parent):
            yield risk
        if damage := await self._damage():
            yield Risk(f"the file is damaged ({damage}). Restore a backup into an empty DATA_DIR.", is_fault=True)

    async def _damage(self) -> str | None:
        """This reads the whole file, so it has a connection and a thread of its own, and can be cancelled."""
        try:
            with closing(sqlite3.connect(self._path, check_same_thread=False)) as db, ThreadPoolExecutor(1) as thread:
                try:
                    checking = thread.submit(lambda: db.execute("PRAGMA quick_check(1)").fetchall())
                    [(verdict,)] = await asyncio.wrap_future(checking)
                finally:
                    db.interrupt()
        except sqlite3.Error as error:
            return str(error)
        return None if verdict == "ok" else str(verdict).splitlines()[-1]

    async def check_supported(self) -> None:
        """A file of a newer release is refused as it is opened."""

    async def _write(self, commit: Commit, now: float) -> list[tuple[str, float]]:
        def work() -> list[tuple[str, float]]:
            self._write_contents(commit, now)
            return self._write_jobs(commit, now)

        return await self._atomically(work)

    def _write_contents(self, commit: Commit, now: float) -> None:
        run = self._db.execute
        if commit.request is not None:
            run("DELETE FROM requests WHERE handled < ?", (now - REQUESTS_KEPT,))
            if not run("INSERT OR IGNORE INTO requests VALUES (?, ?)", (commit.request, now)).rowcount:
                raise Conflict
        for request in commit.remembered:
            run("INSERT OR IGNORE INTO requests VALUES (?, ?)", (request, now))
        for key, version, body in commit.documents:
            [stored_version] = run("SELECT version FROM documents WHERE key = ?", (key,)).fetchone() or [0]
            if stored_version != version:
                raise Conflict
            if body is None:
                run("DELETE FROM documents WHERE key = ?", (key,))
            else:
                run("REPLACE INTO documents VALUES (?, ?, ?)", (key, version + 1, body))
        for table, keep, entries in commit.logs:
            run("DELETE FROM logs WHERE game = ? AND place >= ?", (table, keep))
            self._db.executemany("INSERT INTO logs VALUES (?, ?, ?)", [(table, *it) for it in enumerate(entries, keep)])
        for channel in commit.sent:
            run("DELETE FROM posts WHERE id = (SELECT min(id) FROM posts WHERE channel = ?)", (channel,))
        for job, body in commit.posts:
            run("INSERT INTO posts (channel, body) VALUES (?, ?)", (job.key, body))

    def _write_jobs(self, commit: Commit, now: float) -> list[tuple[str, float]]:
        scheduled = []

        def holder_of(job: Job) -> str | None:
            return next(iter(self._column("SELECT holder FROM jobs WHERE lane = ? AND key = ?", *job)), None)

        def schedule(job: Job, due: float | None) -> None:
            if due is None:
                self._db.execute("DELETE FROM jobs WHERE lane = ? AND key = ?", job)
            else:
                self._db.execute("REPLACE INTO jobs VALUES (?, ?, ?, NULL)", (*job, due))
                scheduled.append((job.queue, due))

        for job in [*(job for job, _ in commit.posts), *commit.woken]:
            if holder_of(job) is None:
                schedule(job, now)
        for job, due in commit.due:
            schedule(job, due)
        for job, holder, again in commit.released:
            if holder_of(job) == holder:
                has_posts = self._column("SELECT 1 FROM posts WHERE channel = ? LIMIT 1", job.key)
                schedule(job, again if has_posts else None)
        return scheduled

    async def claim(self, queue: str, holder: str, now: float, until: float, limit: int) -> Claim:
        def work() -> Claim:
            first = "SELECT key, due FROM jobs WHERE lane = ? ORDER BY due LIMIT ?"
            jobs = self._db.execute(first, (queue, limit + 1)).fetchall()
            keys = [key for key, due in jobs[:limit] if due <= now]
            leases = [(until, holder, queue, key) for key in keys]
            self._db.executemany("UPDATE jobs SET due = ?, holder = ? WHERE lane = ? AND key = ?", leases)
            return Claim(keys, next((due for _, due in jobs[len(keys) :]), None))

        return await self._atomically(work)

    async def renew(self, queue: str, holders: Mapping[str, str], until: float) -> list[str]:
        def extend(key: str) -> bool:
            update = "UPDATE jobs SET due = ? WHERE lane = ? AND key = ? AND holder = ?"
            return self._db.execute(update, (until, queue, key, holders[key])).rowcount > 0

        return await self._atomically(lambda: [key for key in holders if not extend(key)])

    async def _follow_other_processes(self, watcher: Watcher) -> None:
        seen = None
        while True:
            with suppress(StoreError):
                if (version := await self._rows("PRAGMA data_version")) != seen:
                    seen = version
                    watcher.look_again()
            await asyncio.sleep(LOOK_FOR_OTHERS)

    async def close(self) -> None:
        await self._run(self._db.close)
        self._thread.shutdown()
