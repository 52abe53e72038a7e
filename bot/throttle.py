"""The limit on how fast one person may ask."""

from collections import OrderedDict, deque

REQUESTS = 30
WITHIN = 10


class Throttle:
    """Allows each user so many requests within so many seconds, and remembers only those who have just asked."""

    def __init__(self, requests: int = REQUESTS) -> None:
        self._requests = requests
        self._recent: OrderedDict[str, deque[float]] = OrderedDict()

    def allows(self, user: str, now: float) -> bool:
        self._forget_idle_users(now)
        times = self._recent.setdefault(user, deque(maxlen=self._requests))
        if len(times) == self._requests and times[0] > now - WITHIN:
            return False
        times.append(now)
        self._recent.move_to_end(user)
        return True

    def _forget_idle_users(self, now: float) -> None:
        while self._recent:
            longest_idle = next(iter(self._recent.values()))
            if longest_idle[-1] > now - WITHIN:
                return
            self._recent.popitem(last=False)
