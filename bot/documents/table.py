"""What is stored about a table: its players, its game, what it asks, and its clocks."""

from enum import StrEnum
from typing import Literal, TypeAlias

from pydantic import Field

from bot.chat import is_direct_channel
from bot.documents.log import Source
from bot.documents.places import Invitation, Place
from bot.documents.player import Player
from bot.documents.review import GameReview
from bot.documents.round_card import Call, RoundCard
from bot.documents.stored import Stored, StoredValue
from bot.documents.story import Story
from engine.types import Json, Seat

CANCELLED_KEPT = 12


class OpenAsk(StoredValue):
    """A question as it was put in one post. It is open until each of its seats has answered."""

    id: int
    kind: str
    seats: list[Seat]
    """The seats that have yet to answer."""
    topic: str = ""
    """The game's name for the question, which stays the same for as long as the question does."""
    unmentioned: list[Seat] = []
    """Those of its seats that may answer early, but whose round card is expected. No clock runs for them."""
    is_shared: bool = False
    """Whether several people were asked at once, and so share its buttons."""
    since: float = 0
    opened_at: float = 0
    """When it was opened, by the wall clock. A move that was typed before then is not an answer to it."""
    reminders: dict[Seat, list[float]] = {}
    """When each seat was reminded."""
    drafts: dict[Seat, int] = {}
    """Secret amounts being set on the keypad."""
    bid: int | None = None
    """The high bid that its prompt shows."""
    stopped_plans: list[Seat] = []
    """The seats that are asked because their plans have stopped."""
    lessons: dict[Seat, list[str]] = {}
    """The lessons that are new to each seat's player."""
    hints: dict[Seat, str] = {}
    """The code of the move that each seat was hinted in a pop-up, where a button could not carry it unseen."""


