"""The buttons that answer a bid, in every game. They are the same for all bidders, since a group shares them."""

from collections.abc import Iterable

from bot.actions import EnterAmount, MakeMove, ShowPage
from bot.games.panels import back_button, in_rows, page_of_amounts, read_numbers
from bot.games.presenter import Amount, Choice, Narrator, Panel, Rows
from bot.text import Line, Translator
from engine.position import Position
from engine.types import Seat

AMOUNTS_A_ROW = 3
NO_PLANT = "pass this round"
"""The move that passes on this lot, and on every later one of the round."""


def highest_among(view: Position, seats: Iterable[Seat]) -> int | None:
    """The most that any of these seats can bid, unless that is hidden."""
    bids = [view.highest_bid(seat) for seat in seats]
    return None if None in bids else max(bid for bid in bids if bid is not None)


def bid_rows(
    narrator: Narrator[Position], limits: Iterable[int], has_others: bool, is_bidding_wise: bool = True
) -> Rows:
    """Bid, Pass, and a button for each usual limit."""
    say, view = narrator.say, narrator.view
    assert view.bidding
    others = [Choice(say("Other…"), ShowPage(f"{view.bidding.bid + 1}.0"))] if has_others else []
    return [_answers(say, view.bidding.bid + 1, is_bidding_wise), [*(_limit(say, it) for it in limits), *others]]


def _answers(say: Translator, next_bid: int, is_bidding_wise: bool = True) -> list[Choice]:
    return [
        Choice(say("Bid {bid}", bid=next_bid), MakeMove(f"bid {next_bid}"), primary=is_bidding_wise),
        Choice(say("Pass"), MakeMove("pass"), primary=not is_bidding_wise),
    ]


def _limit(say: Translator, most: int) -> Choice:
    return Choice(say("Up to {most}", most=most), MakeMove(f"bid max {most}"))


def amounts_panel(narrator: Narrator[Position], seat: Seat, page: str, lot: Line) -> Panel:
    """Any amount for a lot. The page `31.0` lists secret limits from 31, and `31.1` bids that are placed at once."""
    say, view = narrator.say, narrator.view
    assert view.bidding
    first, at_once = read_numbers(page, 2)
    lowest = view.bidding.bid + 1
    highest = highest_among(view, view.bidding.rivals)
    amounts, paging = page_of_amounts(say, first, lowest + 1, highest, lambda start: f"{start}.{at_once}")
    if at_once:
        question = say("What do you bid for {lot}?", lot=lot)
        choices = [Choice(say("Bid {bid}", bid=amount), MakeMove(f"bid {amount}")) for amount in amounts]
        other_kind = Choice(say("A secret limit…"), ShowPage(f"{first}.0"))
    else:
        question = say("How high should I bid for you for {lot}? Nobody sees which button you tap.", lot=lot)
        choices = [_limit(say, amount) for amount in amounts]
        other_kind = Choice(say("Bid at once…"), ShowPage(f"{first}.1"))
    rows = [
        _answers(say, lowest),
        *in_rows(choices, AMOUNTS_A_ROW),
        paging,
        [other_kind, back_button(say)],
    ]
    return Panel([question], rows, _amount(say, lot, lowest, view.highest_bid(seat)))


def _amount(say: Translator, lot: Line, lowest: int, highest: int | None) -> Amount:
    return Amount(
        title=say("Bidding for {lot}", lot=lot),
        question=say("How high will you go?"),
        hint=say("At least {lowest}", lowest=lowest)
        if highest is None
        else say("{lowest} to {highest}", lowest=lowest, highest=highest),
        choices_title=say("How should I bid it?"),
        choices=[
            Choice(say("As a secret limit, one at a time"), EnterAmount("bid max")),
            Choice(say("All at once"), EnterAmount("bid")),
        ],
    )
