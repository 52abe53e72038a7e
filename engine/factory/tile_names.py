"""Reading the names of Factory Manager's tiles: `machine 12`, `robot 7b`, `old storage`, or a kind alone."""

import re
from itertools import groupby, pairwise
from typing import NamedTuple

from engine.factory.components import (
    CONTROL,
    KINDS,
    MACHINE,
    OPTIMIZATION,
    PERSONNEL,
    ROBOT,
    STORAGE,
    Tile,
    Tiles,
    of_kind,
)
from engine.factory.refusals import NoSuchTile, Place, WhichTile
from engine.notation.reading import LINKS
from engine.notation.words import Words, by_word, nearest_word, numbers, read_number, without, word_set
from engine.refusals import Malformed, Refusal, UnknownName

KIND_WORDS = by_word(
    {
        STORAGE: "s storage storages store stores warehouse warehouses",
        MACHINE: "m machine machines",
        ROBOT: "r robot robots production",
        PERSONNEL: "p personnel",
        CONTROL: "c control controls",
        OPTIMIZATION: "o opt optimization optimizations optimisation optimisations",
    }
)
_OLD = word_set("old starting start")
_FILLERS = word_set("the my tile tiles at for of an elektro")
_SEPARATORS = LINKS - _FILLERS
_MOST_COPIES = 19


class Mention(NamedTuple):
    """What a player said of a tile, which may fit several."""

    copies: int | None
    """The count is `None` for a plural without a number."""
    kind: int
    price: int | None
    letter: str

    @property
    def name(self) -> str:
        if self.price is None:
            return KINDS[self.kind]
        return str(Tile(self.kind, self.price, self.letter, production=0, storage=0, energy=0, workers=0))

    def matches(self, tile: Tile) -> bool:
        return tile.kind == self.kind and self.price in (None, tile.price) and self.letter in ("", tile.letter)


def keep_commas(text: str) -> str:
    """The text with its commas as the word `+`, since they tell whose a number is: `machine, 2 storage`."""
    return re.sub("[,，、]", "+", text)


def mentions(verb: str, words: Words) -> list[Mention]:
    words = _one_word_for_robots(without(words, _FILLERS))
    found: list[Mention] = []
    for is_separator, phrase in groupby(words, lambda word: word in _SEPARATORS):
        if not is_separator:
            found += _read_phrase(verb, list(phrase))
    counts = [mention.copies for mention in found if mention.copies is not None]
    if not found or not all(1 <= count <= _MOST_COPIES for count in counts):
        raise Malformed(verb)
    return found


def _read_phrase(verb: str, words: Words) -> list[Mention]:
    counts_lead = read_number(words[0]) is not None
    found = []
    while words:
        mention, words = _take_mention(verb, words, counts_lead)
        found.append(mention)
    return found


def _take_mention(verb: str, words: Words, counts_lead: bool) -> tuple[Mention, Words]:
    """The first mention, and the words after it. A number before a kind, or after an x, is a count."""
    count, words = _take_count(words)
    is_old = bool(words) and words[0] in _OLD
    if is_old:
        words = words[1:]
    if not words:
        raise Malformed(verb)
    kind, *words = words
    if kind not in KIND_WORDS:
        raise _unknown(verb, kind)
    price: int | None = 0
    letter = ""
    if not is_old:
        price, letter, words = _take_price(words, counts_lead)
    if count is None and words[:1] == ["x"]:
        if len(words) == 1:
            raise Malformed(verb, "x")
        [count] = numbers(verb, [words[1]])
        words = words[2:]
    is_plural = kind.endswith("s") and len(kind) > 1
    if count is None and not is_plural:
        count = 1
    return Mention(count, KIND_WORDS[kind], price, letter), words


def _take_count(words: Words) -> tuple[int | None, Words]:
    """The count in a leading `2`, `2 x` or `a`, and the words after it."""
    count = 1 if words[0] == "a" else read_number(words[0])
    if count is not None:
        words = words[1:]
    if words[:1] == ["x"]:
        words = words[1:]
    return count, words


def _take_price(words: Words, counts_lead: bool) -> tuple[int | None, str, Words]:
    """The price and the letter that follow a kind, and the words after them.

    In a phrase that starts with a count, a number before the next tile is that tile's count: `2 machines 1 control`.
    """
    price = read_number(words[0]) if words else None
    is_next_count = counts_lead and len(words) > 1 and _starts_a_name(words[1])
    if price is None or is_next_count:
        return None, "", words
    if _starts_with_letter(words[1:]):
        return price, words[1], words[2:]
    return price, "", words[1:]


def _starts_a_name(word: str) -> bool:
    return word in KIND_WORDS or word in _OLD or word == "x"


def _starts_with_letter(words: Words) -> bool:
    """Whether the first word is a tile's letter. `7c` is a tile, but in `r7 c9` the c is a kind."""
    if not words or len(words[0]) > 1 or not words[0].isalpha() or words[0] == "x":
        return False
    is_kind = words[0] in KIND_WORDS and len(words) > 1 and words[1].isdecimal()
    return not is_kind


def _one_word_for_robots(words: Words) -> Words:
    """The words with `production robot` and `personnel robot` each cut to its first word."""
    return [
        word
        for before, word in pairwise(["", *words])
        if not (before in ("production", "personnel") and word in ("robot", "robots"))
    ]


def _unknown(verb: str, word: str) -> Refusal:
    if not word.isalpha():
        return Malformed(verb, word)
    near = nearest_word(word, (known for known in KIND_WORDS if len(known) > 1))
    return UnknownName("tile", word, KINDS[KIND_WORDS[near]] if near else None)


def resolve(mention: Mention, among: Tiles, place: Place) -> Tile:
    """The one tile that a mention fits."""
    fitting = tuple(dict.fromkeys(filter(mention.matches, among)))
    if len(fitting) > 1:
        raise WhichTile(fitting)
    if not fitting:
        raise NoSuchTile(mention.name, place, of_kind(among, mention.kind))
    return fitting[0]


def read_tiles(verb: str, words: Words, among: Tiles, place: Place) -> list[Tile]:
    """The tiles that the words name. A plural means all of one's own, but no money is spent on a guess."""
    tiles: list[Tile] = []
    for mention in mentions(verb, words):
        if mention.copies is not None:
            tiles += [resolve(mention, among, place)] * mention.copies
        elif place == "market":
            raise Malformed(verb)
        elif fitting := list(filter(mention.matches, among)):
            tiles += fitting
        else:
            raise NoSuchTile(mention.name, place, of_kind(among, mention.kind))
    return tiles


def counted(verb: str, words: Words) -> list[Mention]:
    """The mentions, each repeated as often as its count says. A plural must have a count."""
    repeated = []
    for mention in mentions(verb, words):
        if mention.copies is None:
            raise Malformed(verb)
        repeated += [mention] * mention.copies
    return repeated
