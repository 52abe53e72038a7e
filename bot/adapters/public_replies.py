"""The replies that a whole chat can see, kept in mind so that they can go when the game has moved on."""

from collections import OrderedDict, deque

CHATS_KEPT = 5000
REPLIES_KEPT = 50


class PublicReplies:
    """The replies are noted only in memory. After a restart, a few stay in their chats."""

    def __init__(self) -> None:
        self._by_channel: OrderedDict[str, deque[str]] = OrderedDict()

    def note(self, channel: str, message: str) -> None:
        self._by_channel.setdefault(channel, deque(maxlen=REPLIES_KEPT)).append(message)
        self._by_channel.move_to_end(channel)
        if len(self._by_channel) > CHATS_KEPT:
            self._by_channel.popitem(last=False)

    def take(self, channel: str) -> list[str]:
        return list(self._by_channel.pop(channel, ()))
