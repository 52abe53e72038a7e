"""A list of wishes: the lots in sight that a player wants, best first, each with a limit.

`want 28 max 30, 25` makes the list. `want also 21`, `want first 21` and `want not 25` change it. `ask above 4`,
`ask all` and `ask never` say which of the plants that are drawn later the player is asked about.
"""

from collections.abc import Mapping
from typing import TypeVar

from engine.frozen import replace
from engine.notation.words import Words, numbers, without, word_set
from engine.plans.orders import NEVER, AuctionOrder, NotInSight, Orders
from engine.plans.reading import AROUND_LOTS, WORDS_FOR_NOTHING, take_lot
from engine.position import Position
from engine.refusals import BidTooLow, Malformed, MustOpen
from engine.types import Seat

P = TypeVar("P", bound=Orders)


def lowest_limit(view: Position, seat: Seat, lot: int) -> int:
    """The least for which the seat could still get a lot."""
    bidding = view.bidding
    if bidding is None or bidding.lot != lot:
        return view.lowest_bid(lot)
    return bidding.bid if bidding.leader == seat else bidding.bid + 1


def lots_in_reach(view: Position, seat: Seat) -> list[int]:
    """The lots in sight that the seat could still win."""
    if view.phase != "auction" or seat not in view.waiting:
        return []
    lots = [lot for lot in view.in_sight if lowest_limit(view, seat, lot) <= (view.highest_bid(seat) or 0)]
    lots = [lot for lot in lots if not view.why_barred(seat, lot)]
    bidding = view.bidding
    if bidding and seat not in (bidding.leader, *bidding.rivals):
        return [lot for lot in lots if lot != bidding.lot]
    return lots


def wishes_in_reach(view: Position, seat: Seat, order: AuctionOrder) -> list[int]:
    """The wishes that can still come true, best first."""
    in_reach = [lot for lot in order.openings if lot in lots_in_reach(view, seat)]
    return [
        lot for lot in in_reach if (limit := order.limits.get(lot)) is None or limit >= lowest_limit(view, seat, lot)
    ]


def _wishes_of(order: AuctionOrder) -> dict[int, int | None]:
    return {lot: order.limits.get(lot) for lot in order.openings}


def with_wishes(view: Position, seat: Seat, order: AuctionOrder, wishes: Mapping[int, int | None]) -> AuctionOrder:
    """The order with these wishes in place of its own. Whoever leads an auction without a limit is still asked."""
    limits = {lot: limit for lot, limit in order.limits.items() if lot not in order.openings} | dict(wishes)
    if view.bidding and view.bidding.leader == seat:
        limits.setdefault(view.bidding.lot, None)
    return replace(
        order,
        openings=tuple(wishes),
        limits=limits,
        declines=True,
        passes_rest=False,
        seen=view.in_sight,
        is_suggested=False,
    )


def read_wishes(view: Position, seat: Seat, plan: P, words: Words) -> P:
    """The plan, changed by the words after `want`."""
    words = without(words, AROUND_LOTS | word_set("or else"))
    if not words:
        raise Malformed("plan want")
    first, *rest = words
    order = plan.auction
    earlier = {} if order.is_suggested else _wishes_of(order)
    wishes: Mapping[int, int | None]
    if words in WORDS_FOR_NOTHING:
        wishes = {}
    elif first == "also":
        wishes = earlier | _named(view, seat, rest)
    elif first == "first":
        preferred = _named(view, seat, rest)
        wishes = preferred | {lot: limit for lot, limit in earlier.items() if lot not in preferred}
    elif first in ("not", "no"):
        unwanted = _unwanted(view, rest)
        wishes = {lot: limit for lot, limit in _wishes_of(order).items() if lot not in unwanted}
        order = replace(order, limits={**order.limits, **dict.fromkeys(unwanted, 0)})
    else:
        wishes = _named(view, seat, words)
    if view.must_open and not wishes:
        raise MustOpen
    if order.bid and order.bid[0] in wishes:  # a limit takes the place of a bid that waits for its turn
        order = replace(order, bid=None)
    return plan.with_auction_order(with_wishes(view, seat, order, wishes))


def _named(view: Position, seat: Seat, words: Words) -> dict[int, int | None]:
    """The lots of `28 max 30 25`, with their limits. One without a limit is wanted at its lowest price."""
    if not words:
        raise Malformed("plan want")
    wishes: dict[int, int | None] = {}
    while words:
        lot, words = take_lot(view, words, "plan want")
        if lot not in view.in_sight:
            raise NotInSight(lot)
        view.check_lot(seat, lot)
        lowest = lowest_limit(view, seat, lot)
        view.check_bid(seat, lowest)
        limit = lowest
        if words[:1] == ["max"]:
            [limit] = numbers("plan want", words[1:2] or ["max"])
            words = words[2:]
        if limit < lowest:
            raise BidTooLow(limit, lowest)
        wishes[lot] = min(limit, view.highest_bid(seat) or 0)
    return wishes


def _unwanted(view: Position, words: Words) -> list[int]:
    if not words:
        raise Malformed("plan want")
    lots = []
    while words:
        lot, words = take_lot(view, words, "plan want")
        lots.append(lot)
    return lots


def read_asking(plan: P, words: Words) -> P:
    """The plan, changed by the words after `ask`."""
    match without(words, AROUND_LOTS | word_set("me about new only capacity cities income")):
        case [] | ["all" | "any" | "always"]:
            output = 0
        case ["never" | "nothing" | "none"]:
            output = NEVER
        case ["above" | "over", number]:
            output = min(NEVER, *numbers("plan ask", [number]))
        case _:
            raise Malformed("plan ask")
    return plan.with_auction_order(replace(plan.auction, asks_above=output))


def wishes_as_orders(view: Position, seat: Seat, wishes: Mapping[int, int]) -> list[str]:
    """A robot's wishes, without those that are out of reach, as they would be typed."""
    in_reach, most = lots_in_reach(view, seat), view.highest_bid(seat) or 0
    limits = {lot: min(limit, most) for lot, limit in wishes.items() if lot in in_reach}
    named = [f"{view.label(lot)} max {it}" for lot, it in limits.items() if it >= lowest_limit(view, seat, lot)]
    if named:
        return [f"want {', '.join(named)}"]
    return [] if view.must_open else ["want nothing"]
