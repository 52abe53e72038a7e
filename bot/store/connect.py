"""Opening the store that the settings name."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from bot.errors import SetupError
from bot.store import Store, StoreError
from bot.store.redis import RedisStore
from bot.store.sqlite import SqliteStore

SQLITE_FILE = "powergrid.sqlite3"


def _connect(redis_url: str | None, data_dir: Path) -> Store:
    if redis_url:
        return RedisStore(redis_url)
    if data_dir.is_file():
        raise StoreError(f"{data_dir} is a file, not a folder")
    data_dir.mkdir(parents=True, exist_ok=True)
    return SqliteStore(data_dir / SQLITE_FILE)


@asynccontextmanager
async def open_store(redis_url: str | None, data_dir: Path) -> AsyncIterator[Store]:
    setting = "the Redis at REDIS_URL" if redis_url else f"DATA_DIR ({data_dir / SQLITE_FILE})"
    try:
        store = _connect(redis_url, data_dir)
    except (StoreError, OSError, ValueError, TypeError) as error:
        raise SetupError(f"Cannot keep games in {setting}: {error}") from None
    try:
        await store.read("")
        yield store
    except StoreError as error:
        raise SetupError(f"Cannot keep games in {setting}: {error}") from None
    finally:
        await store.close()
