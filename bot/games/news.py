"""Turning any game's events into lines."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Any, Protocol, TypeVar

from bot.games.presenter import Narrator
from bot.text import Line, line
from engine.bidding import Dropped, Raised
from engine.position import Forced, Position

E_contra = TypeVar("E_contra", contravariant=True)


class Sentence(Protocol[E_contra]):
    def __call__(self, event: E_contra, is_forced: bool, /) -> Line:
        """An event in words. `is_forced` says that its move was the only legal one."""


def narrated(
    narrator: Narrator[Position], news: Sequence[object], sentence: Sentence[Any], runs_on: tuple[type, ...]
) -> list[Line]:
    """A line for each turn. Bids, and events of the kinds in `runs_on`, continue the line before them."""
    lines: list[Line] = []
    for index, event in enumerate(news):
        if isinstance(event, Forced) or _is_overtaken(event, news[index + 1 :]):
            continue
        is_forced = index > 0 and isinstance(news[index - 1], Forced)
        if isinstance(event, Raised | Dropped):
            said = _bidding(narrator, event, is_forced)
        else:
            said = sentence(event, is_forced)
        if lines and isinstance(event, (Raised, Dropped, *runs_on)):
            lines[-1] = line(lines[-1], " ", said)
        elif said.spans:
            lines.append(said)
    return lines


def _bidding(narrator: Narrator[Position], event: Raised | Dropped, is_forced: bool) -> Line:
    say, player = narrator.say, narrator.name(event.seat)
    if isinstance(event, Raised):
        return say("{player} bids {bid}.", player=player, bid=event.bid)
    if is_forced:
        return say("{player} cannot bid more.", player=player)
    return say("{player} passes.", player=player)


def _is_overtaken(event: object, later: Sequence[object]) -> bool:
    """Whether an event is a bid that its bidder has since raised."""
    if not isinstance(event, Raised):
        return False
    same_auction = takewhile(lambda other: isinstance(other, Raised | Dropped | Forced), later)
    return any(isinstance(other, Raised) and other.seat == event.seat for other in same_auction)
