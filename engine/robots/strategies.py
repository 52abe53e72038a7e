"""What a game offers its robots. Everything here starts from one seat's view."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any

from engine.bidding import Bid, Pass
from engine.robots.judge import Features, Judge
from engine.types import Seat

LEVELS = ("easy", "normal", "hard")
NORMAL, HARD = "normal", "hard"


@dataclass(frozen=True, kw_only=True)
class Strategies:
    easy: Callable[[Any, Seat], Any]
    """It makes a beginner's mistakes."""
    normal: Callable[[Any, Seat], Any]
    """Rules of thumb. They also stand in for everyone while the hard robot looks ahead."""
    imagine: Callable[[Any, Random], Any]
    """A state that fits the view, with whatever is hidden made up."""
    candidates: Callable[[Any, Seat], list[Any]]
    """Legal moves worth a closer look, outside a running auction."""
    is_wanted: Callable[[Any, Seat, int], bool] = lambda view, seat, lot: True
    """Whether a lot could be of any use."""
    is_late: Callable[[Any], bool]
    """Whether the next round may be the last, so that it is worth playing out too."""
    features: Callable[[Any], list[Features]]
    """For each seat, what describes its prospects at the start of a round."""
    judge: Judge
    deals: int
    """How many imagined states each choice is tried in, with four players."""
    close_score: float
    """A difference in final score that could easily have gone the other way."""


def bidding_up_to(limit: Callable[[Any, Seat, int], int]) -> Callable[[Any, Seat], Bid | Pass]:
    """Raises by one while the lot is cheaper than the seat's limit for it."""

    def bid(view: Any, seat: Seat) -> Bid | Pass:
        return Bid(view.bidding.bid + 1) if view.bidding.bid < limit(view, seat, view.bidding.lot) else Pass()

    return bid
