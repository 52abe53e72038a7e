"""What `doctor --chat` asks of a platform."""

from typing import Protocol

from bot.errors import SetupError

TEXT = "A test by powergrid doctor. It will be gone in a moment."
FILENAME = "test.png"
PAYLOAD = "doctor"
"""It is no action of ours, so a press changes nothing."""


class NoSuchChat(SetupError):
    """The platform does not know the id, which may be the other platform's."""


class ChatCheck(Protocol):
    """Messages in one chat that notify nobody. Each call raises `SetupError` with the cause and its remedy."""

    async def post_button(self, label: str) -> int:
        """Returns the message's id."""

    async def post_picture(self, png: bytes) -> int:
        """Returns the message's id."""

    async def set_button(self, message: int, label: str) -> None: ...

    async def delete(self, message: int) -> None: ...
