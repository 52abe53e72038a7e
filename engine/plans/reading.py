"""Reading what players type after `/plan`, and the limits that they add to moves."""

import re
from collections.abc import Callable, Mapping
from typing import Literal, TypeVar

from engine.bidding import Auction, Bid
from engine.frozen import replace
from engine.notation.reading import read_opening
from engine.notation.words import Words, cut, numbers, split_words, to_notation, without, word_set
from engine.plans.orders import AuctionOrder, Budget, NoSuchLot, Orders, PhaseOver
from engine.position import Position
from engine.refusals import BidTooLow, Malformed, MustOpen
from engine.types import Seat

M = TypeVar("M")
P = TypeVar("P", bound=Orders)

NO_ORDER = (["nothing"], ["none"], ["0"], ["pass"])
FILLERS = word_set("plant plants tile tiles for on at elektro total price cash the my this")
_CLEAR = word_set("clear cancel withdraw delete off")
_MAX = re.compile(r"\b(?:up\s*to|upto|max(?:imum)?|limit)(?![^\W\d])|<=?|≤")
_KEEP = re.compile(r"\b(?:keep(?:ing)?|leav(?:e|ing))(?![^\W\d])")


def _words(text: str) -> Words:
    return split_words(_KEEP.sub(" keep ", _MAX.sub(" max ", text)))


def read_orders(
    view: Position, seat: Seat, plan: P, text: str, steps: Mapping[str, str], read: Callable[[P, str, Words], P]
) -> P:
    """Several orders may be given at once, between semicolons. If one cannot be read, none is taken.

    `steps` gives the step for each verb, and `read` takes one order's verb and words into the plan.
    """
    for order in re.split(rf"(?:[;\n]|\bthen\b)\s*(?=(?:{'|'.join([*steps, *sorted(_CLEAR)])})\b)", to_notation(text)):
        verb, *words = _words(order) or [""]
        verb = "limit" if verb == "max" else verb
        if verb in _CLEAR:
            words = without(words, FILLERS | {"all"})
            if unknown := [word for word in words if word not in steps]:
                raise Malformed("plan", unknown[0])
            for step in [steps[word] for word in words] or view.PHASES:
                plan = plan.without(step)
        elif verb not in steps:
            raise Malformed("plan", verb or None)
        elif not view.is_ahead(seat, steps[verb]):
            raise PhaseOver(steps[verb])
        else:
            plan = read(plan, verb, words)
    return plan


def read_auction_order(view: Position, seat: Seat, plan: P, verb: str, words: Words) -> P:
    words = without(words, FILLERS | word_set("and then + worker workers"))
    if verb == "pass":
        return _passing(view, plan, words)
    if verb in ("limit", "limits", "bid"):
        return _limits(view, plan, without(words, frozenset({"max"})))
    words = without(words, word_set("or else otherwise"))
    declines = words[-1:] in (["nothing"], ["none"], ["pass"])
    if declines and view.must_open:
        raise MustOpen
    return _openings(view, plan.in_auction(replace(plan.auction, declines=declines)), words[: -1 if declines else None])


def _take_lot(view: Position, words: Words) -> tuple[int, Words]:
    lot, rest = view.take_lot("plan auction", words, view.in_sight)
    if not view.may_come_up(lot):
        raise NoSuchLot(lot)
    return lot, rest


def _limits(view: Position, plan: P, words: Words) -> P:
    """`25 31 26 30`: lots, each with its limit. A limit alone is for the running auction."""
    if view.bidding and len(words) == 1:
        return _limited(view, plan, view.bidding.lot, words)
    if len(words) < 2:
        raise Malformed("plan auction")
    while words:
        lot, words = _take_lot(view, words)
        plan, words = _limited(view, plan, lot, words[:1]), words[1:]
    return plan


