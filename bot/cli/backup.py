"""`powergrid backup` and `powergrid restore`.

A backup is JSON lines: a header, an item a line, and a count by which a truncated file is noticed. Items are
copied as they were stored, each with its own format, and are upgraded when the bot reads them.
"""

import json
import sys
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from bot.cli.files import read_file
from bot.documents.change import outbox_job, table_job
from bot.documents.delivery import Delivery
from bot.documents.finished import FinishedGame
from bot.documents.stored import UnreadableDocument
from bot.documents.table import Table
from bot.documents.upgrades import FORMAT
from bot.errors import SetupError
from bot.settings import StoreSettings, load
from bot.store import Commit, Document, LogChange, Store
from bot.store.connect import open_store
from bot.tables.loading import read_stored_table
from engine.text_files import decode

HEADER = "powergrid backup"
LONGEST_OUTBOX = 1_000_000


class Item(BaseModel):
    model_config = ConfigDict(extra="forbid")

    kind: Literal["document", "outbox", "request"]
    key: str
    body: str | None = None
    entries: list[str] = []
    """A table's log, or an outbox's posts."""


async def _documents(store: Store, key: str) -> list[Item]:
    """The items for one key. A table is copied with its log and its finished game, all as of one moment."""
    kind, _, identifier = key.partition(":")
    if kind == FinishedGame.kind:
        return []
    if kind != Table.kind:
        body = (await store.read(key)).body
        return [] if body is None else [Item(kind="document", key=key, body=body)]
    table = await read_stored_table(store, identifier)
    if table is None:
        return []
    items = [Item(kind="document", key=key, body=table.body, entries=table.log)]
    if table.finished:
        items.append(Item(kind="document", key=FinishedGame.key(identifier), body=table.finished))
    return items


async def _items(store: Store) -> AsyncIterator[Item]:
    """Everything in the store. Outboxes come after their tables, so that no prompt is missed."""
    async for key in store.keys(""):
        for item in await _documents(store, key):
            yield item
    for channel in await store.outboxes():
        yield Item(kind="outbox", key=channel, entries=await store.outbox(channel, LONGEST_OUTBOX))
    for request in await store.handled():
        yield Item(kind="request", key=request)


async def backup(file: str) -> None:
    settings = load(StoreSettings)
    async with open_store(settings.redis_url, settings.data_dir) as store:
        lines = [item.model_dump_json(exclude_defaults=True) async for item in _items(store)]
    text = "\n".join([json.dumps({HEADER: FORMAT}), *lines, json.dumps({"items": len(lines)}), ""])
    if file == "-":
        sys.stdout.write(text)
    else:
        _write_whole(Path(file), text)
        print(f"Wrote {len(lines)} items to {file}")


def _write_whole(path: Path, text: str) -> None:
    """Write a backup that only its owner may read, and let it replace an older one only once it is complete."""
    draft = path.with_name(f"{path.name}.part")
    try:
        draft.touch(0o600)
        draft.write_text(text, encoding="utf-8")
        draft.replace(path)
    except OSError as error:
        raise SetupError(f"cannot write {path}: {error.strerror}") from None


def _parse(file: str) -> list[Item]:
    numbered = enumerate(decode(read_file(file)).replace("\r\n", "\n").split("\n"), 1)
    lines = [(number, text) for number, text in numbered if text.strip("\ufeff\x1a \t")]
    try:
        version = json.loads(lines[0][1])[HEADER]
    except (IndexError, KeyError, TypeError, ValueError):
        raise SetupError(f"{file} is not a backup: powergrid backup writes one") from None
    if not isinstance(version, int) or version < 1:
        raise SetupError(f"{file} is not a backup: its first line names no format")
    if version > FORMAT:
        raise SetupError(f"{file} has format {version}, from a newer release; this one reads {FORMAT}")
    if "".join(lines[-1][1].split()) != f'{{"items":{len(lines) - 2}}}':
        raise SetupError(f"{file} is incomplete: its last line does not count its items")
    items = []
    for number, text in lines[1:-1]:
        try:
            items.append(Item.model_validate_json(text))
        except ValidationError as error:  # its own text would quote the item, secrets and all
            fault = error.errors()[0]
            cause = ": ".join([*map(str, fault["loc"]), fault["msg"]])
            raise SetupError(f"{file}, line {number}: this is not an item of a backup ({cause})") from None
    return items


def _commit_for(item: Item) -> Commit:
    if item.kind == "request":
        return Commit(request=item.key)
    if item.kind == "outbox":
        return Commit(posts=[(outbox_job(item.key), post) for post in item.entries])
    commit = Commit([Document(item.key, 0, item.body)])
    with suppress(UnreadableDocument):  # carried as it is
        if item.key.startswith(Table.key("")):
            commit.logs.append(LogChange(item.key.partition(":")[2], 0, item.entries))
            if (table := Table.load(item.body or "")).is_live:  # its first work sets its real due time
                commit.due.append((table_job(table), 0))
        elif item.key.startswith(Delivery.key("")) and (delivery := Delivery.load(item.body or "")).parts_sent:
            delivery.parts_sent = 0  # its outbox was copied later, and may start with another post
            commit.documents = [Document(item.key, 0, delivery.dump())]
    return commit


async def restore(file: str) -> None:
    settings = load(StoreSettings)
    items = _parse(file)
    async with open_store(settings.redis_url, settings.data_dir) as store:
        if [key async for key in store.keys(Table.key(""))]:
            raise SetupError("the store already holds tables. Restore into an empty DATA_DIR or Redis database.")
        for item in items:
            commit = _commit_for(item)
            commit.documents = [it._replace(version=(await store.read(it.key)).version) for it in commit.documents]
            if not (commit.request and await store.has_handled(commit.request)):
                await store.commit(commit, time.time())
    print(f"Restored {len(items)} items from {file}")
