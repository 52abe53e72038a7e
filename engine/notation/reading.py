"""Reading a move as a human moderator would: its verb, and the moves of an auction. Chat and records share this."""

import re
from collections.abc import Mapping, Sequence
from string import ascii_lowercase
from typing import TypeVar

from engine.bidding import Auction, Bid, Pass
from engine.notation.words import Words, cut, numbers, read_number, split_words, without, word_set
from engine.position import Position
from engine.refusals import Malformed, UnknownVerb, WrongDecision
from engine.types import Seat

D = TypeVar("D", bound=str)

PASS = word_set("pass skip fold")
NOTHING = PASS | word_set("nothing none no")
EVERYTHING = word_set("all everything max best")
LINKS = word_set("and then also plus + the my")
LOT = word_set("plant plants tile tiles number nr")
MONEY = word_set("elektro elektros electro electros e")
_BIDDING = MONEY | word_set("worker workers")
_MANNERS = word_set("i please pls plz thanks thx")
_GOODS = word_set("cities city fuel plant plants card cards tile tiles")
_UNCLEAR = re.compile(r"\d\s*[/&]\s*\d|\w\s+[^\w\s.!]+\s*$")
"""Signs that the words alone would hide: `auction 20/21`, `power ❌`."""
_BOT_NAME = re.compile(r"^(\s*/\w+)@\w+")


def after_verb(text: str, verbs: Mapping[str, D], asked: D, keep_verb: bool = False) -> Words | None:
    """The words after a verb that answers what is asked, or `None` if they mean "nothing for me"."""
    words = split_words(_BOT_NAME.sub(r"\1", text) if "@" in text else text)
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
    if _UNCLEAR.search(text) and (asked == "auction" or not rest):
        raise Malformed(asked)
    return None if _means_nothing(rest, asked) else [verb] * keep_verb + rest


def _means_nothing(words: Words, asked: str) -> bool:
    """A bid of 0 is a bid, not a pass."""
    if len(words) != 1 + bool(words[1:] and words[1] in _GOODS):
        return False
    return words[0] in NOTHING or (read_number(words[0]) == 0 and asked not in ("auction", "bid"))


def read_opening(position: Position, seat: Seat, words: Words) -> Auction:
    if not (words := without(words, LOT | _BIDDING | word_set("the my at for with bid starting"))):
        raise Malformed("auction")
    lot, rest = position.take_lot("auction", words, position.offer)
    if len(bids := numbers("auction", rest)) > 1:
        raise Malformed("auction")
    return Auction(lot, bids[0] if bids else position.lowest_bid(lot))


def read_bid(position: Position, seat: Seat, words: Words) -> Bid:
    assert position.bidding
    words, lot = cut(without(words, _BIDDING | {"to", "plant", "tile"}), word_set("on for"))
    label = position.label(position.bidding.lot)
    if lot is not None and "".join(lot) not in (label, label.rstrip(ascii_lowercase)):
        raise Malformed("bid")
    match words:
        case ["+" | "by" | "plus", step] | [step, "more"]:
            return Bid(position.bidding.bid + numbers("bid", [step])[0])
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
