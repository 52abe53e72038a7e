"""What is stored about a person: their preferences, tables and results."""

from bot.documents.stored import Stored, StoredValue


class Preferences(StoredValue):
    warnings: bool = True
    auto_power: bool = True
    direct: bool = False
    """Whether turn notices and reminders also come by private message."""
    zone: str = "UTC"
    quiet: tuple[int, int] | None = None
    """From and until, in minutes after midnight."""
    colour: int | None = None
    language: str | None = None
    """For private replies. By default, the one in which they use the platform."""


class Results(StoredValue):
    """Of one person, in one of the games."""

    games: int = 0
    wins: int = 0
    places: int = 0
    """Summed."""


class Person(Stored):
    kind = "person"

    preferences: Preferences = Preferences()
    tables: list[str] = []
    past: list[str] = []
    """Tables that are over, kept so that their name can be erased from them."""
    results: dict[str, Results] = {}
    """By game, rated or not."""
    rankings: list[str] = []
    """The chats that rank them."""
    erasing: float | None = None
    """When they last asked to be erased, which needs confirming."""
    focus: str | None = None
    """The table that their private chat is about."""
    explained: list[str] = []
    """The kinds of decision that have been explained to them, as `game:kind`."""
