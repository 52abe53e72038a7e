"""How far the sending of a channel's posts has got."""

from bot.documents.stored import Stored, StoredValue


class Prompt(StoredValue):
    """A message about an ask, which is tidied away when that closes."""

    message: str
    table: str
    ask: int
    delivered: float = 0
    """The running time at which it was delivered, and its players' clocks started."""
    stays: bool = False
    """Whether it holds more than its question, and so loses only its buttons."""
    is_behind: bool = False
    """Whether an update of it waits until the chat can spare an edit."""
    picture_alt_text: str | None = None
    """The alt text of the picture that a lobby shows, or may show if its upload got no answer."""


class PostedBoard(StoredValue):
    message: str
    table: str
    board: int


class Delivery(Stored):
    """How far a channel's posts have got."""

    kind = "delivery"

    posts_sent: int = 0
    """It changes with each post that leaves the outbox, so that this document's version guards that."""
    parts_sent: int = 0
    """How many messages of the outbox's first post are sent."""
    as_text: bool = False
    """Whether text stands in for that post's pictures, which must not change between its messages."""
    failures: int = 0
    failing_since: float = 0
    """How many attempts in a row have failed, and when the first of them did."""
    is_shut_out: bool = False
    """Whether the chat refused the last attempt."""
    throttled_until: float = 0
    """The time before which the platform takes nothing more for this chat."""
    prompts: list[Prompt] = []
    """Messages whose buttons still answer an ask."""
    reminders: list[Prompt] = []
    """Reminders, and the call for round cards."""
    boards: list[PostedBoard] = []
    """Those that may still be edited, the newest last."""
    latest: str | None = None
    """The latest prompt, which links lead to."""

    def forget_failures(self, running_time: float) -> None:
        """If the chat was closed to the bot, its players' clocks start afresh."""
        if self.is_shut_out:
            for prompt in self.prompts:
                prompt.delivered = running_time
        self.is_shut_out = False
        self.failures = 0

    def lobby_of(self, table: str) -> Prompt | None:
        """Until its game begins, a table's only prompt is its lobby."""
        return next((prompt for prompt in self.prompts if prompt.table == table), None)

    def prompt_for(self, table: str, ask: int) -> Prompt | None:
        return next((prompt for prompt in self.prompts if (prompt.table, prompt.ask) == (table, ask)), None)
