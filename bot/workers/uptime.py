"""Measuring the bot's own downtime, so that it counts against no player."""

from collections.abc import Callable

from bot.documents.change import Change
from bot.documents.uptime import Uptime
from bot.store import Conflict, Store

BEAT = 20
LONGEST_SILENCE = 3 * BEAT


class Heartbeat:
    """Every process that serves a platform leaves a mark now and then. A gap between marks was downtime."""

    def __init__(self, store: Store, clock: Callable[[], float], platform: str) -> None:
        self._store = store
        self._clock = clock
        self._platform = platform
        self._beaten: float | None = None
        self._downtime = 0.0

    async def downtime(self) -> float:
        """The seconds for which nobody served this platform, in all. Leaves a mark if one is due."""
        while self._beaten is None or self._clock() - self._beaten >= BEAT:
            change = Change(self._store, self._clock())
            uptime = await change.get(Uptime, self._platform)
            if uptime.seen is not None and change.now - uptime.seen > LONGEST_SILENCE:
                uptime.downtime += change.now - uptime.seen
            uptime.seen = max(change.now, uptime.seen or 0)
            try:
                await change.commit()
            except Conflict:
                continue
            self._beaten = change.now
            self._downtime = uptime.downtime
        return self._downtime
