"""Polling Telegram for updates, so that a kill loses none and no chat waits for another.

The library's own loop confirms an update before it is handled, so a crash would lose it. Here an update is confirmed
only afterwards. Until then Telegram offers it again with every poll, along with the newer ones. But it offers
only a hundred, so there is one exception: see `LONGEST_HOLD_UP`.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any

from pydantic import ValidationError
from telegram import error

from bot.adapters.background import Background
from bot.adapters.telegram.api import Api
from bot.adapters.telegram.format import Address
from bot.adapters.telegram.updates import KINDS, Update
from bot.errors import SetupError
from bot.platforms import Platform

LONG_POLL = 25
FORGET_OFFSET = 3600
"""Idle seconds until the offset is dropped. After an idle week, the next update's id is random and may be lower."""
SHORTEST_PAUSE = 0.5
LONGEST_PAUSE = 4
POLL_AGAIN = 0.1
"""The most seconds for which the next poll waits until the updates in hand are handled."""
OFFERED_AT_ONCE = 100
LONGEST_HOLD_UP = 0.5
"""The seconds for which a slow update may keep newer ones from being offered. Then it is confirmed unhandled."""

log = logging.getLogger(__name__)


class Poller:
    def __init__(
        self,
        api: Api,
        platform: Platform,
        take: Callable[[Update, float], Awaitable[None]],
        follow: Callable[[str, str], Awaitable[None]],
        clock: Callable[[], float],
    ) -> None:
        """`take` handles an update that arrived at a certain time, and `follow` notes a chat's new id."""
        self._api = api
        self._platform = platform
        self._take = take
        self._follow = follow
        self._clock = clock
        self._background = Background()
        self._offset: int | None = None
        self._moved_on_at = 0.0
        self._unconfirmed: dict[int, asyncio.Task[None]] = {}
        self._latest_in: dict[Address | None, asyncio.Task[None]] = {}

    async def run(self) -> None:
        last_heard = self._clock()
        while True:
            offered = await self._poll()
            if offered:
                last_heard = self._clock()
                await self._start([it for it in offered if it["update_id"] not in self._unconfirmed])
                await self._confirm()
                continue
            if self._clock() - last_heard >= FORGET_OFFSET:
                self._offset = None
            await asyncio.sleep(0.05)  # a server that ignores the timeout must not make this a busy loop

    async def _poll(self) -> list[dict[str, Any]]:
        pause = SHORTEST_PAUSE
        while True:
            try:
                offered = await self._api.call(
                    "getUpdates", offset=self._offset, timeout=LONG_POLL, allowed_updates=KINDS
                )
            except error.InvalidToken:
                raise SetupError("Telegram no longer accepts TELEGRAM_TOKEN.") from None
            except error.TelegramError as fault:
                log.warning("Telegram: cannot poll: %s", fault)
                self._platform.is_connected = False
                await asyncio.sleep(pause)
                pause = min(LONGEST_PAUSE, 2 * pause)
            else:
                self._platform.is_connected = True
                return list(offered)

    async def _start(self, offered: list[dict[str, Any]]) -> None:
        """Each chat's updates are handled in order, and the chats side by side."""
        arrived_at = self._clock()
        if not self._unconfirmed:
            self._moved_on_at = asyncio.get_running_loop().time()
        updates = [_read(it) for it in offered]
        await self._follow_new_ids(updates)
        for update in updates:
            task = self._background.start(self._take_after(self._latest_in.get(update.address), update, arrived_at))
            self._unconfirmed[update.update_id] = task
            self._latest_in[update.address] = task

    async def _follow_new_ids(self, updates: list[Update]) -> None:
        """A group that becomes a supergroup gets a new id. This comes first, since it concerns two chats."""
        for message in (update.message for update in updates):
            if message and (message.migrate_to_chat_id or message.migrate_from_chat_id):
                old = message.migrate_from_chat_id or message.chat.id
                new = message.migrate_to_chat_id or message.chat.id
                await self._follow(Address(old).channel, Address(new).channel)

    async def _take_after(self, earlier: asyncio.Task[None] | None, update: Update, arrived_at: float) -> None:
        if earlier:
            await earlier
        try:
            await self._take(update, arrived_at)
        except Exception:
            log.exception("Telegram: update %s failed", update.update_id)
        if self._latest_in[update.address] is asyncio.current_task():
            del self._latest_in[update.address]

    async def _confirm(self) -> None:
        """Move the offset up to the first update that is still being handled."""
        await asyncio.wait(self._unconfirmed.values(), timeout=POLL_AGAIN)
        numbers = sorted(self._unconfirmed)
        now = asyncio.get_running_loop().time()
        if len(numbers) >= OFFERED_AT_ONCE and now - self._moved_on_at > LONGEST_HOLD_UP:
            numbers = numbers[OFFERED_AT_ONCE // 2 :]
        first = next((number for number in numbers if not self._unconfirmed[number].done()), numbers[-1] + 1)
        if first != self._offset:
            self._moved_on_at = now
        self._offset = first
        self._unconfirmed = {number: task for number, task in self._unconfirmed.items() if number >= first}

    async def close(self) -> None:
        await self._background.close()


def _read(offered: dict[str, Any]) -> Update:
    try:
        return Update.model_validate(offered)
    except ValidationError as fault:  # its own text would quote what a player wrote
        log.error("Telegram: update %s cannot be read at %s", offered["update_id"], fault.errors()[0]["loc"])
        return Update(update_id=offered["update_id"])
