"""A round card's list of wishes for the auction: its words, and the buttons that choose lots and limits."""

from collections.abc import Callable
from typing import Any

from bot.actions import MakeMove, ShowPage
from bot.games.panels import back_button, in_rows, page_of_amounts, read_numbers, ticked
from bot.games.presenter import Choice, LotWords, Narrator, Panel, Rows
from bot.text import Line
from engine.plans.orders import AuctionOrder, NotInSight
from engine.plans.wishes import lots_in_reach, lowest_limit, wishes_in_reach
from engine.position import Position
from engine.types import Seat

LIMITS_A_ROW = 5


def say_wishes(
    narrator: Narrator[Position], seat: Seat, order: AuctionOrder, amount: Callable[[Any, int], Line]
) -> list[Line]:
    """Each wish with its limit, such as `28 up to 30`."""
    say, view = narrator.say, narrator.view
    lots = wishes_in_reach(view, seat, order)
    asked = [lot for lot in lots_in_reach(view, seat) if lot not in lots and order.limits.get(lot, 0) is None]
    wishes = []
    for lot in [*lots, *asked]:
        limit = order.limits.get(lot)
        if limit is None:
            wishes.append(say("{lot} (ask me)", lot=view.label(lot)))
        else:
            wishes.append(say("{lot} up to {limit}", lot=view.label(lot), limit=amount(narrator, limit)))
    return wishes


def lot_buttons(narrator: Narrator[Position], seat: Seat, order: AuctionOrder, words: LotWords) -> Rows:
    view = narrator.view
    wished = wishes_in_reach(view, seat, order)
    choices = [
        Choice(ticked(narrator.say, words.label(narrator, lot), lot in wished), ShowPage(f"lot {lot}"))
        for lot in lots_in_reach(view, seat)
    ]
    return in_rows(choices, 2)


def limit_page(narrator: Narrator[Position], seat: Seat, order: AuctionOrder, words: LotWords, address: str) -> Panel:
    """The limits for a lot, which add it to the wishes. The address is the lot, and perhaps the first shown."""
    say, view = narrator.say, narrator.view
    lot, *start = read_numbers(address, 1, 2)
    if lot not in view.in_sight:
        raise NotInSight(lot)
    lowest = lowest_limit(view, seat, lot)
    view.check_bid(seat, lowest)
    first = start[0] if start else lowest
    amounts, last_row = page_of_amounts(say, first, lowest, view.highest_bid(seat), lambda it: f"lot {lot} {it}")
    label = view.label(lot)
    limits = [Choice(words.amount(narrator, limit), MakeMove(f"want also {label} max {limit}")) for limit in amounts]
    wished = wishes_in_reach(view, seat, order)
    limit = order.limits.get(lot)
    if lot in wished[1:] and limit is not None and not order.is_suggested:
        last_row.append(Choice(say("First choice"), MakeMove(f"want first {label} max {limit}")))
    if lot in wished and (len(wished) > 1 or not view.must_open):
        last_row.append(Choice(say("Not this one"), MakeMove(f"want not {label}")))
    lines = [say("{lot}: how high will you go?", lot=words.label(narrator, lot))]
    if order.is_suggested and wished:
        lines.append(say("Your own choices take the place of those that were filled in."))
    return Panel(lines, [*in_rows(limits, LIMITS_A_ROW), [*last_row, back_button(say)]])
