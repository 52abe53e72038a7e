"""What lies open in every one of the games: turns, cash, and an auction."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Protocol, Self, TypeVar

from engine.bidding import Bidding
from engine.frozen import put, replace
from engine.notation.words import Words, numbers
from engine.refusals import BidTooLow, CannotAfford, GameOver, Illegal, NotOnOffer, OutOfTurn
from engine.types import Json, Seat

D = TypeVar("D", covariant=True)
P = TypeVar("P", bound="Position")


@dataclass(frozen=True)
class Forced:
    """The next move is this seat's only one."""

    seat: Seat


@dataclass(frozen=True, kw_only=True)
class Position(ABC):
    PHASES: ClassVar[tuple[str, ...]]
    """The phases of a round."""
    SIMULTANEOUS_PHASE: ClassVar[str]
    """The phase in which no choice limits another, so that everyone can be asked at once."""

    round: int
    phase: str
    order: tuple[Seat, ...]
    waiting: tuple[Seat, ...]
    """The seats that have yet to finish this phase, the next first."""
    cash: tuple[int | None, ...]
    """Each seat's cash, or `None` where a view hides it."""
    bidding: Bidding | None

    @property
    def turn(self) -> Seat | None:
        if self.bidding:
            return self.bidding.rivals[0]
        return self.waiting[0] if self.waiting else None

    @property
    @abstractmethod
    def revision(self) -> int:
        """The revision of the rules and data that this game is played by."""

    @property
    @abstractmethod
    def decision(self) -> str | None: ...

    @property
    @abstractmethod
    def offer(self) -> tuple[int, ...]:
        """The lots that can be put up for auction."""

    @property
    @abstractmethod
    def must_open(self) -> bool: ...

    @abstractmethod
    def lowest_bid(self, lot: int) -> int: ...

    @abstractmethod
    def may_come_up(self, lot: int) -> bool:
        """Whether there is any sense in an order for this lot."""

    @property
    def round_and_phase(self) -> str:
        """A key that changes with each phase."""
        return f"{self.round} {self.phase}"

    @property
    def in_sight(self) -> tuple[int, ...]:
        """The lots on offer, and those that soon may be."""
        return self.offer

    def highest_bid(self, seat: Seat) -> int | None:
        return self.cash[seat]

    def check_bid(self, seat: Seat, bid: int) -> None:
        """Refuses a bid that the seat could not pay."""
        self.cash_after(seat, bid)

    def why_barred(self, seat: Seat, lot: int) -> Illegal | None:
        """Why the seat may not bid for a lot at any price, if it may not."""
        return None

    def check_lot(self, seat: Seat, lot: int) -> None:
        if refusal := self.why_barred(seat, lot):
            raise refusal

    def output_of(self, lot: int) -> int:
        """What a lot powers or earns, in a game whose lots are plants."""
        return 0

    def label(self, lot: int) -> str:
        return str(lot)

    def take_lot(self, verb: str, words: Words, among: Sequence[int]) -> tuple[int, Words]:
        """The lot that the first words name, and the words after them."""
        return numbers(verb, words[:1])[0], words[1:]

    def is_ahead(self, seat: Seat, phase: str, /) -> bool:
        """Whether the seat has yet to finish this phase of the round."""
        if phase == self.phase:
            return seat in self.waiting or seat == self.turn
        earlier_phases = self.PHASES[: self.PHASES.index(phase)]
        return self.phase in earlier_phases

    def own_cash(self, seat: Seat) -> int:
        cash = self.cash[seat]
        assert cash is not None, "a seat's cash is known in its own view"
        return cash

    def cash_after(self, seat: Seat, price: int) -> tuple[Any, ...]:
        """Everyone's cash once this seat has paid. Refuses a price that it cannot pay."""
        cash = self.own_cash(seat)
        if price > cash:
            raise CannotAfford(price, cash)
        return put(self.cash, seat, cash - price)

    def cash_seen_by(self, viewer: Seat | None, is_hidden: bool) -> tuple[int | None, ...]:
        if not is_hidden or self.turn is None:
            return self.cash
        return tuple(cash if seat == viewer else None for seat, cash in enumerate(self.cash))

    def next_turn(self) -> Self:
        return replace(self, waiting=self.waiting[1:])


class _Deciding(Protocol[D]):
    @property
    def turn(self) -> Seat | None: ...

    @property
    def decision(self) -> D | None: ...


def decision_of(position: _Deciding[D], seat: Seat) -> D:
    """What this seat is asked. Refuses any other seat."""
    turn, decision = position.turn, position.decision
    if turn is None or decision is None:
        raise GameOver
    if seat != turn:
        raise OutOfTurn(turn)
    return decision


def open_bidding(position: Position, seat: Seat, lot: int, bid: int) -> Bidding:
    if lot not in position.offer:
        raise NotOnOffer(lot, position.offer)
    position.check_lot(seat, lot)
    lowest = position.lowest_bid(lot)
    if bid < lowest:
        raise BidTooLow(bid, minimum=lowest)
    return Bidding.opened(lot, bid, seat, position.waiting)


def may_answer(position: Position) -> tuple[Seat, ...]:
    """The seat whose turn it is, and then the seats that may answer the same decision early."""
    if position.bidding:
        return position.bidding.rivals
    if position.phase == position.SIMULTANEOUS_PHASE:
        return position.waiting
    return () if position.turn is None else (position.turn,)


def as_if_turn(state: P, seat: Seat) -> P | None:
    """The state as if it were this seat's turn, to check an early answer. `None` if the seat may not give one."""
    seats = may_answer(state)
    if seat not in seats:
        return None
    if seat == state.turn:
        return state
    queue = (seat, *(other for other in seats if other != seat))
    if state.bidding:
        return replace(state, bidding=replace(state.bidding, rivals=queue))
    return replace(state, waiting=queue)


def common_position(state: Position, seats: Sequence[str]) -> Json:
    """The keys that every game's position has in a record."""
    turn = state.turn
    return {
        "round": state.round,
        "phase": str(state.phase),
        "order": [seats[seat] for seat in state.order],
        "money": dict(zip(seats, state.cash, strict=True)),
        "turn": None if turn is None else seats[turn],
    }
