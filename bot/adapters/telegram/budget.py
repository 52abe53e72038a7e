"""Telegram lets a bot send or edit 20 messages a minute in a group. Prompts have the first claim on them."""

import asyncio
from collections import OrderedDict, deque
from collections.abc import Callable

from bot.durations import MINUTE

BUDGET = 20
BASKETS_UP_TO = 18
BOARD_UP_TO = 15
STORY_UP_TO = 13
TIDYING_UP_TO = 6
"""How much of a minute's budget may be spent, in all, for each kind of edit still to go out.

Those are a page of buttons, the current board, the end of an earlier board's story, and tidying an old message.
"""
HEAD_START = 1
"""The seconds for which only posts are sent once a chat is no longer throttled."""


class Budgets:
    """What this process has spent in each group within the last minute, and which chats are throttled."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._spent: OrderedDict[int, deque[float]] = OrderedDict()
        self._throttled_until: dict[int, float] = {}

    def spend(self, group: int, cost: int) -> None:
        now = self._clock()
        self._spent.setdefault(group, deque(maxlen=2 * BUDGET)).extend([now] * cost)
        self._spent.move_to_end(group)
        while next(iter(self._spent.values()))[-1] <= now - MINUTE:
            self._spent.popitem(last=False)

    def note_throttled(self, chat: int, seconds: float) -> None:
        now = self._clock()
        self._throttled_until = {other: until for other, until in self._throttled_until.items() if until > now}
        self._throttled_until[chat] = now + seconds + HEAD_START

    def is_throttled(self, chat: int) -> bool:
        return self._clock() < self._throttled_until.get(chat, 0)

    async def wait_out_throttling(self, chat: int) -> None:
        while self.is_throttled(chat):  # noqa: ASYNC110  # the clock is handed in, so it cannot be slept on
            await asyncio.sleep(0.25)

    def can_spare(self, chat: int, up_to: int) -> bool:
        """A group that has taken more than the budget evidently has none, so there nothing is saved."""
        a_minute_ago = self._clock() - MINUTE
        spent = sum(1 for time in self._spent.get(chat, ()) if time > a_minute_ago)
        return spent < up_to or spent > BUDGET
