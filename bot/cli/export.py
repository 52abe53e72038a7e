"""`powergrid export`."""

import sys

from bot.documents.stored import UnreadableDocument
from bot.documents.table import Table
from bot.settings import StoreSettings, load
from bot.store.connect import open_store
from bot.tables.loading import record_of, snapshot
from engine import write_record


async def export() -> bool:
    """Print every record, oldest first. Returns whether all could be read; one that cannot is named."""
    settings = load(StoreSettings)
    records = []
    is_whole = True
    async with open_store(settings.redis_url, settings.data_dir) as store:
        async for key in store.keys(Table.key("")):
            try:
                if found := await snapshot(store, key):
                    table, log = found
                    if table.state:
                        records.append((table.created, write_record(record_of(table, log))))
            except UnreadableDocument as error:
                print(f"powergrid: cannot read {key}: {error}", file=sys.stderr)
                is_whole = False
    for _, record in sorted(records):
        print(record)
    return is_whole
