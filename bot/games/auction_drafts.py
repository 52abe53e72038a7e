"""Opening an auction and bidding on the board page, in every game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from bot.actions import MakeMove, ShowPage
from bot.games.bidding import NO_PLANT
from bot.games.drafts import NOTHING, drafting, nothing_or_back
from bot.games.panels import read_numbers
from bot.games.presenter import Choice, Draft, LotWords, Narrator
from bot.sheets import SLIDER_VALUE, Sheet, Slider, Spot, Tap
from bot.text import Line
from engine.notation.reading import read_opening
from engine.notation.words import split_words
from engine.plans.wishes import lots_in_reach
from engine.position import Position, open_bidding
from engine.types import Seat
from render import areas

OFFER_SECTION = "offer"
"""The name of the section with the lots on offer."""


@dataclass(frozen=True)
class AuctionDrafts:
    words: LotWords
    lot_name: Callable[[Narrator[Any], int], Line]
    suggest: Callable[[Any, Seat], Mapping[int, int]]
    """A seat's limit for each lot, as it comes filled in."""
    outcome: Callable[[Narrator[Any], Seat, int, int], Line]
    """A few words on what winning a lot at a price would mean to a seat."""
    opening_page: Callable[[int], str]
    """The address of the chat's page that opens a lot above its lowest bid."""

    def opening(self, narrator: Narrator[Position], seat: Seat, code: str | None) -> Draft:
        """The draft for opening an auction. Its code is such as `auction 25 27 max 35`."""
        say, view = narrator.say, narrator.view
        if code is not None and code != NOTHING:
            return self._chosen_lot(narrator, seat, code)
        other = None if view.must_open else nothing_or_back(say, say("Pass"), code)
        sheet = Sheet(
            title=str(say("Auction")), other=other, spots=self._lots(narrator, seat, None), focus=OFFER_SECTION
        )
        return Draft(sheet, say("No plant this round") if code else say("Tap one on offer"), code)

    def _lots(self, narrator: Narrator[Position], seat: Seat, chosen: int | None) -> dict[str, Spot]:
        view = narrator.view
        suggested, in_reach = self.suggest(view, seat), lots_in_reach(view, seat)
        spots = {}
        for lot in view.offer:
            label = str(self.words.label(narrator, lot))
            if lot == chosen:
                spots[areas.lot(lot)] = Spot(label, Tap.drafting(None), "chosen")
            else:
                lowest = view.lowest_bid(lot)
                code = f"auction {view.label(lot)} {lowest} max {suggested.get(lot, lowest)}"
                tap = Tap.drafting(code)  # a tap on a lot that is out of reach shows why
                spots[areas.lot(lot)] = Spot(label, tap, "open" if lot in in_reach else "off")
        return spots

    def _chosen_lot(self, narrator: Narrator[Position], seat: Seat, code: str) -> Draft:
        say, view = narrator.say, narrator.view
        public, _, secret = code.partition(" max ")
        opening = read_opening(view, seat, split_words(public)[1:])
        lot, bid = opening.lot, opening.bid
        open_bidding(view, seat, lot, bid)  # only to refuse what cannot be opened
        view.check_bid(seat, bid)
        highest = view.highest_bid(seat) or 0
        is_contested = len(view.waiting) > 1
        limit = bid
        if secret and is_contested:
            [wanted] = read_numbers(secret, 1)
            limit = min(max(bid, wanted), highest)
        move = f"auction {view.label(lot)} {bid}"
        name = self.lot_name(narrator, lot)
        slider = Slider(limit, bid, highest, Tap.drafting(f"{move} max {SLIDER_VALUE}"), is_secret=True)
        sheet = Sheet(
            title=str(say("Your limit for {lot}", lot=name) if is_contested else self.words.label(narrator, lot)),
            note=str(self.outcome(narrator, seat, lot, limit)),
            slider=slider if is_contested else None,
            other=drafting(say("Back"), None),
            spots=self._lots(narrator, seat, lot),
            focus=OFFER_SECTION,
        )
        amount = self.words.amount
        if not is_contested:
            return Draft(
                sheet, say("Take {plant} for {price}", plant=view.label(lot), price=amount(narrator, bid)), move
            )
        higher = [[Choice(say("Open higher…"), ShowPage(self.opening_page(lot)))]] if highest > bid else []
        if limit == bid:
            return Draft(sheet, say("Open at {bid}", bid=amount(narrator, bid)), move, higher)
        label = say("Open at {bid}, up to {limit}", bid=bid, limit=amount(narrator, limit))
        return Draft(sheet, label, f"{move} max {limit}", higher)

    def bidding(self, narrator: Narrator[Position], seat: Seat, code: str | None) -> Draft:
        """The draft of a bid. Its code is `bid max 34` for a secret limit, and `bid 31` for one placed at once."""
        say, view = narrator.say, narrator.view
        assert view.bidding
        lot = view.bidding.lot
        lowest, highest = view.bidding.bid + 1, view.highest_bid(seat) or 0
        if code in (NOTHING, NO_PLANT) or highest < lowest:
            return self._passing(narrator, lot, code, can_bid=highest >= lowest)
        name = self.lot_name(narrator, lot)
        verb, _, digits = (code or f"bid max {self.suggest(view, seat).get(lot, lowest)}").rpartition(" ")
        [wanted] = read_numbers(digits, 1)
        amount = min(max(wanted, lowest), highest)
        is_at_once = verb == "bid" and wanted > lowest
        tap = Tap.drafting(f"bid {SLIDER_VALUE}" if is_at_once else f"bid max {SLIDER_VALUE}")
        is_overtaken = code is not None and wanted < lowest
        sheet = Sheet(
            title=str(say("Your bid for {lot}", lot=name) if is_at_once else say("Your limit for {lot}", lot=name)),
            note=str(self.outcome(narrator, seat, lot, amount)),
            warnings=[str(say("The bidding has risen to {bid}.", bid=view.bidding.bid))] if is_overtaken else [],
            slider=Slider(amount, lowest, highest, tap, is_secret=not is_at_once),
            other=drafting(say("Pass"), NOTHING),
            spots=self._spot_on(narrator, lot),
            focus=OFFER_SECTION,
        )
        in_words = self.words.amount(narrator, amount)
        if amount == lowest:
            return Draft(sheet, say("Bid {bid}", bid=in_words), f"bid {amount}")
        if is_at_once:
            as_limit = Choice(say("As a secret limit, one at a time"), MakeMove(f"bid max {amount}"))
            return Draft(sheet, say("Bid {bid}", bid=in_words), f"bid {amount}", [[as_limit]])
        at_once = Choice(say("Bid {bid} at once", bid=in_words), MakeMove(f"bid {amount}"))
        return Draft(sheet, say("Bid in secret up to {limit}", limit=in_words), f"bid max {amount}", [[at_once]])

    def _passing(self, narrator: Narrator[Position], lot: int, code: str | None, can_bid: bool) -> Draft:
        say, name = narrator.say, self.lot_name(narrator, lot)
        sheet = Sheet(
            title=str(say("Bidding for {lot}", lot=name)),
            other=drafting(say("Back"), None) if can_bid else None,
            spots=self._spot_on(narrator, lot),
            focus=OFFER_SECTION,
        )
        if code == NO_PLANT:
            return Draft(sheet, say("No plant this round"), NO_PLANT)
        no_plant = [] if narrator.view.must_open else [Choice(say("No plant this round"), MakeMove(NO_PLANT))]
        return Draft(sheet, say("Pass on {lot}", lot=name), NOTHING, [no_plant])

    def _spot_on(self, narrator: Narrator[Position], lot: int) -> dict[str, Spot]:
        return {areas.lot(lot): Spot(str(self.words.label(narrator, lot)), style="chosen")}
