"""What is stored about whoever has a seat at a table."""

from pydantic import Field

from bot.chat import User
from bot.documents.person import Holiday, Preferences
from bot.documents.stored import StoredValue


class Player(StoredValue):
    name: str
    user: str | None = None
    """The account with which they sat down, and under which they are mentioned."""
    linked: str | None = None
    """Their account on another platform, which can play the seat too."""
    channel: str | None = None
    """The guest chat in which they sat down. By default it is the table's home."""
    robot: str | None = None
    """The level of the robot in this seat. Its owner, if it has one, may come back."""
    preferences: Preferences = Field(default_factory=Preferences)
    """A copy of the person's own, so that a move reads one document."""
    colour: int | None = None
    away_until: float = 0
    """The running time of their own chat's platform, before which their clock does not run."""
    nudged: float | None = None
    """When they were last nudged, by the wall clock."""
    language: str | None = None
    """The language of their platform when they sat down, for private messages."""
    is_opener: bool = False
    """Whether they opened the table, and so may unseat others before it begins."""
    imported_as: str | None = None
    """The name that their seat had in an imported record."""
    first_entry: int = 0
    """The length of the log when they took over somebody else's seat. They are not judged by what came before."""
    link: str | None = None
    """What their links to the board page name. Without it, or with another, those links open nothing."""
    holiday: Holiday | None = None
    """It stays until they have been welcomed back."""
    holiday_entry: int = 0
    """The length of the log when their holiday began."""

    @property
    def accounts(self) -> list[str]:
        return [account for account in (self.user, self.linked) if account]

    def as_user(self, channel: str | None = None) -> User:
        assert self.user
        return User(self.user, self.name, self.language, channel)

    @property
    def is_person(self) -> bool:
        return self.robot is None


def colours(players: list[Player]) -> tuple[int, ...]:
    """Each seat's colour, as its place in `render.theme.SEATS`."""
    return tuple(seat if player.colour is None else player.colour for seat, player in enumerate(players))
