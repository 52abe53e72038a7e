"""Telegram lets a bot send or edit 20 messages a minute in a group. Prompts have the first claim on them."""

import asyncio
from collections import OrderedDict, deque
from collections.abc import Callable
from typing import NamedTuple

from bot.durations import MINUTE

BUDGET = 20
SECONDS_A_POST = 6
"""A game at 8 moves a minute posts a prompt or a board this often."""
LOOK_AGAIN = 0.25
"""The seconds between looks at a spent budget."""
HEAD_START = 1
"""The seconds for which only posts are sent once a chat is no longer throttled."""


class Reserve(NamedTuple):
    """What a kind of edit must leave unspent: some sends now, and room for a live game's posts for some seconds.

    One of those sends is for the call that begins a round.
    """

    sends: int
    seconds: int = 0


PAGE = Reserve(4, 12)
"""For the buttons of a basket, which a player is waiting for."""
BOARD = Reserve(3, 24)
"""For the current board, and a prompt whose bid is overtaken."""
STORY = Reserve(5, 24)
"""For the end of an earlier board's story."""
TIDYING = Reserve(14)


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
            await asyncio.sleep(LOOK_AGAIN)

    async def wait_for_room(self, chat: int, reserve: Reserve) -> None:
        while not self.can_spare(chat, reserve):  # noqa: ASYNC110
            await asyncio.sleep(LOOK_AGAIN)

    def can_spare(self, chat: int, reserve: Reserve) -> bool:
        """Whether an edit now leaves the reserve, both at once and as a live game goes on posting."""
        now = self._clock()
        if self._spent_in_minute_before(chat, now) > BUDGET:  # this group evidently has no budget
            return True
        for seconds_ahead in range(0, reserve.seconds + 1, SECONDS_A_POST):
            coming_posts = seconds_ahead // SECONDS_A_POST
            if self._spent_in_minute_before(chat, now + seconds_ahead) + coming_posts + reserve.sends >= BUDGET:
                return False
        return True

    def _spent_in_minute_before(self, chat: int, moment: float) -> int:
        return sum(1 for time in self._spent.get(chat, ()) if time + MINUTE > moment)
