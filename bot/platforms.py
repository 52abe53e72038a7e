"""What the bot asks of a chat platform, and the ways in which that can fail."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeAlias

from bot.chat import Post

Part: TypeAlias = Callable[[], Awaitable[str | None]]
"""Sends one message, and returns its id if that is known."""


class Platform(ABC):
    """The defaults suit a chat that has no limits and no pins, and that nobody leaves."""

    name: str
    picture_permission = ""
    """What the platform calls the right to post pictures."""
    has_private_chats = True
    menu_length = 10
    """How many things one page of a list may offer."""
    is_local = False
    """Whether everyone here sits at the computer that runs the bot."""
    is_connected = True
    """False while players cannot reach the bot here. That time counts as downtime."""
    most_threads = 0
    """In how many threads or topics of one chat games can be played side by side."""
    seconds_between_threads = 0
    page_url: str | None = None
    """The address of the board page, if there is one. The host sets it."""

    @property
    def has_board_button(self) -> bool:
        return self.page_url is not None and not self.is_local

    @property
    def opens_page_itself(self) -> bool:
        """Whether the Board button in a private chat opens the page, without a link."""
        return False

    @abstractmethod
    def parts(self, channel: str, post: Post, key: str) -> list[Part]:
        """The messages that make up a post, with any pictures in the first. `key` is the same on every attempt."""

    @abstractmethod
    async def edit(self, channel: str, message: str, post: Post) -> None:
        """Make a message show this post, which must fit in one. Raises `SendError`."""

    def remove(self, channel: str, message: str) -> None:
        """Delete a message, as soon as that holds up nothing else. It does no harm if this fails."""
        return

    def remove_buttons(self, channel: str, message: str) -> None:
        """Take only a message's buttons away, in the same manner."""
        return

    def remove_replies(self, channel: str) -> None:
        """Delete the replies that everyone here could see, except for the lasting ones."""
        return

    async def pin(self, channel: str, message: str) -> bool:
        """Pin a message, if that is allowed and leaves no notice behind. Returns whether it is pinned."""
        return False

    async def unpin(self, channel: str, message: str) -> None:
        return

    def rations_edits(self, channel: str) -> bool:
        """Whether an edit here uses up some of what may be sent."""
        return False

    def can_spare_an_edit(self, channel: str, is_urgent: bool) -> bool:
        """Whether an edit now would leave enough for the next prompts."""
        return True

    async def open_thread(self, channel: str, name: str) -> str:
        """Open a thread or topic beside a channel, and return its channel. Raises `SendError`."""
        raise Unreachable("there are no threads here")

    def wider_chat(self, channel: str) -> str | None:
        """The chat of which this channel is a topic."""
        return None

    async def has_left(self, server: str, user: str) -> bool:
        """Whether a user is known to have left a server or group."""
        return False


class SendError(Exception):
    """A platform could not send something. Trying again soon may help."""


@dataclass
class Throttled(SendError):
    seconds: float


@dataclass
class Moved(SendError):
    channel: str


class Unanswered(SendError):
    """The platform took the message and never answered. Most likely it was delivered."""


class Unreachable(SendError):
    """The chat is gone, or closed to the bot."""


class BadMessage(SendError):
    """This message will never be accepted."""
