"""Reading what players type after `/plan`, and the limits that they add to moves."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Literal, Protocol, TypeVar

from engine.bidding import Auction, Bid
from engine.frozen import replace
from engine.notation.reading import EVERYTHING, read_opening, write_bidding
from engine.notation.words import Words, cut, numbers, split_words, to_notation, without, without_notes, word_set
from engine.plans.budgets import spell_max, with_plain_limits
from engine.plans.orders import AuctionOrder, NoSuchLot, Orders, PhaseOver, follow_auction
from engine.position import Position
from engine.refusals import BidTooLow, Malformed, MustOpen
from engine.types import Seat

M = TypeVar("M")
P = TypeVar("P", bound=Orders)

WORDS_FOR_NOTHING = (["nothing"], ["none"], ["0"], ["pass"])
FILLERS = word_set("plant plants tile tiles for on at elektro total price cash the my this")
AROUND_LOTS = FILLERS | word_set("and then + worker workers")
_OTHERWISE = word_set("or else otherwise")
_CLEAR = word_set("clear cancel withdraw delete off")


class ReadOrder(Protocol[P]):
    def __call__(self, plan: P, verb: str, words: Words, /) -> P:
        """The plan with one more order in it."""


def _words(text: str) -> Words:
    """The words of an order, with `max` and `keep` in place of every other way to say them."""
    return with_plain_limits(split_words(spell_max(text)))


def read_orders(view: Position, seat: Seat, plan: P, text: str, phases: Mapping[str, str], read: ReadOrder[P]) -> P:
    """The plan, changed by the orders in a text. If one of them cannot be read, none is taken.

    `phases` gives the phase that each of the game's verbs is about.
    """
    for order in _split_orders(text, phases):
        verb, *words = _words(order) or [""]
        if verb == "max":
            verb = "limit"
        if verb in _CLEAR:
            plan = _cleared(view, plan, words, phases)
        elif verb not in phases:
            raise Malformed("plan", verb or None)
        elif not view.is_ahead(seat, phases[verb]):
            raise PhaseOver(phases[verb])
        else:
            plan = read(plan, verb, words)
    return plan


def _split_orders(text: str, verbs: Iterable[str]) -> list[str]:
    """The orders in a text. A semicolon, a new line or `then` starts another, if a verb follows it."""
    any_verb = "|".join([*verbs, *sorted(_CLEAR)])
    return re.split(rf"(?:[;\n]|\bthen\b)\s*(?=(?:{any_verb})\b)", to_notation(without_notes(text)))


def _cleared(view: Position, plan: P, words: Words, phases: Mapping[str, str]) -> P:
    """The plan without its orders for the phases that are named, or for all if none is."""
    words = without(words, FILLERS | {"all"})
    if unknown := [word for word in words if word not in phases]:
        raise Malformed("plan", unknown[0])
    named = [phases[word] for word in words]
    for phase in named or view.PHASES:
        plan = plan.without(phase)
    return plan


def read_auction_order(view: Position, seat: Seat, plan: P, verb: str, words: Words) -> P:
    """The plan with an order for the auction phase: lots to pass on, limits, or lots to open."""
    changed = _with_auction_order(view, plan, verb, without(words, AROUND_LOTS))
    order = changed.auction
    for lot in (*order.openings, *(lot for lot, limit in order.limits.items() if limit)):
        view.check_lot(seat, lot)
    return changed


def _with_auction_order(view: Position, plan: P, verb: str, words: Words) -> P:
    if verb == "pass":
        return _passing(view, plan, words)
    if verb in ("limit", "limits", "bid", "raise"):
        return _limits(view, plan, without(words, frozenset({"max"})))
    words = without(words, _OTHERWISE)
    declines = bool(words) and words[-1] in ("nothing", "none", "pass")
    if declines:
        if view.must_open:
            raise MustOpen
        words = words[:-1]
    plan = plan.with_auction_order(replace(plan.auction, declines=declines, seen=None))
    return _openings(view, plan, words)


def take_lot(view: Position, words: Words, verb: str = "plan auction") -> tuple[int, Words]:
    lot, rest = view.take_lot(verb, words, view.in_sight)
    if not view.may_come_up(lot):
        raise NoSuchLot(lot)
    return lot, rest


def _limits(view: Position, plan: P, words: Words) -> P:
    """The plan with limits for lots, as in `25 31 26 30`. A limit alone is for the running auction."""
    if view.bidding and len(words) == 1:
        return _limited(view, plan, view.bidding.lot, words)
    if len(words) < 2:
        raise Malformed("plan auction")
    while words:
        lot, words = take_lot(view, words)
        plan = _limited(view, plan, lot, words[:1])
        words = words[1:]
    return plan


def _openings(view: Position, plan: P, words: Words) -> P:
    """The plan with lots to open, the best first, each perhaps with a limit: `25 max 31 26`."""
    lots: list[int] = []
    while words:
        lot, words = take_lot(view, words)
        lots.append(lot)
        if words and words[0] == "max":
            plan = _limited(view, plan, lot, words[1:2])
            words = words[2:]
    if not lots and not plan.auction.declines:
        raise Malformed("plan auction")
    return plan.with_auction_order(replace(plan.auction, openings=tuple(dict.fromkeys(lots))))


def _passing(view: Position, plan: P, words: Words) -> P:
    """The plan that passes on the lots without a limit, on the whole phase, or on the lots that are named."""
    if words in (["others"], ["rest"]):
        return plan.with_auction_order(replace(plan.auction, passes_rest=True))
    if set(words) <= {"round", "all", "everything", "auction", "auctions"}:
        if view.must_open:
            raise MustOpen
        return plan.with_auction_order(AuctionOrder(declines=True, passes_rest=True, scrap=plan.auction.scrap))
    while words:
        lot, words = take_lot(view, words)
        plan = plan.with_limit(lot, 0)
    return plan


def _limited(view: Position, plan: P, lot: int, words: Words) -> P:
    if not words:
        raise Malformed("plan auction")
    [limit] = numbers("plan auction", words)
    if 0 < limit < view.lowest_bid(lot):
        raise BidTooLow(limit, view.lowest_bid(lot))
    return plan.with_limit(lot, limit)


def read_simultaneous_order(words: Words, nothing: M, read: Callable[[Words], M]) -> M | Literal["most", "ask"]:
    """An order for the simultaneous phase: the best move, a question, or this very move."""
    if EVERYTHING.issuperset(words):
        return "most"
    if words == ["ask"]:
        return "ask"
    if words in WORDS_FOR_NOTHING:
        return nothing
    return read(words)


def with_limit(view: Position, move: object, limit: Callable[[int], int]) -> str | None:
    """An opening or a bid as it would be typed together with a secret limit for its lot."""
    if isinstance(move, Auction):
        return f"auction {view.label(move.lot)} max {max(move.bid, limit(move.lot))}"
    if isinstance(move, Bid) and view.bidding:
        return f"bid max {limit(view.bidding.lot)}"
    return None


def split_secret(view: Position, seat: Seat, plan: P, text: str) -> tuple[P, str]:
    """The plan with the order that a typed move carries, and the move that is left, which may be empty.

    Such moves are `bid max 30`, `bid 27 max 30`, `auction 25 max 30`, `auction 25 or 26` and `pass this round`.
    """
    verb, *words = _words(text) or [""]
    if verb == "pass" and view.is_ahead(seat, "auction"):
        if "round" in words:
            return _passing(view, plan, []), ""
        if words in (["others"], ["rest"]) or _names_only_running_lot(view, words):
            return _passing(view, plan, words), ""
    if verb == "auction" and (_OTHERWISE.intersection(words) or words.count("max") > 1):
        return _split_openings(view, seat, plan, words)
    public, secret = cut(words, frozenset({"max"}))
    if verb not in ("bid", "auction") or secret is None:
        return plan, text
    limits = numbers(verb, without(secret, FILLERS | word_set("of worker workers")))
    figures = [int(word) for word in public if word.isdecimal()]
    if len(limits) != 1 or (verb == "auction" and not figures):
        raise Malformed(verb)
    [limit] = limits

    bidding = view.bidding
    if verb == "auction":
        repeats_verb = public[0] == verb  # Discord's box invites "/auction auction 25"
        opening = read_opening(view, seat, public[1:] if repeats_verb else public)
        lot = opening.lot
        lowest = max(opening.bid, view.lowest_bid(lot))
    elif bidding and seat in (bidding.leader, *bidding.rivals):
        lot = bidding.lot
        to_lead = bidding.bid if seat == bidding.leader else bidding.bid + 1
        lowest = max([to_lead, *figures])
    else:
        return plan, verb  # the rules refuse it, and say why
    view.check_lot(seat, lot)
    if limit < lowest:
        raise BidTooLow(limit, lowest)
    move = " ".join([verb, *public]) if figures else ""
    return plan.with_limit(lot, limit), move


def _names_only_running_lot(view: Position, words: Words) -> bool:
    return view.bidding is not None and "".join(without(words, FILLERS)) == view.label(view.bidding.lot)


def _split_openings(view: Position, seat: Seat, plan: P, words: Words) -> tuple[P, str]:
    """The plan with the limits of an order for several lots, and the one move that the order makes now."""
    if view.turn != seat or view.decision != "auction":
        return plan, "auction"  # the rules refuse it, and say why
    ordered = read_auction_order(view, seat, plan, "auction", words).auction
    move = follow_auction(view, seat, ordered)
    assert move, "an order that is read names a lot, or passes"
    return plan.with_auction_order(replace(plan.auction, limits=ordered.limits)), write_bidding(view, move)
