"""What a game offers so that players can decide ahead. Plans only ever produce ordinary moves."""

from collections.abc import Callable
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
    def __call__(self, view: V_contra, seat: Seat, phase: str | None, /) -> str:
        """What a robot types after `/plan`: for one phase, or with `None` for all that it can foresee."""


@dataclass(frozen=True, kw_only=True)
class Planning(Generic[S, V, M, E, P]):
    """A game's functions for plans, over its State, View, Move, Event and Plan."""

    plans: Codec[P]
    current: Callable[[S | V, P | None], P]
    """The given plan while its round lasts, and a blank one after that."""

    read: ReadOrders[V, P]
    follow: Follow[V, P, M]

    next_to_plan: Callable[[S, Seat, P], str | None]
    """The seat's next decision that could be planned, if it is not yet."""
    auction_winner: Callable[[E], Seat | None] = lambda event: None
    """The seat that an event gives something to plan with."""

    cautious: Callable[[V, Seat], M]
    """The move for a seat whose time has run out."""
    answer: Callable[[V, Seat], str]
    """What a robot that uses limits types when it is asked."""
    orders: WriteOrders[V]
