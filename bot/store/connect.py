"""Opening the store that the settings name."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from bot.errors import SetupError
from bot.store import Query, Store, StoreError
from bot.store.sqlite import MEMORY, SqliteStore

SQLITE_FILE = "powergrid.sqlite3"


def _connect(redis_url: str | None, data_dir: Path, create: bool) -> Store:
    if redis_url:
        from bot.store.redis import RedisStore  # slow to import, and SQLite does not need it

        return RedisStore(redis_url)
    if data_dir.is_file():
        raise StoreError(f"{data_dir} is a file, not a folder")
    path = data_dir / SQLITE_FILE
    if not create:
        try:
            path.stat()  # `exists` may take a forbidden folder for an empty one
        except FileNotFoundError:
            return SqliteStore(MEMORY)
    data_dir.mkdir(parents=True, exist_ok=True)
    with suppress(FileExistsError):  # SQLite gives its -wal and -shm files the same mode
        path.touch(0o600, exist_ok=False)
    return SqliteStore(path)


def _explain_file(error: Exception) -> str:
    code = getattr(error.__cause__, "sqlite_errorcode", None)
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return f"the file is damaged ({error}). Restore a backup into an empty DATA_DIR."
    if code == sqlite3.SQLITE_BUSY:
        return f"{error}. Stop the other program that holds it."
    if code or isinstance(error, OSError):
        return f"{error}. Choose a folder that can be written, on a disk with room."
    return f"{error}."


@asynccontextmanager
async def open_store(redis_url: str | None, data_dir: Path, create: bool = True) -> AsyncIterator[Store]:
    """A failure of the store, now or within the block, becomes a `SetupError` with its cause and remedy.

    Without `create`, a missing SQLite file is not made, and reads as an empty store.
    """
    setting = "the Redis at REDIS_URL" if redis_url else f"DATA_DIR ({data_dir / SQLITE_FILE})"
    try:
        store = _connect(redis_url, data_dir, create)
    except (StoreError, OSError, ValueError, TypeError) as error:
        cause = f"{error}. Correct the address." if redis_url else _explain_file(error)
        raise SetupError(f"Cannot keep games in {setting}: {cause}") from None
    try:
        await store.fetch(Query(documents=[""]))
        yield store
    except StoreError as error:
        from bot.store.redis_faults import explain

        cause = await explain(error, redis_url) if redis_url else _explain_file(error)
        raise SetupError(f"Cannot keep games in {setting}: {cause}") from None
    finally:
        await store.close()
