"""What a game offers so that players can decide ahead. Plans only ever produce ordinary moves."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from engine.codec import Codec
from engine.types import Seat

S = TypeVar("S")
V = TypeVar("V")
M = TypeVar("M")
E = TypeVar("E")
P = TypeVar("P")
V_contra = TypeVar("V_contra", contravariant=True)
P_contra = TypeVar("P_contra", contravariant=True)
M_co = TypeVar("M_co", covariant=True)


class ReadOrders(Protocol[V_contra, P]):
    def __call__(self, view: V_contra, seat: Seat, plan: P, typed: str, /) -> P:
        """The plan, changed by what the seat typed after `/plan`."""


class Follow(Protocol[V_contra, P_contra, M_co]):
    def __call__(self, view: V_contra, seat: Seat, plan: P_contra, automatic: bool, /) -> M_co | None:
        """The move that the plan makes now, if any. Raises the `Refusal` that stops it.

        `automatic` allows the moves that need no plan, such as powering for the most income.
        """


class WriteOrders(Protocol[V_contra]):
    def __call__(self, view: V_contra, seat: Seat, part: str, /) -> str:
        """What a robot types after `/plan`, when it is invited to plan one part of its round."""


class CheckOrder(Protocol[V_contra, P_contra]):
    def __call__(self, view: V_contra, seat: Seat, plan: P_contra, phase: str, /) -> None:
        """Refuses the plan's order for a phase if nothing that could still happen would let it work."""


@dataclass(frozen=True, kw_only=True)
class Planning(Generic[S, V, M, E, P]):
    """A game's functions for plans, over its State, View, Move, Event and Plan."""

    plans: Codec[P]
    current: Callable[[S | V, P | None], P]
    """The given plan while its round lasts, and a blank one after that."""

    read: ReadOrders[V, P]
    split: Callable[[V, Seat, P, str], tuple[P, str]]
    """The plan with the order that a typed move carries, and the move that is left, which may be empty."""
    check: CheckOrder[V, P]
    follow: Follow[V, P, M]
    merged: Callable[[M, M], M | None] = lambda earlier, later: None
    """Two of a seat's moves in a row as one, if they are parts of one order. A forecast tells it so."""

    usual: P
    """What a round card is filled in with after the auction, until its player chooses otherwise."""
    suggest: Callable[[V, Seat], Mapping[int, int]]
    """The lots and limits that a round card is filled in with, by plain arithmetic."""
    advice: Callable[[V, Seat], Mapping[str, Sequence[str]]]
    """The normal robot's changes to a round card, for each phase, as orders that the card's buttons give."""

    next_to_plan: Callable[[S, Seat, P], str | None]
    """The seat's next decision that could be planned, if it is not yet."""
    auction_winner: Callable[[E], Seat | None] = lambda event: None
    """The seat that an event gives something to plan with."""

    cautious: Callable[[V, Seat], M]
    """The move for a seat whose time has run out."""
    answer: Callable[[V, Seat], str]
    """What a robot that uses limits types when it is asked."""
    orders: WriteOrders[V]
