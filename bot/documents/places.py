"""The chats in which a table or a season takes place, and the invitations that add to them."""

from hmac import compare_digest
from random import Random
from secrets import choice

from pydantic import Field

from bot.documents.stored import StoredValue

LONGEST_TITLE = 64
CODE_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"
SECRET_LENGTH = 12
"""That makes 60 bits."""


class Place(StoredValue):
    """A chat. A person's private chat goes by `bot.chat.direct_channel`, and can follow any number of tables."""

    channel: str
    server: str | None = None
    title: str = ""
    """What the table is called there. No chat learns another's name."""


def new_id(random: Random) -> str:
    return "".join(random.choices(CODE_LETTERS, k=8))


def new_secret() -> str:
    return "".join(choice(CODE_LETTERS) for _ in range(SECRET_LENGTH))


class Invitation(StoredValue):
    """An invitation's code is the id of what it invites to, and then its secret."""

    secret: str = Field(repr=False)
    until: float
    """When it expires, by the wall clock."""

    @classmethod
    def renewed(cls, earlier: "Invitation | None", now: float, seconds: float) -> "Invitation":
        """An invitation that lasts from now. It keeps the earlier one's secret, unless that has expired."""
        secret = earlier.secret if earlier and now < earlier.until else new_secret()
        return cls(secret=secret, until=now + seconds)

    def code(self, identifier: str) -> str:
        return f"{identifier}-{self.secret}"

    def admits(self, identifier: str, code: str, now: float) -> bool:
        return now < self.until and compare_digest(self.code(identifier).encode(), code.encode())
