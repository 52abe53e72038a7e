"""Notices: posts as they wait in the outbox. Each holds the facts as committed, to be worded when it is sent."""

from secrets import token_hex
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from bot.documents.player import Player
from bot.documents.stored import Stored, StoredValue
from bot.documents.story import Board
from bot.documents.table import OpenAsk
from engine.types import Json, Seat


class Remark(StoredValue):
    """Something that a person did to the table."""

    what: Literal[
        "opened", "joined", "left", "seated", "unseated", "options", "begun", "handed over", "returned", "ended",
        "undid", "withdrew", "timed out", "resting", "paused", "resumed", "idle", "archived", "replaced", "rewound",
        "rewound past a card", "clock", "no clock", "reminders", "no reminders",
        "wants end", "wants pause", "wants rewind", "wants rewind past a card", "wants robot", "wants seat",
        "wants clock", "wants no clock", "declined", "imported", "erased",
        "hints", "no hints", "wants hints", "wants no hints", "rematch", "left the chat", "moved",
        "back to", "unrated", "wants unseat", "lost seat", "robot took over", "robot stands in", "back",
        "onlookers", "no onlookers", "practice",
        "follows", "changed chat", "detached", "sent private", "guest gone", "unreachable", "wants move", "moved away",
        "listed", "unlisted", "holiday", "robot holiday", "holiday over", "season", "ruled",
    ]  # fmt: skip
    who: str
    detail: str = ""
    number: int = 0
    """The seconds, the count of moves or the round that it is about."""


class Greeting(StoredValue):
    type: Literal["greeting"] = "greeting"


class AboutTable(StoredValue):
    table: str
    game: str
    title: str = ""
    """It is given in a private chat, which may follow several tables."""
    players: list[Player]
    """Only those who sit in this chat have a user, so nobody else can be mentioned."""
    hints: bool = True
    remarks: list[Remark] = []
    asks: list[OpenAsk]
    """Every ask that is open, with those of its seats that are in this chat. Other buttons are out of date."""
    boards: list[int] = []
    """The boards that the table still keeps."""
    call: int | None = None
    """The call for round cards, while it is open."""


class TableNotice(AboutTable):
    type: Literal["table"] = "table"
    proposal: int | None = None
    absent: Seat | None = None
    """The seat whose player has left the chat, and for which a robot is offered."""


class Reminder(AboutTable):
    type: Literal["reminder"] = "reminder"
    seats: list[Seat]
    waited: int
    left: int | None = None
    """The seconds left on the turn clock."""
    nudger: str | None = None


class CallNotice(AboutTable):
    type: Literal["call"] = "call"
    round: int
    seats: list[Seat]


class Direct(StoredValue):
    """A private message about a table. Its question is looked up when it is sent."""

    type: Literal["direct"] = "direct"
    table: str
    channel: str
    server: str | None
    title: str
    language: str | None = None
    ask: int = 0
    """The question that it tells of, which a reply to it answers. It is 0 in format 1."""
    is_reminder: bool = False
    plan_stopped: bool = False
    is_update: bool = False
    """Whether it only brings the earlier message about its question up to date."""
    invitation: str | None = None
    """In place of a question, what its player is invited to plan."""
    is_call: bool = False
    """Whether it asks for their round card, in place of a question."""
    is_result: bool = False


class LostChat(StoredValue):
    """Tells a table's players, in some other place, that its own chat takes no posts."""

    type: Literal["lost"] = "lost"
    table: str
    title: str
    language: str | None = None
    players: list[Player] = []
    """Those to mention."""


class LobbyNotice(AboutTable):
    type: Literal["lobby"] = "lobby"
    options: Json
    sets: list[str] = []
    """The component sets that are installed for this game."""


class BoardNotice(AboutTable):
    """Keeps a new board's place above its prompt. The board's own job fills it in."""

    type: Literal["board"] = "board"
    board: Board


class PromptNotice(AboutTable):
    type: Literal["prompt"] = "prompt"
    view: Json
    """The game as an onlooker sees it."""
    ask: int
    server: str | None = None
    lessons: list[str] = []
    """Those that are new to someone who is asked."""
    has_a_plan_stopped: bool = False
    turn_clock: int = 0


class PromptUpdate(StoredValue):
    """An ask's prompt is out of date. What it should say is looked up when this is sent."""

    type: Literal["prompt-update"] = "prompt-update"
    table: str
    ask: int


class ResultNotice(AboutTable):
    type: Literal["result"] = "result"
    view: Json
    ratings: dict[Seat, tuple[int, int]] = {}
    """Each rating before and after a rated game."""


class AnimationNotice(AboutTable):
    type: Literal["animation"] = "animation"
    view: Json


class ChancesNotice(StoredValue):
    """A finished game's review is ready. It is looked up when this is sent."""

    type: Literal["chances"] = "chances"
    table: str


class WelcomeBack(StoredValue):
    """Tells a player what happened during their holiday. Their chat may have another table by now."""

    type: Literal["welcome"] = "welcome"
    table: str
    game: str
    title: str
    players: list[Player]
    seat: Seat
    view: Json
    news: list[Json]
    """What was done for their seat."""
    rounds: list[int]
    """Those in which anything has happened."""
    was_ended: bool = False


class TableOpened(StoredValue):
    """For those who have asked to be told of a chat's new tables. Who they are is looked up when it is sent."""

    type: Literal["opened"] = "opened"
    table: str


SeasonNews: TypeAlias = Literal["sign-up", "round", "standings", "final", "late", "admitted", "ruling", "cancelled"]


class SeasonNotice(StoredValue):
    """News of a season, which is looked up when it is sent."""

    type: Literal["season"] = "season"
    season: str
    what: SeasonNews
    round: int = 0
    """Counted from 1."""
    number: int = 0
    """That of the table or the entrant that it is about."""


class Format1GameNotice(AboutTable):
    """News, pictures, and a question or the result, all in one post. Only format 1 queued these."""

    type: Literal["game"] = "game"
    view: Json
    news: list[Json] = []
    news_cut: bool = False
    asking: list[Seat] = []
    played: dict[Seat, list[str]] = {}
    stopped: list[Seat] = []
    offers: dict[Seat, tuple[str, bool]] = {}
    """What each seat is invited to plan, and whether with a mention."""
    ratings: dict[Seat, tuple[int, int]] = {}
    explain: bool = False
    pictures: dict[str, tuple[int, ...] | None] = {}
    """The pictures to draw, each with its progress when it was last posted."""
    facts: dict[str, str] = {}
    only_pictures: bool = False
    deferred: float | None = None


Content = (
    Greeting | Direct | LostChat | Reminder | TableNotice | LobbyNotice | BoardNotice | PromptNotice | PromptUpdate
    | CallNotice | ResultNotice | AnimationNotice | ChancesNotice | WelcomeBack | TableOpened | SeasonNotice
    | Format1GameNotice
)  # fmt: skip


class Notice(Stored):
    kind = "post"

    id: str = Field(default_factory=lambda: token_hex(8))
    content: Annotated[Content, Field(discriminator="type")]
