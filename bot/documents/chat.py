"""What is stored about a chat and its server: settings, tables and rankings."""

from bot.documents.person import Results
from bot.documents.stored import Stored
from engine.types import Json


class Standing(Results):
    """A person's results in one chat's rated games, with their skill (`mu`) and its uncertainty (`sigma`)."""

    name: str
    mu: float
    sigma: float


class Ranking(Stored):
    """A chat's standings, by game and then by user."""

    kind = "ranking"
    games: dict[str, dict[str, Standing]] = {}


class Chat(Stored):
    kind = "chat"
    parent: str | None = None
    """The chat in which this thread was opened, and whose ranking it shares."""

    table: str | None = None
    archived: list[str] = []
    last_played: dict[str, Json] = {}
    """For each game, the options that its next lobby starts from. A thread's are kept with its parent."""
    text_only: bool = False
    may_pin: bool = True
    """False once the platform has said that the bot may not."""
    language: str | None = None
    is_language_guessed: bool = False
    address: str | None = None
    """Where to send, if the platform has given this chat a new id."""
    formerly: str | None = None
    """The id under which this chat is kept, if this is such a new id."""
    seasons: list[str] = []
    """Those that it hosts or follows, the latest last."""
    watchers: dict[str, str] = {}
    """The users who are told of new tables, with their names."""
    watchers_told_at: float = 0

    @property
    def current_id(self) -> str:
        """The id by which the platform knows this chat now."""
        return self.address or self.id

    def guess_language(self, language: str | None) -> None:
        """Speak the language of whoever last wrote, until someone chooses one or opens the first table."""
        if self.table is None and (self.language is None or self.is_language_guessed):
            self.language = language
            self.is_language_guessed = language is not None


class Server(Stored):
    kind = "server"

    tables: list[str] = []
    """Every live table, and some that have since ended."""


class Listing(Stored):
    """The lobbies that anyone may join, and some that have since begun. There is one for the whole bot."""

    kind = "listing"

    tables: list[str] = []
