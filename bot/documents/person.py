"""What is stored about a person: their preferences, tables and results."""

from pydantic import Field

from bot.documents.stored import Stored, StoredValue


class Preferences(StoredValue):
    warnings: bool = True
    auto_power: bool = True
    round_card: bool = True
    """Whether they are asked for their whole round as it begins."""
    direct: bool = False
    """Whether turn notices and reminders also come by private message."""
    zone: str = "UTC"
    quiet: tuple[int, int] | None = None
    """The start and end of their quiet hours, in minutes after midnight."""
    colour: int | None = None
    language: str | None = None
    """The language of their private replies. By default, the one in which they use the platform."""


class Results(StoredValue):
    """One person's results in one of the games."""

    games: int = 0
    wins: int = 0
    places: int = 0
    """The sum of their places."""


class HeldCommand(StoredValue):
    """A command from the private chat that waits until its author says which table it is for."""

    name: str
    """Empty for a move that was written without a slash."""
    text: str
    written_at: float

    @property
    def number(self) -> int:
        """What its buttons carry, so that they cannot run a later command."""
        return int(1000 * self.written_at)


class Holiday(StoredValue):
    until: float
    """By the wall clock."""
    lets_a_robot_play: bool
    """If not, their clocks wait."""


class Person(Stored):
    """One account. A person with two has the same preferences and holiday in both."""

    kind = "person"

    linked: str | None = None
    """Their account on another platform."""
    link_offer: str | None = None
    """The id of the `LinkOffer` that they have made."""
    holiday: Holiday | None = None
    seasons: list[str] = []
    """Those that they have entered or organised."""
    watching: list[str] = []
    """The chats in which they are told of new tables."""
    preferences: Preferences = Field(default_factory=Preferences)
    tables: list[str] = []
    past: list[str] = []
    """Tables that are over, kept so that their name can be erased from them."""
    results: dict[str, Results] = {}
    """Their results in each game, rated or not."""
    rankings: list[str] = []
    """The chats that rank them."""
    erasing: float | None = None
    """When they last asked to be erased, which needs confirming."""
    held: HeldCommand | None = None
    private_chats: list[str] = []
    """The channels of their private chat with the bot, kept so that these can be erased."""
    explained: list[str] = []
    """The lessons that they have been offered, as `game:lesson`."""


class LinkOffer(Stored):
    """One account's offer to be linked with another. Its id is the code that the other must send."""

    kind = "link"

    user: str
    name: str
    until: float
    partner: str | None = None
    partner_name: str = ""
    """Whoever has sent the code, and confirmed."""
