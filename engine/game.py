"""What every game offers its host."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from engine.codec import Codec
from engine.frozen import put, replace
from engine.notation.options import CommonOptions
from engine.plans.orders import Orders
from engine.plans.planning import Planning
from engine.position import Position, decision_of, may_answer
from engine.records.record import Record
from engine.robots.strategies import Strategies
from engine.sheets.sets import Sheet
from engine.types import Json, Result, Seat

S = TypeVar("S", bound=Position)
V = TypeVar("V", bound=Position)
M = TypeVar("M")
E = TypeVar("E")
P = TypeVar("P", bound=Orders)
S_co = TypeVar("S_co", covariant=True)
S_contra = TypeVar("S_contra", contravariant=True)
M_co = TypeVar("M_co", covariant=True)

PLENTY_OF_CASH = 10_000


class Start(Protocol[S_co]):
    def __call__(self, players: int, options: Json, seed: int, /) -> S_co:
        """The opening state. The seed is secret, and decides every shuffle."""


class ReadOptions(Protocol):
    def __call__(self, typed: str, usual: Json | None = None, /) -> Json:
        """What a player typed after `/new`, as options that can be stored. `usual` holds those carried over."""


class ReadMove(Protocol[S_contra, M_co]):
    def __call__(self, state: S_contra, seat: Seat, typed: str, /) -> M_co: ...


class ReadSetup(Protocol[S_co]):
    def __call__(self, record: Record, seed: int, /) -> S_co:
        """A record's opening state. The seed decides whatever the record leaves open."""


class WriteSetup(Protocol[S_contra]):
    def __call__(self, state: S_contra, seat_names: Sequence[str], for_players: bool, /) -> Json:
        """A record's options and set-up keys. A record for players leaves out what they have not seen."""


class WritePosition(Protocol[S_contra]):
    def __call__(self, state: S_contra, seat_names: Sequence[str], /) -> Json:
        """The position that a record's `then` is checked against."""


@dataclass(frozen=True)
class Ask:
    """A decision that the game is waiting for."""

    kind: str
    seats: tuple[Seat, ...]
    """The seat whose turn it is, and then those that may answer early."""
    topic: str
    """A key that stays the same for as long as the question does."""


def topic_of(round_number: int, decision: str, lot: int | None = None) -> str:
    """The topic of the ask for a decision, whether that is open or still to come."""
    return f"{round_number} {decision} {'' if lot is None else lot}"


@dataclass(frozen=True, kw_only=True)
class Game(Generic[S, V, M, E, P]):
    """A game as pure functions over its own State, View, Move, Event and Plan. Any may raise a `Refusal`."""

    id: str
    newest_revision: int
    """New games are played by this revision of the rules and data. A game keeps its revision for good."""
    states: Codec[S]
    views: Codec[V]
    events: Codec[E]

    sheet: Sheet[Any]
    """The components whose values are not public."""
    options_model: type[CommonOptions]
    """The shape of the options that are stored."""
    read_options: ReadOptions
    carried_over: tuple[str, ...] = ()
    """The options that a chat's next game starts from."""
    options: Callable[[S], Json]
    """The options that would start another game like this one."""
    player_counts: Callable[[Json], Sequence[int]]
    start: Start[S]

    has_choice: Callable[[S, Seat], bool]
    """Whether a seat could answer the decision at hand with anything but the least move."""
    least_move: Callable[[S], M]
    """The least that the rules let the seat to move do. It is always legal."""
    read_move: ReadMove[S, M]
    write_move: Callable[[S, M], str]
    apply: Callable[[S, Seat, M], tuple[S, list[E]]]
    cheapen: Callable[[S | V, Seat, M], M]
    """The same move at its lowest price. Chat does this for players; a replay does not."""
    reveals: Callable[[E], bool]
    """Whether an event shows a secret, so that what led to it cannot be taken back."""

    view: Callable[[S, Seat | None], V]
    """What one seat, or an onlooker, may know."""
    strategies: Strategies[S, V, M]
    result: Callable[[S], Result | None]

    planning: Planning[S, V, M, E, P]
    restart: Callable[[S], S]
    """The opening state of the same deal."""
    forget_unreached: Callable[[S], S]
    """The state without the shuffles still to come: once taken back, they may hold other cards."""
    read_setup: ReadSetup[S]
    write_setup: WriteSetup[S]
    position: WritePosition[S]

    def may_have_choice(self, state: S, seat: Seat) -> bool:
        """Whether a seat has a choice, for all that an onlooker knows. Passing it over must not give its cash away."""
        if self.has_choice(state, seat):
            return True
        is_cash_hidden = self.view(state, None).cash[seat] is None
        return is_cash_hidden and self.has_choice(replace(state, cash=put(state.cash, seat, PLENTY_OF_CASH)), seat)

    def asks(self, state: S) -> tuple[Ask, ...]:
        """The open decisions. Each asks the seat whose turn it is, and all who have a choice and may answer early."""
        if (turn := state.turn) is None:
            return ()
        early = may_answer(state)[1:]
        others = [seat for seat in early if self.may_have_choice(state, seat)]
        decision = decision_of(state, turn)
        lot = state.bidding.lot if state.bidding else None
        return (Ask(decision, (turn, *others), topic_of(state.round, decision, lot)),)

    def forced_move(self, state: S) -> tuple[Seat, M] | None:
        """The next move, when everyone can see that it is the only legal one."""
        seat = state.turn
        if seat is None or self.may_have_choice(state, seat):
            return None
        return seat, self.least_move(state)

    def rewind(self, state: S, moves: Iterable[tuple[Seat, str]]) -> S:
        """The same deal after only these moves."""
        state = self.restart(state)
        for seat, move in moves:
            state, _ = self.apply(state, seat, self.read_move(state, seat, move))
        return self.forget_unreached(state)

    def write_result(self, state: S, seats: Sequence[str]) -> Json | None:
        """The `result` of a record, or `None` while the game goes on."""
        result = self.result(state)
        if result is None:
            return None
        columns = {"places": result.places, **result.figures}
        return {
            "ranking": [seats[seat] for seat in result.ranking],
            **{key: dict(zip(seats, values, strict=True)) for key, values in columns.items()},
        }

    def record(
        self, state: S, seats: Sequence[str], moves: Iterable[tuple[Seat, str]], for_players: bool = False
    ) -> Record:
        """The record of the moves that led to this state."""
        revision = {"rules_revision": state.revision} if state.revision > 1 else {}
        return Record.model_validate(
            {
                "game": self.id,
                **revision,
                "seats": seats,
                **self.write_setup(state, seats, for_players),
                "moves": [{"by": seats[seat], "do": move} for seat, move in moves],
                "result": self.write_result(state, seats),
            }
        )


AnyGame: TypeAlias = Game[Any, Any, Any, Any, Any]
"""A game with its types erased, for code that looks games up by id."""
