"""What the boards in a chat show. Only the job that edits them writes this, so it never races the outbox."""

from bot.documents.stored import Stored, StoredValue


class ShownBoard(StoredValue):
    story: str = ""
    position: str = ""
    """Hashes of its two parts, as they were last edited in."""
    has_picture: bool = False
    was_refused_a_picture: bool = False


class ShownBoards(Stored):
    kind = "boards"

    by_message: dict[str, ShownBoard] = {}
    pinned: str | None = None
    tried_to_pin: str | None = None
    refuses_pictures: bool = False
    """Whether the chat has been told that it does not let the bot post pictures."""
