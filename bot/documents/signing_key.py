"""The secret that signs the links to the board page."""

from pydantic import Field

from bot.documents.stored import Stored


class SigningKey(Stored):
    """The key is stored, so that every process accepts the links of every other, also after a restart."""

    kind = "key"

    secret: str = Field("", repr=False)
