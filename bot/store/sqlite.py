"""The store as one SQLite file, so that a first run needs no server."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from bot.store import REQUESTS_KEPT, Commit, Conflict, Document, Job, StoreError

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


class SqliteStore:
    def __init__(self, path: Path) -> None:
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
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error

    async def _rows(self, query: str, *values: object) -> list[Any]:
        return await self._run(lambda: self._db.execute(query, values).fetchall())

    async def _atomically(self, work: Callable[[], T]) -> T:
        def transaction() -> T:
            self._db.execute("BEGIN IMMEDIATE")
            with self._db:
                return work()

        return await self._run(transaction)

    async def read(self, key: str) -> Document:
        rows = await self._rows("SELECT version, body FROM documents WHERE key = ?", key)
        version, body = rows[0] if rows else (0, None)
        return Document(key, version, body)

    async def keys(self, prefix: str) -> AsyncIterator[str]:
        for (key,) in await self._rows("SELECT key FROM documents WHERE key GLOB ?", f"{prefix}*"):
            yield key

    async def log(self, table: str) -> list[str]:
        return [entry for (entry,) in await self._rows("SELECT entry FROM logs WHERE game = ? ORDER BY place", table)]

    async def outbox(self, channel: str, limit: int) -> list[str]:
        rows = await self._rows("SELECT body FROM posts WHERE channel = ? ORDER BY id LIMIT ?", channel, limit)
        return [body for (body,) in rows]

    async def outboxes(self) -> list[str]:
        return [channel for (channel,) in await self._rows("SELECT DISTINCT channel FROM posts")]

    async def handled(self) -> list[str]:
        return [request for (request,) in await self._rows("SELECT id FROM requests")]

    async def durability(self) -> str | None:
        [(verdict,)] = await self._rows("PRAGMA quick_check(1)")
        return None if verdict == "ok" else f"the file is damaged ({verdict}). Restore a backup into an empty DATA_DIR"

    async def has_handled(self, request: str) -> bool:
        return bool(await self._rows("SELECT 1 FROM requests WHERE id = ?", request))

    async def commit(self, commit: Commit, now: float) -> None:
        await self._atomically(lambda: self._write(commit, now))

    def _write(self, commit: Commit, now: float) -> None:
        run = self._db.execute
        if commit.request is not None:
            run("DELETE FROM requests WHERE handled < ?", (now - REQUESTS_KEPT,))
            if not run("INSERT OR IGNORE INTO requests VALUES (?, ?)", (commit.request, now)).rowcount:
                raise Conflict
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
            wake = "ON CONFLICT DO UPDATE SET due = excluded.due WHERE holder IS NULL"
            run(f"INSERT INTO jobs VALUES (?, ?, ?, NULL) {wake}", (*job, now))
        for job, due in commit.due:
            self._schedule(job, due)

    def _schedule(self, job: Job, due: float | None) -> None:
        if due is None:
            self._db.execute("DELETE FROM jobs WHERE lane = ? AND key = ?", job)
        else:
            self._db.execute("REPLACE INTO jobs VALUES (?, ?, ?, NULL)", (*job, due))

    async def claim(self, queue: str, holder: str, now: float, until: float, limit: int) -> list[str]:
        due = "SELECT rowid FROM jobs WHERE lane = ? AND due <= ? ORDER BY due LIMIT ?"
        query = f"UPDATE jobs SET due = ?, holder = ? WHERE rowid IN ({due}) RETURNING key"
        return [key for (key,) in await self._rows(query, until, holder, queue, now, limit)]

    async def renew(self, job: Job, holder: str, until: float) -> bool:
        query = "UPDATE jobs SET due = ? WHERE lane = ? AND key = ? AND holder = ? RETURNING 1"
        return bool(await self._rows(query, until, *job, holder))

    async def release(self, job: Job, holder: str, again: float) -> None:
        def work() -> None:
            run = self._db.execute
            if run("SELECT 1 FROM jobs WHERE lane = ? AND key = ? AND holder = ?", (*job, holder)).fetchone():
                waiting = run("SELECT 1 FROM posts WHERE channel = ? LIMIT 1", (job.key,)).fetchone()
                self._schedule(job, again if waiting else None)

        await self._atomically(work)

    async def close(self) -> None:
        await self._run(self._db.close)
        self._thread.shutdown()
