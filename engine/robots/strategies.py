"""What a game offers its robots. Everything here starts from one seat's view."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, NamedTuple, Protocol, TypeVar

from engine.bidding import Bid, Pass
from engine.position import Position
from engine.robots.judge import Features, Judge
from engine.robots.reasons import Reason
from engine.types import Seat

S = TypeVar("S")
V = TypeVar("V", bound=Position)
M = TypeVar("M")
V_contra = TypeVar("V_contra", contravariant=True)
M_co = TypeVar("M_co", covariant=True)
M_contra = TypeVar("M_contra", contravariant=True)

EASY = "easy"
NORMAL = "normal"
HARD = "hard"
LEVELS = (EASY, NORMAL, HARD)

FULL_EFFORT_PLAYERS = 4
"""With more players than this a trial takes longer, so there are fewer."""


class Scenario(NamedTuple):
    """How the seats are taken to play in one trial of the hard robot's."""

    number: int
    """Seeds whatever cannot be foreseen."""
    round: int
    """The round of the move that is being tried, which is worth more care than the next."""
    target: Seat | None
    """The seat on which the others gang up, if they do."""


class EndsGame(Protocol[V_contra, M_contra]):
    def __call__(self, view: V_contra, seat: Seat, move: M_contra, /) -> bool:
        """Whether it is this move that makes the round the last."""


class ExpectedMove(Protocol[V_contra, M_co]):
    def __call__(self, view: V_contra, seat: Seat, scenario: Scenario, /) -> M_co:
        """The move that a seat is expected to make, while the hard robot looks ahead."""


class Explain(Protocol[V_contra, M_contra]):
    def __call__(self, view: V_contra, seat: Seat, move: M_contra, other: M_contra, /) -> Reason:
        """What tells most for one legal move against another."""


class Limit(Protocol[V_contra]):
    def __call__(self, view: V_contra, seat: Seat, lot: int, /) -> int:
        """The most that the seat would pay for a lot."""


@dataclass(frozen=True, kw_only=True)
class Strategies(Generic[S, V, M]):
    """A game's functions for robots, over its State, View and Move."""

    easy: Callable[[V, Seat], M]
    """The easy robot's move. It makes a beginner's mistakes."""
    normal: Callable[[V, Seat], M]
    """The normal robot's move, by rules of thumb."""
    expected_move: ExpectedMove[V, M]
    imagine: Callable[[V, Random], S]
    """A state that fits the view, with whatever is hidden made up."""
    candidates: Callable[[V, Seat], Sequence[M]]
    """Legal moves worth a closer look, outside a running auction."""
    ceiling: Limit[V] = lambda view, seat, lot: view.highest_bid(seat) or 0
    """The hard robot bids no more than this, whatever its trials say."""
    ends_game: EndsGame[V, M] = lambda view, seat, move: False
    rounds_left: Callable[[S | V], float]
    """How many rounds the game will probably last, this one included."""
    is_late: Callable[[V], bool]
    """Whether the next round may be the last, so that it is worth playing out too."""
    reason: Explain[V, M]
    features: Callable[[S], list[Features]]
    """The figures that describe each seat's prospects at the start of a round."""
    judge: Judge
    auction_trials: int
    """How many imagined states the best openings of an auction are tried in, with four players."""
    trials: int
    """The same for any other move."""
    review_effort: Callable[[S], int]
    """How many moves the trials of a review may play. That takes about ten seconds."""
    bid_stride: int
    """How far apart the prices lie that are tried in search of a limit."""
    close_score: float
    """A difference in final score that could easily have gone the other way."""

    def trial_count(self, view: V) -> int:
        """How many states to imagine for the decision at hand. There are fewer at a large table."""
        trials = self.auction_trials if view.phase == "auction" else self.trials
        return max(1, trials * FULL_EFFORT_PLAYERS // max(FULL_EFFORT_PLAYERS, len(view.order)))


def bidding_up_to(limit: Limit[V]) -> Callable[[V, Seat], Bid | Pass]:
    """A strategy that raises by one while the lot is cheaper than the seat's limit for it."""

    def bid(view: V, seat: Seat) -> Bid | Pass:
        bidding = view.bidding
        assert bidding
        return Bid(bidding.bid + 1) if bidding.bid < limit(view, seat, bidding.lot) else Pass()

    return bid
