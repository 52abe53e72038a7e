"""What is stored. Field names are part of the stored format."""

from enum import StrEnum
from typing import ClassVar, Literal, Self

from pydantic import BaseModel

from engine.game import Json, Seat

FORMAT = 1


class NewerFormat(Exception):
    """Written by a newer release. It is left untouched."""


class _Stamp(BaseModel):
    format: int


class Stored(BaseModel):
    kind: ClassVar[str]

    format: int = FORMAT
    id: str

    @classmethod
    def key(cls, identifier: str) -> str:
        return f"{cls.kind}:{identifier}"

    @classmethod
    def load(cls, body: str) -> Self:
        if (version := _Stamp.model_validate_json(body).format) > FORMAT:
            raise NewerFormat(f"a {cls.kind} has format {version}, from a newer release; this one reads {FORMAT}")
        return cls.model_validate_json(body)


class Player(BaseModel):
    name: str
    user: str | None = None
    robot: str | None = None
    """The level of the robot in this seat. Its owner, if it has one, may come back."""

    @property
    def is_person(self) -> bool:
        return self.robot is None


class OpenAsk(BaseModel):
    id: int
    kind: str
    seats: list[Seat]
    told: list[Seat] = []


class Stage(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"
    ENDED = "ended"


class Shown(BaseModel):
    """A picture as it was last posted."""

    facts: str
    progress: tuple[int, ...]


class Intent(BaseModel):
    """Something asked for once, that waits to be confirmed or seconded."""

    what: str
    until: float


class Undo(BaseModel):
    """The last move by a person, and the table before it."""

    seat: Seat
    move: str
    log_length: int
    state: Json | None
    """`None` once a secret has been revealed."""


class Table(Stored):
    kind = "table"

    channel: str
    game: str
    options: Json
    created: float
    players: list[Player] = []
    stage: Stage = Stage.LOBBY
    state: Json | None = None
    log_length: int = 0
    asks: list[OpenAsk] = []
    last_ask: int = 0
    cancelled_asks: int = 0
    """Prompts for asks up to this id are not to be sent any more."""
    news: list[Json] = []
    """Events that no post has told yet."""
    news_cut: bool = False
    chapter: str = ""
    shown: dict[str, Shown] = {}
    intents: dict[str, Intent] = {}
    undo: Undo | None = None

    @property
    def is_live(self) -> bool:
        return self.stage in (Stage.LOBBY, Stage.PLAYING)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def people(self) -> list[Player]:
        return [player for player in self.players if player.is_person]

    def seat_of(self, user: str) -> Seat | None:
        return next((seat for seat, player in enumerate(self.players) if player.user == user), None)

    def ask_of(self, seat: Seat | None) -> OpenAsk | None:
        return next((ask for ask in self.asks if seat in ask.seats), None)

    def new_ask(self, kind: str, seats: list[Seat]) -> OpenAsk:
        self.last_ask += 1
        return OpenAsk(id=self.last_ask, kind=kind, seats=seats)


class Entry(BaseModel):
    """A line of a table's log: a move, or a change of who plays a seat."""

    seat: Seat
    do: str | None = None
    played_by: Literal["robot", "person"] | None = None


class Chat(Stored):
    kind = "chat"

    table: str | None = None
    text_only: bool = False
    address: str | None = None
    """Where to send, if the platform has given this chat a new id."""
    formerly: str | None = None
    """The id under which this chat is kept, if this is such a new id."""


class Person(Stored):
    kind = "person"

    warnings: bool = True
    met: list[str] = []
    """The kinds of decision that have been explained to them, as `game:kind`."""


class Server(Stored):
    kind = "server"

    tables: list[str] = []
    """Every live table, and some that have since ended."""


class Prompt(BaseModel):
    message: str
    table: str
    ask: int


class Delivery(Stored):
    """How far a channel's posts have got."""

    kind = "delivery"

    posts_sent: int = 0
    parts_sent: int = 0
    """Of the first post in the outbox."""
    failures: int = 0
    prompts: list[Prompt] = []
    """Messages that still have buttons."""
