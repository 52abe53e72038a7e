"""What a game offers so that players can decide ahead. Plans only ever produce ordinary moves."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from engine.codec import Codec

P = TypeVar("P")


@dataclass(frozen=True, kw_only=True)
class Planning(Generic[P]):
    """Functions over a seat's Plan, and the game's states, views, moves and events."""

    plans: Codec[P]
    current: Callable[[Any, P | None], P]
    """The plan while it holds in this state; a blank one after that."""

    read: Callable[[Any, int, P, str], P]
    """The plan, changed as a seat typed after `/plan`."""
    follow: Callable[[Any, int, P, bool], Any]
    """The move that a plan makes in its seat's view, or `None`. Raises the `Refusal` that stops it.

    The flag allows the automatic moves that need no plan.
    """

    next_to_plan: Callable[[Any, int, P], str | None]
    """The seat's next decision that could be planned, if it is not yet."""
    winner: Callable[[Any], int | None] = lambda event: None
    """The seat that an event gives something to plan with."""

    cautious: Callable[[Any, int], Any]
    """The move for a seat whose time has run out."""
    answer: Callable[[Any, int], str]
    """What a robot that uses limits types when it is asked."""
    orders: Callable[[Any, int, str | None], str]
    """What such a robot types after `/plan`: for one step, or for all that it can foresee."""
