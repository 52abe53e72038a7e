"""`powergrid backup` and `powergrid restore`. Both hold one page of the store at a time.

Items are copied as they were stored, each with its own format, and are upgraded when the bot reads them.
"""

import time
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from bot.cli.backup_file import Item, checked_backup, write_backup
from bot.cli.empty_store import has_tables, warn_of_no_tables
from bot.documents.delivery import Delivery
from bot.documents.finished import FinishedGame
from bot.documents.jobs import outbox_job, season_job, table_job
from bot.documents.season import Season
from bot.documents.stored import UnreadableDocument
from bot.documents.table import Table
from bot.errors import SetupError
from bot.settings import StoreSettings, load
from bot.store import Commit, Conflict, Document, Kind, LogChange, Query, Store
from bot.store.connect import SQLITE_FILE, open_store
from bot.store.pages import pages_of_keys
from bot.tables.loading import stored_tables

KEYS_A_PAGE = 1000
OUTBOXES_A_PAGE = 100
POSTS_AN_ITEM = 500
"""A longer outbox is written as several items, so that no line is too long to restore."""
CHARACTERS_A_COMMIT = 1_000_000
ITEMS_A_COMMIT = 5000


async def backup(file: str) -> None:
    settings = load(StoreSettings)
    async with open_store(settings.redis_url, settings.data_dir, create=False) as store:
        _refuse_the_stores_own(file, settings)
        written = await write_backup(file, _items(store), settings.store_place)
    if not written.tables:
        warn_of_no_tables(settings)
    if file != "-":
        contents = f"{_counted(written.items, 'item')} ({_counted(written.tables, 'table')})"
        print(f"Wrote {contents} from {settings.store_place} to {file}")


def _counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count} {noun}s"


def _refuse_the_stores_own(file: str, settings: StoreSettings) -> None:
    if Path(file).resolve() == (settings.data_dir / SQLITE_FILE).resolve():
        raise SetupError(f"{file} is the store itself. Name another file.")


async def _items(store: Store) -> AsyncIterator[Item]:
    """Everything in the store.

    Tables come after the chats and people that name them, and outboxes after their tables. So while the bot runs, no
    table that is named is missed, and no prompt.
    """
    for part in (_other_documents, _tables, _outboxes, _requests):
        async for item in part(store):
            yield item


async def _other_documents(store: Store) -> AsyncIterator[Item]:
    async for page in pages_of_keys(store, Kind.DOCUMENT, KEYS_A_PAGE):
        if keys := [key for key in page if not key.startswith((Table.key(""), FinishedGame.key("")))]:
            for key, _, body in (await store.fetch(Query(documents=keys))).documents:
                if body is not None:
                    yield Item(kind="document", key=key, body=body)


async def _tables(store: Store) -> AsyncIterator[Item]:
    """A table is copied with its log and its finished game, all as of one moment."""
    async for table in stored_tables(store):
        yield Item(kind="document", key=Table.key(table.id), body=table.body, entries=tuple(table.log))
        if table.finished:
            yield Item(kind="document", key=FinishedGame.key(table.id), body=table.finished)


async def _outboxes(store: Store) -> AsyncIterator[Item]:
    async for channels in pages_of_keys(store, Kind.OUTBOX, OUTBOXES_A_PAGE):
        found = await store.fetch(Query(outboxes=channels))
        for channel, posts in zip(channels, found.outboxes, strict=True):
            for start in range(0, len(posts), POSTS_AN_ITEM):
                yield Item(kind="outbox", key=channel, entries=tuple(posts[start : start + POSTS_AN_ITEM]))


async def _requests(store: Store) -> AsyncIterator[Item]:
    async for requests in pages_of_keys(store, Kind.REQUEST, KEYS_A_PAGE):
        for request in requests:
            yield Item(kind="request", key=request)


async def restore(file: str) -> None:
    settings = load(StoreSettings)
    count = 0
    with checked_backup(file) as items:
        async with open_store(settings.redis_url, settings.data_dir) as store:
            if await has_tables(store):
                raise SetupError("the store already holds tables. Restore into an empty DATA_DIR or Redis database.")
            for batch in _batches(items):
                await _write(store, _commit_for(batch))
                count += len(batch)
    print(f"Restored {_counted(count, 'item')} from {file}")


def _batches(items: Iterable[Item]) -> Iterator[list[Item]]:
    batch: list[Item] = []
    size = 0
    for item in items:
        batch.append(item)
        size += len(item.key) + len(item.body or "") + sum(map(len, item.entries))
        if size >= CHARACTERS_A_COMMIT or len(batch) == ITEMS_A_COMMIT:
            yield batch
            batch = []
            size = 0
    if batch:
        yield batch


def _commit_for(items: Iterable[Item]) -> Commit:
    commit = Commit()
    bodies = {}
    for item in items:
        if item.kind == "request":
            commit.remembered.append(item.key)
        elif item.kind == "outbox":
            commit.posts += [(outbox_job(item.key), post) for post in item.entries]
        else:
            bodies[item.key] = item.body
            with suppress(UnreadableDocument):  # carried as it is
                if item.is_table:
                    _add_log_and_job(commit, item)
                elif item.key.startswith(Season.key("")):
                    commit.due.append((season_job(Season.load(item.body or "")), 0))
                elif item.key.startswith(Delivery.key("")):
                    bodies[item.key] = _between_posts(item.body or "")
    commit.documents = [Document(key, 0, body) for key, body in bodies.items()]
    return commit


def _add_log_and_job(commit: Commit, item: Item) -> None:
    commit.logs.append(LogChange(item.key.removeprefix(Table.key("")), 0, list(item.entries)))
    table = Table.load(item.body or "")
    if table.is_live or any(player.holiday for player in table.players):  # its first work sets its real due time
        commit.due.append((table_job(table), 0))


def _between_posts(body: str) -> str:
    """A delivery with no post half sent. Its outbox was copied later, and may start with another post."""
    delivery = Delivery.load(body)
    if not delivery.parts_sent:
        return body
    delivery.parts_sent = 0
    return delivery.dump()


async def _write(store: Store, commit: Commit) -> None:
    """A store without tables may yet hold other documents, such as the bot's uptime. The backup's replace them."""
    with suppress(Conflict):
        await store.commit(commit, time.time())
        return
    found = await store.fetch(Query(documents=[document.key for document in commit.documents]))
    commit.documents = [old._replace(body=new.body) for old, new in zip(found.documents, commit.documents, strict=True)]
    try:
        await store.commit(commit, time.time())
    except Conflict:
        raise SetupError("a bot is writing to this store. Stop it, empty the store, and restore again.") from None
