"""Noticing a store without tables, which often means that the settings lead to the wrong place."""

import sys

from bot.documents.table import Table
from bot.settings import StoreSettings
from bot.store import Kind, Store


async def has_tables(store: Store) -> bool:
    async for _ in store.scan(Kind.DOCUMENT, Table.key("")):
        return True
    return False


def warn_of_no_tables(settings: StoreSettings) -> None:
    print(f"powergrid: found no tables in {settings.store_place}. Check DATA_DIR and REDIS_URL.", file=sys.stderr)
