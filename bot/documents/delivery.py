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
    """Of the first post in the outbox."""
    as_text: bool = False
    pictures_later: bool = False
    """How that post is being sent, which must not change between its parts."""
    failures: int = 0
    is_shut_out: bool = False
    prompts: list[Prompt] = []
    """Messages that still have buttons."""
    latest: str | None = None
    """The last of them, which links lead to."""