class Stage(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    PAUSED = "paused"
    ARCHIVED = "archived"
    FINISHED = "finished"
    ENDED = "ended"


class Intent(StoredValue):
    """Something that a person asked for once, and must ask for again to confirm."""

    what: str
    until: float


ProposedAction: TypeAlias = Literal["end", "pause", "rewind", "replace", "unseat", "clock", "hints", "move"]


class Proposal(StoredValue):
    """A change to the table that waits for others to agree."""

    id: int
    action: ProposedAction
    value: int = 0
    """The length to cut the log to, the seat in question, the seconds of the clock, or whether to allow hints."""
    newcomer: Player | None = None
    destination: Place | None = None
    agreed: list[str]
    """The users who have agreed, its author first."""
    opened_at: float = 0
    """When it was made, by the wall clock. A vote that was typed before then is not about it."""
    until: float

    @property
    def channels(self) -> list[str | None]:
        """The guest chats that it depends on."""
        return [it.channel for it in (self.newcomer, self.destination) if it]

    @property
    def seat(self) -> Seat | None:
        """The seat that it is about, if it is about one."""
        return self.value if self.action in ("replace", "unseat") else None


class Undo(StoredValue):
    """A person's move or answer, and the table before it."""

    seat: Seat
    move: str
    """The move as written, or empty for an answer that still waits for its turn and so is secret."""
    log_length: int
    state: Json | None
    """The state before the move, or `None` once a secret has been revealed."""
    early_answers: dict[Seat, Source | None] = {}
    """The answers that were waiting for their turn then."""
    made_at: float = 0
    """By the wall clock. An `/undo` that was typed before then is not about it."""


class Table(Stored):
    """One game, from its lobby to its end.

    Its times are running times, which leave out the downtime of its home chat's platform, unless they say otherwise.
    """

    kind = "table"

    channel: str
    """Its home chat, which has its ranking, and whose admins have a say."""
    game: str
    options: Json
    created: float
    """When it was opened, by the wall clock."""
    players: list[Player] = []
    stage: Stage = Stage.LOBBY
    state: Json | None = None
    log_length: int = 0
    moved_at: float = 0
    round_began_at: float = 0
    """When the state last changed, and when its round did, by the wall clock."""
    decided_at: float = 0
    """When a person's decision was last played or taken back, by the wall clock."""
    asks: list[OpenAsk] = []
    last_ask: int = 0
    """The last id that was given to an ask, a call or a proposal."""
    cancelled: list[int] = []
    """The latest asks that were taken back, whose waiting posts of format 1 are not to be sent any more."""
    story: Story = Field(default_factory=Story)
    intents: dict[str, Intent] = {}
    """What each user has yet to confirm."""
    undo: Undo | None = None
    """The last decision by a person."""
    planned_undo: Undo | None = None
    """The last move that a plan has made since then, which its owner may take back."""
    proposal: Proposal | None = None
    hints: bool = True
    allows_onlookers: bool = True
    onlookers_shut_out: int = 0
    """How often the onlookers' link was turned off. A link names this count, so that an old one stays dead."""
    was_rewound: bool = False
    was_imported: bool = False
    is_practice: bool = False
    """Whether it goes on from a position in a review. Such a game counts for nothing."""
    review: GameReview | None = None
    """It is worked out once, soon after the game is played to its end."""
    has_review_failed: bool = False
    is_gathering: bool = False
    """Whether this is an imported game whose seats are still free to take."""

    plans: dict[Seat, Json] = {}
    early_answers: dict[Seat, Source | None] = {}
    """The source of each answer that was given ahead of its turn, and waits in its seat's plan, if known."""
    cards: dict[str, RoundCard] = {}
    """Each user's round card."""
    call: Call | None = None
    is_call_due: bool = False
    """Whether a round has begun, and play has yet to stop for a person."""
    to_invite: list[Seat] = []
    """The seats that have won an auction while away, and will be invited in private to plan ahead."""
    asked_before: dict[Seat, list[str]] = {}
    """The kinds of decision that each seat's player has met here, which saves looking up whether they are new."""

    title: str = ""
    server: str | None = None
    guests: list[Place] = []
    invitation: Invitation | None = None
    is_listed: bool = False
    """Whether anyone on this bot may find its lobby, and join."""
    season: str | None = None
    remind_after: int = 12 * 3600
    turn_clock: int = 0
    """The seconds until a reminder, and on the turn clock. 0 is off."""
    last_active: float = 0
    """When a person last did something here."""
    warned_at: float | None = None
    """When the chat was warned that the table is idle."""
    has_work: bool = False
    """Whether a robot is to move."""
    last_checked: float = 0
    """When due work was last looked for."""

    @property
    def is_live(self) -> bool:
        return self.stage in (Stage.LOBBY, Stage.PLAYING, Stage.PAUSED)

    @property
    def is_over(self) -> bool:
        return self.stage in (Stage.FINISHED, Stage.ENDED)

    @property
    def is_seating(self) -> bool:
        """Whether people are still taking their seats: in a lobby, or at an imported game before it goes on."""
        return self.stage is Stage.LOBBY or self.is_gathering

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def people(self) -> list[Player]:
        return [player for player in self.players if player.is_person]

    @property
    def holidaymakers(self) -> list[Player]:
        """The players on holiday whose seat a robot plays."""
        return [player for player in self.players if player.holiday and not player.is_person]

    @property
    def asked_seats(self) -> list[Seat]:
        return [seat for ask in self.asks for seat in ask.seats]

    @property
    def home(self) -> Place:
        return Place(channel=self.channel, server=self.server, title=self.title)

    @property
    def places(self) -> list[Place]:
        """The chats that follow the game. A private one does only while its person sits there."""
        taken = {player.channel or self.channel for player in self.players if player.user}
        return [it for it in (self.home, *self.guests) if it.channel in taken or not is_direct_channel(it.channel)]

    @property
    def channels(self) -> list[str]:
        return [place.channel for place in self.places]

    def place(self, channel: str) -> Place | None:
        return next((place for place in self.places if place.channel == channel), None)

    def place_of(self, seat: Seat) -> Place:
        """Where a seat's player is asked."""
        return self._guest_of(seat) or self.home

    def channel_of(self, seat: Seat) -> str:
        guest = self._guest_of(seat)
        return guest.channel if guest else self.channel

    def _guest_of(self, seat: Seat) -> Place | None:
        return next((guest for guest in self.guests if guest.channel == self.players[seat].channel), None)

    def remove_guest(self, channel: str) -> None:
        self.guests = [guest for guest in self.guests if guest.channel != channel]

    def seats_in(self, channel: str) -> list[Seat]:
        """The seats of the people who sat down in this chat."""
        return [seat for seat, it in enumerate(self.players) if it.user and (it.channel or self.channel) == channel]

    def seat_of(self, user: str) -> Seat | None:
        """The seat of a user, under either of their accounts."""
        return next((seat for seat, player in enumerate(self.players) if user in player.accounts), None)

    def account_of(self, user: str) -> str:
        """The account under which this table knows a user."""
        return next((player.accounts[0] for player in self.players if user in player.accounts), user)

    def open_ask(self, identifier: int) -> OpenAsk | None:
        return next((ask for ask in self.asks if ask.id == identifier), None)

    def ask_of(self, seat: Seat | None) -> OpenAsk | None:
        return next((ask for ask in self.asks if seat in ask.seats), None)

    def card_of(self, seat: Seat) -> RoundCard:
        user = self.players[seat].user
        assert user, "only a person has a round card"
        return self.cards.setdefault(user, RoundCard())

    def new_id(self) -> int:
        self.last_ask += 1
        return self.last_ask

    def cancel_asks(self, asks: list[OpenAsk]) -> None:
        self.cancelled = [*self.cancelled, *(ask.id for ask in asks)][-CANCELLED_KEPT:]
        self.asks = [ask for ask in self.asks if ask not in asks]

    def drop_rewind_proposal(self) -> None:
        if self.proposal and self.proposal.action == "rewind":
            self.proposal = None

    def drop_proposal_to_replace(self, seat: Seat) -> None:
        """A player who has answered is not absent after all."""
        if self.proposal and self.proposal.seat == seat:
            self.proposal = None

    def drop_proposal_of(self, seat: Seat) -> None:
        """A proposal lapses when the seat that it is about changes hands, or its author's does."""
        proposal = self.proposal
        if proposal and (proposal.seat == seat or proposal.agreed[0] == self.players[seat].user):
            self.proposal = None

    def remove_seat(self, seat: Seat) -> Player:
        """Take a seat out of a lobby. The later ones move up, and a proposal about one of them follows it."""
        self.drop_proposal_of(seat)
        if self.proposal and self.proposal.seat is not None and self.proposal.seat > seat:
            self.proposal.value -= 1
        return self.players.pop(seat)

    def shift_running_times(self, seconds: float) -> None:
        self.last_active += seconds
        if self.warned_at is not None:
            self.warned_at += seconds
        if self.proposal:
            self.proposal.until += seconds
        for ask in self.asks:
            ask.since += seconds
            ask.reminders = {seat: [time + seconds for time in times] for seat, times in ask.reminders.items()}

    def clear_undo(self) -> None:
        self.undo = None
        self.planned_undo = None

    def clear_plans(self) -> None:
        self.plans = {}
        self.early_answers = {}
        self.to_invite = []
        self.call = None
        for card in self.cards.values():
            card.draft = None
            card.played = []

    def close(self, stage: Stage) -> None:
        """Ask nothing more. A table that is over also drops the secrets that it no longer needs."""
        self.stage = stage
        self.has_work = False
        self.proposal = None
        self.is_listed = False
        self.cancel_asks(self.asks)
        if self.call:
            self.call.seats = []
        if self.is_over:
            self.clear_undo()
            self.invitation = None
            self.intents = {}
            self.asked_before = {}
            self.cards = {}
            self.clear_plans()
