"""What is stored. Field names are part of the stored format."""

from enum import StrEnum
from typing import ClassVar, Literal, Self

from pydantic import BaseModel, ValidationError

from engine.types import Json, Seat

FORMAT = 1


class Unopenable(Exception):
    """A stored document that this release cannot use. It is left untouched."""


class NewerFormat(Unopenable):
    pass


class Damaged(Unopenable):
    pass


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
        try:
            if (version := _Stamp.model_validate_json(body).format) > FORMAT:
                raise NewerFormat(f"it has format {version}, from a newer release; this one reads {FORMAT}")
            return cls.model_validate_json(body)
        except ValidationError as error:  # its own text would quote the document, secrets and all
            raise Damaged(f"it is damaged at {error.errors()[0]['loc']}") from None


class Preferences(BaseModel):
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


class Player(BaseModel):
    name: str
    user: str | None = None
    robot: str | None = None
    """The level of the robot in this seat. Its owner, if it has one, may come back."""
    preferences: Preferences = Preferences()
    """A copy of the person's own, so that a move reads one document."""
    colour: int | None = None
    resting: float = 0
    """Their clock does not run before this time."""
    nudged: float | None = None
    language: str | None = None
    """The platform's, when they sat down. It is for private messages, which no request comes with."""

    @property
    def is_person(self) -> bool:
        return self.robot is None


def colours(players: list[Player]) -> tuple[int, ...]:
    return tuple(seat if player.colour is None else player.colour for seat, player in enumerate(players))


class OpenAsk(BaseModel):
    """A question as it was put in one post. It is open until each of its seats has answered."""

    id: int
    kind: str
    seats: list[Seat]
    """Those yet to answer."""
    topic: str = ""
    is_shared: bool = False
    since: float = 0
    reminders: dict[Seat, list[float]] = {}
    drafts: dict[Seat, int] = {}
    """Secret amounts being set on the keypad."""


class Stage(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    PAUSED = "paused"
    ARCHIVED = "archived"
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


class Proposal(BaseModel):
    """A change to the table that waits for others to agree."""

    id: int
    action: Literal["end", "pause", "rewind", "replace", "clock", "hints"]
    value: int = 0
    """The length to cut the log to, the seat to replace, the seconds of the clock, or whether to allow hints."""
    newcomer: Player | None = None
    agreed: list[str]
    until: float


class Undo(BaseModel):
    """The last move by a person, and the table before it."""

    seat: Seat
    move: str
    """Empty for an answer that still waits for its turn, and so is secret."""
    log_length: int
    state: Json | None
    """`None` once a secret has been revealed."""


class Table(Stored):
    """Times are running times: the bot's downtime is left out of them. Only `created` is by the wall clock."""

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
    cancelled: list[int] = []
    """The latest asks that were taken back, whose prompts are not to be sent any more."""
    news: list[Json] = []
    """Events that no post has told yet."""
    news_cut: bool = False
    chapter: str = ""
    shown: dict[str, Shown] = {}
    intents: dict[str, Intent] = {}
    undo: Undo | None = None
    proposal: Proposal | None = None
    hints: bool = True
    was_rewound: bool = False
    was_imported: bool = False
    is_gathering: bool = False
    """An imported game whose seats are still free to take."""

    plans: dict[Seat, Json] = {}
    played: dict[Seat, list[str]] = {}
    """The moves that plans have made since their owners were last told."""
    offers: dict[Seat, bool] = {}
    """Who is offered their next step in the next post, and whether with a mention."""

    title: str = ""
    server: str | None = None
    remind_after: int = 12 * 3600
    turn_clock: int = 0
    """Seconds, as is `remind_after`. 0 is off."""
    active: float = 0
    """When a person last did something here."""
    warned: float | None = None
    has_work: bool = False
    checked: float = 0

    @property
    def is_live(self) -> bool:
        return self.stage in (Stage.LOBBY, Stage.PLAYING, Stage.PAUSED)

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

    def new_id(self) -> int:
        self.last_ask += 1
        return self.last_ask

    def cancel_asks(self, asks: list[OpenAsk]) -> None:
        self.cancelled = [*self.cancelled, *(ask.id for ask in asks)][-12:]
        self.asks = [ask for ask in self.asks if ask not in asks]


class Entry(BaseModel):
    """A line of a table's log: a move, or a change of who plays a seat."""

    seat: Seat
    do: str | None = None
    played_by: Literal["robot", "person"] | None = None


class Results(BaseModel):
    """Of one person, in one of the games."""

    games: int = 0
    wins: int = 0
    places: int = 0
    """Summed."""


class Standing(Results):
    """The same in one chat's rated games, with the skill that they suggest and its uncertainty."""

    name: str
    mu: float
    sigma: float


class Ranking(Stored):
    """A chat's: by game, and then by user."""

    kind = "ranking"
    games: dict[str, dict[str, Standing]] = {}


class Chat(Stored):
    kind = "chat"
    parent: str | None = None
    """The chat in which this thread was opened, and whose ranking it shares."""

    table: str | None = None
    archived: list[str] = []
    text_only: bool = False
    language: str | None = None
    address: str | None = None
    """Where to send, if the platform has given this chat a new id."""
    formerly: str | None = None
    """The id under which this chat is kept, if this is such a new id."""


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
    met: list[str] = []
    """The kinds of decision that have been explained to them, as `game:kind`."""


class Shelf(Stored):
    """The component sets that the operator has installed for one game, each as plain CSV under its name."""

    kind = "shelf"
    sets: dict[str, str] = {}


class Server(Stored):
    kind = "server"

    tables: list[str] = []
    """Every live table, and some that have since ended."""


class Uptime(Stored):
    """When a process last served a platform, and for how long in all none did."""

    kind = "uptime"

    seen: float | None = None
    downtime: float = 0
    logins: list[int] = []
    """In the last day."""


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
    as_text: bool = False
    pictures_later: bool = False
    """How that post is being sent, which must not change between its parts."""
    failures: int = 0
    is_shut_out: bool = False
    prompts: list[Prompt] = []
    """Messages that still have buttons."""
    latest: str | None = None
    """The last of them, which links lead to."""