def _openings(view: Position, plan: P, words: Words) -> P:
    """`25 max 31 26`: lots in order of preference, each with its limit if it has one."""
    lots: list[int] = []
    while words:
        lot, words = _take_lot(view, words)
        lots.append(lot)
        if words[:1] == ["max"]:
            plan, words = _limited(view, plan, lot, words[1:2]), words[2:]
    if not lots and not plan.auction.declines:
        raise Malformed("plan auction")
    return plan.in_auction(replace(plan.auction, openings=tuple(dict.fromkeys(lots))))


def _passing(view: Position, plan: P, words: Words) -> P:
    if words in (["others"], ["rest"]):
        return plan.in_auction(replace(plan.auction, passes_rest=True))
    if not set(words) <= {"round", "all", "everything", "auction", "auctions"}:
        while words:
            lot, words = _take_lot(view, words)
            plan = plan.with_limit(lot, 0)
        return plan
    if view.must_open:
        raise MustOpen
    return plan.in_auction(AuctionOrder(declines=True, passes_rest=True, scrap=plan.auction.scrap))


def _limited(view: Position, plan: P, lot: int, words: Words) -> P:
    if not words:
        raise Malformed("plan auction")
    [limit] = numbers("plan auction", words)
    if 0 < limit < view.lowest_bid(lot):
        raise BidTooLow(limit, view.lowest_bid(lot))
    return plan.with_limit(lot, limit)


def read_simultaneous_order(words: Words, nothing: M, read: Callable[[Words], M]) -> M | Literal["most", "ask"]:
    """An order for the phase that is played side by side: the best move, a question, or this very move."""
    if words in ([], ["all"], ["max"], ["most"], ["best"]):
        return "most"
    return "ask" if words == ["ask"] else nothing if words in NO_ORDER else read(words)


def read_budget(verb: str, words: Words) -> tuple[Words, Budget]:
    """Takes `max 30` and `keep 10` out of the words."""
    rest, amounts = without(words, FILLERS), {}
    for marker in ("max", "keep"):
        if marker in rest:
            index = rest.index(marker)
            [amounts[marker]] = numbers(verb, rest[index + 1 : index + 2] or [marker])
            del rest[index : index + 2]
    return rest, Budget(amounts.get("max"), amounts.get("keep", 0))


def with_limit(view: Position, move: object, limit: Callable[[int], int]) -> str | None:
    """An opening or a bid as it would be typed together with a secret limit for its lot."""
    if isinstance(move, Auction):
        return f"auction {view.label(move.lot)} max {max(move.bid, limit(move.lot))}"
    return f"bid max {limit(view.bidding.lot)}" if isinstance(move, Bid) and view.bidding else None


def split_secret(view: Position, seat: Seat, plan: P, text: str) -> tuple[P, str]:
    """`bid max 30`, `bid 27 max 30`, `auction 25 max 30` and `pass this round` carry orders."""
    verb, *words = _words(to_notation(text)) or [""]
    if verb == "pass" and "round" in words and view.is_ahead(seat, "auction"):
        return _passing(view, plan, []), ""
    move, secret = cut(words, frozenset({"max"}))
    if verb not in ("bid", "auction") or secret is None:
        return plan, text
    limits = numbers(verb, without(secret, FILLERS | word_set("of worker workers")))
    figures = [int(word) for word in move if word.isdecimal()]
    if len(limits) != 1 or (verb == "auction" and not figures):
        raise Malformed(verb)
    if verb == "auction":
        opening = read_opening(view, seat, move[move[0] == verb :])
        lot, lowest = opening.lot, max(opening.bid, view.lowest_bid(opening.lot))
    elif (bidding := view.bidding) and seat in (bidding.leader, *bidding.rivals):
        lot, lowest = bidding.lot, max([bidding.bid + (seat != bidding.leader), *figures])
    else:
        return plan, verb
    if limits[0] < lowest:
        raise BidTooLow(limits[0], lowest)
    return plan.with_limit(lot, limits[0]), " ".join([verb, *move]) if figures else ""
