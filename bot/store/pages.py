"""Going through a whole store, in few round trips and in memory that does not grow with it."""

from collections.abc import AsyncIterator
from itertools import groupby, islice

from bot.store import Kind, Store
from bot.store.scratch import sorted_texts


async def pages_of_keys(store: Store, kind: Kind, size: int, prefix: str = "") -> AsyncIterator[list[str]]:
    """Every key once and in order, though a scan may repeat some."""
    with sorted_texts() as keys:
        async for found in store.scan(kind, prefix):
            keys.add(*found)
        distinct = (key for key, _ in groupby(keys))
        while page := list(islice(distinct, size)):
            yield page
