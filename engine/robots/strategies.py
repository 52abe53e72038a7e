"""What a game offers its robots. Everything here starts from one seat's view."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, Protocol, TypeVar

from engine.bidding import Bid, Pass
from engine.position import Position
from engine.robots.judge import Features, Judge
from engine.types import Seat

S = TypeVar("S")
V = TypeVar("V", bound=Position)
M = TypeVar("M")
V_contra = TypeVar("V_contra", contravariant=True)

EASY, NORMAL, HARD = "easy", "normal", "hard"
LEVELS = (EASY, NORMAL, HARD)


class IsWanted(Protocol[V_contra]):
    def __call__(self, view: V_contra, seat: Seat, lot: int, /) -> bool:
        """Whether a lot could be of any use to the seat."""


class Limit(Protocol[V_contra]):
    def __call__(self, view: V_contra, seat: Seat, lot: int, /) -> int:
        """The most that the seat would pay for a lot."""


@dataclass(frozen=True, kw_only=True)
class Strategies(Generic[S, V, M]):
    """A game's functions for robots, over its State, View and Move."""

    easy: Callable[[V, Seat], M]
    """The easy robot's move. It makes a beginner's mistakes."""
    normal: Callable[[V, Seat], M]
    """The normal robot's move, by rules of thumb. It also plays every seat while the hard robot looks ahead."""
    imagine: Callable[[V, Random], S]
    """A state that fits the view, with whatever is hidden made up."""
    candidates: Callable[[V, Seat], Sequence[M]]
    """Legal moves worth a closer look, outside a running auction."""
    is_wanted: IsWanted[V] = lambda view, seat, lot: True
    is_late: Callable[[V], bool]
    """Whether the next round may be the last, so that it is worth playing out too."""
    features: Callable[[S], list[Features]]
    """The figures that describe each seat's prospects at the start of a round."""
    judge: Judge
    deals: int
    """How many imagined states each choice is tried in, with four players."""
    close_score: float
    """A difference in final score that could easily have gone the other way."""


def bidding_up_to(limit: Limit[V]) -> Callable[[V, Seat], Bid | Pass]:
    """A strategy that raises by one while the lot is cheaper than the seat's limit for it."""

    def bid(view: V, seat: Seat) -> Bid | Pass:
        bidding = view.bidding
        assert bidding
        return Bid(bidding.bid + 1) if bidding.bid < limit(view, seat, bidding.lot) else Pass()

    return bid
