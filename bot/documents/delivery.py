"""How far the sending of a channel's posts has got."""

from bot.documents.stored import Stored, StoredValue


class Prompt(StoredValue):
    message: str
    table: str
    ask: int


class Delivery(Stored):
    """How far a channel's posts have got."""

    kind = "delivery"

    posts_sent: int = 0
    parts_sent: int = 0
    """How many messages of the outbox's first post are sent."""
    as_text: bool = False
    pictures_later: bool = False
    """These two say how that post is being sent, which must not change between its messages."""
    failures: int = 0
    is_shut_out: bool = False
    """Whether the chat refused the last attempt."""
    prompts: list[Prompt] = []
    """Messages that still have buttons."""
    latest: str | None = None
    """The latest prompt, which links lead to."""
