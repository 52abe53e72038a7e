"""Turning a stretch of events into lines."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import Any

from bot.games.presenter import Narrator
from bot.text import N_, Line, line
from engine.bidding import Dropped, Raised
from engine.position import Forced


def narrated(
    narrator: Narrator[Any], news: Sequence[Any], sentence: Callable[[Any, bool], Line], runs_on: tuple[type, ...]
) -> list[Line]:
    """A line for each turn. Bids, and events of the kinds given, run on in its line.

    `sentence` words an event, knowing whether its move was forced.
    """
    lines: list[Line] = []
    for index, event in enumerate(news):
        if isinstance(event, Forced) or _is_overtaken(event, news[index + 1 :]):
            continue
        is_forced = index > 0 and isinstance(news[index - 1], Forced)
        said = (
            _bidding(narrator, event, is_forced) if isinstance(event, Raised | Dropped) else sentence(event, is_forced)
        )
        if lines and isinstance(event, (Raised, Dropped, *runs_on)):
            lines[-1] = line(lines[-1], " ", said)
        elif said.spans:
            lines.append(said)
    return lines


def _bidding(narrator: Narrator[Any], event: Raised | Dropped, is_forced: bool) -> Line:
    if isinstance(event, Raised):
        return narrator.say("{player} bids {bid}.", player=narrator.name(event.seat), bid=event.bid)
    return narrator.say(
        N_("{player} cannot bid more.") if is_forced else N_("{player} passes."), player=narrator.name(event.seat)
    )


def _is_overtaken(event: object, later: Sequence[object]) -> bool:
    """A bid that its bidder has since raised."""
    bidding = takewhile(lambda other: isinstance(other, Raised | Dropped | Forced), later)
    return isinstance(event, Raised) and any(isinstance(it, Raised) and it.seat == event.seat for it in bidding)
