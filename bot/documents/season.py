"""What is stored about a season: its settings, who has entered, and who was drawn against whom.

It holds no points. `bot.documents.standings` works those out from the finished games.
"""

from collections.abc import Collection
from enum import StrEnum

from bot.documents.places import Invitation, Place
from bot.documents.stored import Stored, StoredValue
from engine.types import Json, Seat


class Participation(StrEnum):
    PLAYING = "playing"
    ASKING = "asking"
    """They came after the start, and the organiser has yet to answer."""
    LEFT = "left"
    BARRED = "barred"
    """Only the organiser can let them in again."""


class Entrant(StoredValue):
    user: str | None
    """`None` once they have been erased."""
    name: str
    language: str | None = None
    is_guest: bool = False
    """Whether they signed up outside the season's own chat, and so always play in private."""
    participation: Participation = Participation.PLAYING


class Pairing(StoredValue):
    """One table of one round."""

    entrants: list[int]
    """Their places in the season's list, in the order in which they start."""
    table: str | None = None
    """It is set once the table has been opened."""
    seats: list[Seat] = []
    """Each one's seat there."""
    thread: str | None = None
    is_over: bool = False
    ruling: list[int] | None = None
    """Each one's place, where the organiser has set that. It counts instead of the game's result."""


class SeasonStage(StrEnum):
    SIGNING_UP = "signing up"
    PLAYING = "playing"
    OVER = "over"


class SeasonSettings(StoredValue):
    game: str
    options: list[Json]
    """Those of each round's games. If there are more rounds, they start again from the first."""
    rounds: int
    table_size: int
    """What the tables come as near to as they can."""
    turn_clock: int
    has_hints: bool = False

    def options_of(self, round_number: int) -> Json:
        return self.options[(round_number - 1) % len(self.options)]


class Season(Stored):
    kind = "season"

    number: int
    """Its place among its chat's seasons, from 1."""
    home: Place
    has_threads: bool
    followers: list[str] = []
    """The other chats that get its news."""
    organiser: str | None
    settings: SeasonSettings
    stage: SeasonStage = SeasonStage.SIGNING_UP
    invitation: Invitation | None = None
    entrants: list[Entrant] = []
    """Nobody is ever taken out, so that each keeps their place in the list."""
    rounds: list[list[Pairing]] = []
    rounds_announced: int = 0
    next_step_at: float = 0
    """Its job does one step at a time, and none before this, so that it keeps within the platforms' limits."""

    @property
    def is_over(self) -> bool:
        return self.stage is SeasonStage.OVER

    @property
    def channels(self) -> list[str]:
        return [self.home.channel, *self.followers]

    @property
    def playing(self) -> list[int]:
        return self.entrants_who_are(Participation.PLAYING)

    @property
    def unopened(self) -> list[Pairing]:
        return [it for it in self.rounds[-1] if it.table is None and not it.is_over] if self.rounds else []

    @property
    def is_round_over(self) -> bool:
        return all(pairing.is_over for pairing in self.rounds[-1])

    @property
    def has_work(self) -> bool:
        """Whether there are tables to open or to announce, or a round to close."""
        if self.stage is not SeasonStage.PLAYING:
            return False
        return self.rounds_announced < len(self.rounds) or self.is_round_over

    def entrants_who_are(self, participation: Participation) -> list[int]:
        return [number for number, it in enumerate(self.entrants) if it.participation is participation]

    def number_of(self, accounts: Collection[str]) -> int | None:
        """A person's place in the list, under any of these accounts."""
        return next((number for number, it in enumerate(self.entrants) if it.user in accounts), None)

    def pairing_at(self, table: str) -> Pairing | None:
        return next((it for pairings in self.rounds for it in pairings if it.table == table), None)

    def forget(self, user: str, name: str) -> None:
        """Erase a user. Their results stay under another name, since the others' standings depend on them."""
        if self.organiser == user:
            self.organiser = None
        if (number := self.number_of([user])) is not None:
            self.entrants[number] = Entrant(user=None, name=name, participation=Participation.LEFT)
