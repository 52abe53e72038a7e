"""Changing the buttons of messages that are already sent, without ever holding up a prompt."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.adapters.background import Background
from bot.adapters.telegram.budget import LOOK_AGAIN, PAGE, TIDYING, Budgets
from bot.controls import Keyboard
from bot.platforms import SendError, Throttled

MOST_WAITING = 50
"""The most changes that wait in one chat. An old button that stays does no harm, and goes when it is pressed."""

log = logging.getLogger(__name__)


class KeyboardEdits:
    """Only a message's newest buttons are sent. New buttons go first, and removals wait until the chat is quiet."""

    def __init__(self, edit: Callable[[int, int, Keyboard], Awaitable[None]], budgets: Budgets) -> None:
        self._edit = edit
        self._budgets = budgets
        self._waiting: dict[int, dict[int, Keyboard]] = {}
        self._woken: dict[int, asyncio.Event] = {}
        self._background = Background()

    def put(self, chat: int, message: int, buttons: Keyboard) -> None:
        if chat not in self._waiting:
            self._waiting[chat] = {}
            self._woken[chat] = asyncio.Event()
            self._background.start(self._work_off(chat))
        waiting = self._waiting[chat]
        waiting[message] = buttons
        if len(waiting) > MOST_WAITING:
            del waiting[min(waiting)]
        if buttons:
            self._woken[chat].set()

    def forget(self, chat: int, message: int) -> None:
        """The message is about to be rewritten or deleted."""
        self._waiting.get(chat, {}).pop(message, None)

    async def _work_off(self, chat: int) -> None:
        waiting = self._waiting[chat]
        try:
            while waiting:
                if self._budgets.is_throttled(chat):
                    await self._budgets.wait_out_throttling(chat)
                    continue
                message = max(waiting, key=lambda message: (bool(waiting[message]), message))
                if self._budgets.can_spare(chat, PAGE if waiting[message] else TIDYING):
                    await self._send(chat, message)
                else:
                    await self._rest(self._woken[chat])
        finally:
            del self._waiting[chat]
            del self._woken[chat]

    async def _rest(self, woken: asyncio.Event) -> None:
        woken.clear()
        alarm = asyncio.get_running_loop().call_later(LOOK_AGAIN, woken.set)
        await woken.wait()
        alarm.cancel()

    async def _send(self, chat: int, message: int) -> None:
        buttons = self._waiting[chat].pop(message)
        try:
            await self._edit(chat, message, buttons)
        except Throttled:
            self._waiting[chat].setdefault(message, buttons)
        except SendError as fault:
            log.debug("Telegram did not change a keyboard: %s", fault)  # mostly "message is not modified"

    async def close(self) -> None:
        await self._background.close()
