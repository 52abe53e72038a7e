"""The limit on how fast one person may ask."""

from collections import OrderedDict, deque

REQUESTS, WITHIN = 30, 10


class Throttle:
    """Remembers only those who have asked within the last seconds."""

    def __init__(self) -> None:
        self._recent: OrderedDict[str, deque[float]] = OrderedDict()

    def allows(self, user: str, now: float) -> bool:
        while self._recent and next(iter(self._recent.values()))[-1] <= now - WITHIN:
            self._recent.popitem(last=False)
        times = self._recent.setdefault(user, deque(maxlen=REQUESTS))
        if len(times) == REQUESTS and times[0] > now - WITHIN:
            return False
        times.append(now)
        self._recent.move_to_end(user)
        return True
