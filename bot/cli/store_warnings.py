"""What `powergrid run` says at its start about how the store could lose games."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.settings import StoreSettings
from bot.store import Store, StoreError

WAIT_FOR_CHECKS = 0.5
"""The seconds for which the start is held up. Checking a big file goes on beside the bot."""

log = logging.getLogger(__name__)


@asynccontextmanager
async def warning_of_risks(store: Store, settings: StoreSettings) -> AsyncIterator[None]:
    await store.check_supported()
    checking = asyncio.create_task(_log_risks(store, settings.store_name))
    try:
        await asyncio.wait([checking], timeout=WAIT_FOR_CHECKS)
        yield
    finally:
        checking.cancel()
        await asyncio.wait([checking])


async def _log_risks(store: Store, name: str) -> None:
    try:
        async for risk in store.risks():
            log.warning("%s", risk.warning(name))
    except (StoreError, OSError) as error:
        log.warning("%s could not be checked: %s", name, error)
