"""`powergrid export`."""

import sys

from bot.cli.empty_store import has_tables, warn_of_no_tables
from bot.documents.stored import UnreadableDocument
from bot.documents.table import Table
from bot.settings import StoreSettings, load
from bot.store.connect import open_store
from bot.store.scratch import sorted_texts
from bot.tables.loading import record_of, stored_tables
from engine import write_record


async def export() -> bool:
    """Print every record, oldest first. Returns whether all could be read; one that cannot is named."""
    settings = load(StoreSettings)
    is_whole = True
    with sorted_texts() as records:
        async with open_store(settings.redis_url, settings.data_dir, create=False) as store:
            if not await has_tables(store):
                warn_of_no_tables(settings)
            async for stored in stored_tables(store):
                try:
                    table, log = stored.parse()
                    if table.state:
                        records.add(write_record(record_of(table, log)), rank=table.created)
                except UnreadableDocument as error:
                    print(f"powergrid: cannot read {Table.key(stored.id)}: {error}", file=sys.stderr)
                    is_whole = False
        for record in records:
            print(record)
    return is_whole
