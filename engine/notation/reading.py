"""Reading a move as a human moderator would: its verb, and the moves of an auction. Chat and records share this."""

import re
from collections.abc import Mapping, Sequence
from string import ascii_lowercase
from typing import TypeVar

from engine.bidding import Auction, Bid, Pass
from engine.notation.words import Words, cut, numbers, read_number, split_words, without, without_notes, word_set
from engine.position import Position
from engine.refusals import Malformed, UnknownVerb, WrongDecision
from engine.types import Seat

D = TypeVar("D", bound=str)

PASS = word_set("pass skip fold")
NOTHING = PASS | word_set("nothing none no")
EVERYTHING = word_set("all everything max most best")
LINKS = word_set("and then also plus + the my")
LOT = word_set("plant plants tile tiles number nr")
MONEY = word_set("elektro elektros electro electros e")
_BIDDING = MONEY | word_set("worker workers")
_OPENING_FILLERS = LOT | _BIDDING | word_set("the my at for with bid starting")
_BID_FILLERS = _BIDDING | word_set("to plant tile")
_BEFORE_LOT = word_set("on for")
_MANNERS = word_set("i please pls plz thanks thx")
_GOODS = word_set("cities city fuel plant plants card cards tile tiles")
_UNCLEAR = re.compile(r"\d\s*[/&]\s*\d|\w\s+[^\w\s.!]+\s*$")
"""Signs that the words alone would hide: `auction 20/21`, `power ❌`."""
_BOT_NAME = re.compile(r"^(\s*/\w+)@\w+")


def after_verb(text: str, verbs: Mapping[str, D], asked: D, keep_verb: bool = False) -> Words | None:
    """The words after a verb that answers what is asked, or `None` if they mean "nothing for me"."""
    command = _BOT_NAME.sub(r"\1", text) if "@" in text else text
    words = split_words(command)
    verb, *rest = without(words, _MANNERS) or [""]
    if verb in PASS:
        if rest := without(rest, NOTHING):
            raise Malformed("pass", rest[0])
        return None
    if verb not in verbs:
        raise UnknownVerb(verb)
    if verbs[verb] is not asked:
        raise WrongDecision(asked)
    if rest and verbs.get(rest[0]) is asked:  # Discord's box invites "/buy buy 3 coal"
        verb, *rest = rest
    if _UNCLEAR.search(without_notes(text)) and (asked == "auction" or not rest):
        raise Malformed(asked)
    if _means_nothing(rest, asked):
        return None
    return [verb, *rest] if keep_verb else rest


def _means_nothing(words: Words, asked: str) -> bool:
    """Whether the words are such as `none`, `0` or `no cities`. A bid of 0 is a bid, not a pass."""
    is_amount = len(words) == 1 or (len(words) == 2 and words[1] in _GOODS)
    if not is_amount:
        return False
    return words[0] in NOTHING or (read_number(words[0]) == 0 and asked not in ("auction", "bid"))


def read_opening(position: Position, seat: Seat, words: Words) -> Auction:
    """The opening of an auction, from a lot and perhaps a bid: `25`, or `25 for 27`."""
    words = without(words, _OPENING_FILLERS)
    if not words:
        raise Malformed("auction")
    lot, rest = position.take_lot("auction", words, position.offer)
    bids = numbers("auction", rest)
    if len(bids) > 1:
        raise Malformed("auction")
    return Auction(lot, bids[0] if bids else position.lowest_bid(lot))


def read_bid(position: Position, seat: Seat, words: Words) -> Bid:
    """A bid, from `31`, `+2` or `min`. If a lot is named too, it must be the one that is up for auction."""
    assert position.bidding
    words, lot = cut(without(words, _BID_FILLERS), _BEFORE_LOT)
    label = position.label(position.bidding.lot)
    if lot is not None and "".join(lot) not in (label, label.rstrip(ascii_lowercase)):
        raise Malformed("bid")
    match words:
        case ["+" | "by" | "plus", increment] | [increment, "more"]:
            return Bid(position.bidding.bid + numbers("bid", [increment])[0])
        case ["min" | "minimum"]:
            return Bid(position.bidding.bid + 1)
        case [amount]:
            return Bid(numbers("bid", [amount])[0])
    raise Malformed("bid")


def read_lots(position: Position, verb: str, words: Words, among: Sequence[int]) -> list[int]:
    lots = []
    while words:
        lot, words = position.take_lot(verb, words, among)
        lots.append(lot)
    return lots


def write_bidding(position: Position, move: Auction | Bid | Pass) -> str:
    if isinstance(move, Auction):
        return f"auction {position.label(move.lot)} {move.bid}"
    return f"bid {move.amount}" if isinstance(move, Bid) else "pass"
