"""Turning any game's events into lines."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol, TypeVar

from bot.games.presenter import Narrator
from bot.text import Line, joined
from engine.bidding import Dropped, Raised
from engine.position import Forced, Position
from engine.types import Seat

E_contra = TypeVar("E_contra", contravariant=True)


class Sentence(Protocol[E_contra]):
    def __call__(self, event: E_contra, is_forced: bool, /) -> Line:
        """An event in words. `is_forced` says that its move was the only legal one."""


def narrated(
    narrator: Narrator[Position],
    news: Sequence[Any],
    sentence: Sentence[Any],
    runs_on: tuple[type, ...],
    opening: type[Any],
    sale: type,
) -> list[Line]:
    """A line for each turn, and one for a whole auction, from an event of the kind `opening` to one of the kind `sale`.

    Events of the kinds in `runs_on` continue the line before them.
    """
    lines: list[Line] = []
    opened = None
    last_bids: dict[Seat, int] = {}
    for index, event in enumerate(news):
        is_forced = index > 0 and isinstance(news[index - 1], Forced)
        if isinstance(event, opening):
            opened = event
            last_bids = {event.seat: event.bid}
        elif isinstance(event, Raised):
            last_bids[event.seat] = event.bid
        elif isinstance(event, sale):
            lines.append(joined([sentence(event, is_forced), *_outbid(narrator, last_bids)]))
            opened = None
            last_bids = {}
        elif lines and isinstance(event, runs_on):
            lines[-1] = joined([lines[-1], sentence(event, is_forced)])
        elif not isinstance(event, Forced | Dropped):
            lines.append(sentence(event, is_forced))
    if last_bids:  # the auction is still running
        offer = [sentence(opened, False)] if opened else []
        raises = [(seat, bid) for seat, bid in _lowest_first(last_bids) if not opened or bid > opened.bid]
        bids = [narrator.say("{player} bids {bid}.", player=narrator.name(seat), bid=bid) for seat, bid in raises]
        lines.append(joined([*offer, *bids]))
    return lines


def _outbid(narrator: Narrator[Position], last_bids: Mapping[Seat, int]) -> list[Line]:
    """How far each loser went, the nearest first."""
    losers = reversed(_lowest_first(last_bids)[:-1])
    return [narrator.say("{player} stopped at {bid}.", player=narrator.name(seat), bid=bid) for seat, bid in losers]


def _lowest_first(last_bids: Mapping[Seat, int]) -> list[tuple[Seat, int]]:
    return sorted(last_bids.items(), key=lambda item: item[1])
