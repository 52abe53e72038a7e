"""The prompt to bid for a plant, in both plant games."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from bot.actions import MakeMove
from bot.games.bidding import NO_PLANT, amounts_panel, bid_rows, highest_among
from bot.games.plants.phrases import PlantNarrator, lot_name, say_plant
from bot.games.presenter import Choice, Panel
from bot.text import N_, Line, joined, line
from engine.types import Seat

SMALL_BID = 10
SMALL_MARGINS = (1, 3, 5)
MARGINS = (2, 5, 9)
"""How far above the next bid the usual limits lie: for a small bid, and for any other."""

Caution: TypeAlias = Callable[[Seat, int, int], Line | None]
"""A few words against a seat's paying this price for this plant, if a game has any."""


def prompt(narrator: PlantNarrator, seats: Sequence[Seat], who: Line, own: Sequence[Line], caution: Caution) -> Panel:
    """The prompt to bid. `own` tells a player who is asked alone where their company stands."""
    say, view = narrator.say, narrator.view
    bidding = view.bidding
    assert bidding
    message = N_("{who}: {player} bids {bid} for plant {plant}.")
    high_bid = say(
        message, who=who, player=narrator.name(bidding.leader), bid=bidding.bid, plant=say_plant(narrator, bidding.lot)
    )
    standing = _bidders_cash(narrator, seats) if len(seats) > 1 else own
    next_bid = bidding.bid + 1
    highest = highest_among(view, seats)

    def is_wise(bid: int) -> bool:
        return any(caution(seat, bidding.lot, bid) is None for seat in seats)

    usual = [next_bid + margin for margin in (SMALL_MARGINS if next_bid < SMALL_BID else MARGINS)]
    limits = [limit for limit in usual if (highest is None or limit <= highest) and is_wise(limit)]
    has_others = highest is None or highest > next_bid
    rows = [list(row) for row in bid_rows(narrator, limits, has_others, is_wise(next_bid))]
    if not view.must_open:
        rows[0].append(Choice(say("No plant this round"), MakeMove(NO_PLANT)))
    remarks = list(standing)
    if limits:
        remarks.append(say("“Up to” is a secret limit."))
    return Panel([high_bid, joined(remarks)] if remarks else [high_bid], rows)


def _bidders_cash(narrator: PlantNarrator, seats: Sequence[Seat]) -> list[Line]:
    """A line with the cash of these seats, unless it is hidden."""
    purses = []
    for seat in seats:
        cash = narrator.view.cash[seat]
        if cash is not None:
            purses.append(line(narrator.name(seat), " ", cash))
    return [narrator.say("Cash: {purses}.", purses=narrator.say.listed(purses))] if purses else []


def panel(narrator: PlantNarrator, seat: Seat, page: str) -> Panel:
    assert narrator.view.bidding
    return amounts_panel(narrator, seat, page, lot_name(narrator, narrator.view.bidding.lot))
