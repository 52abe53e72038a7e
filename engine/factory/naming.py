"""Reading the names of tiles: `machine 12`, `robot 7b`, `old storage`, or a kind alone where that is enough."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from engine.factory.components import CONTROL, KINDS, MACHINE, OPTIMIZATION, PERSONNEL, ROBOT, STORAGE, Tile, Tiles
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
_BETWEEN = LINKS - _FILLERS


class Mention(NamedTuple):
    copies: int | None
    """`None` for a plural without a count."""
    kind: int
    price: int | None
    letter: str

    def matches(self, tile: Tile) -> bool:
        return tile.kind == self.kind and self.price in (None, tile.price) and self.letter in ("", tile.letter)


def marked(text: str) -> str:
    """With its commas kept as a word, since they tell whose a number is: `machine, 2 storage`."""
    return re.sub("[,，、]", "+", text)


def mentions(verb: str, words: Words) -> list[Mention]:
    phrases = groupby(_compacted(without(words, _FILLERS)), _BETWEEN.__contains__)
    found = [mention for is_between, phrase in phrases if not is_between for mention in _phrase(verb, list(phrase))]
    if not found or not all(0 < (1 if it.copies is None else it.copies) < 20 for it in found):
        raise Malformed(verb)
    return found


def _phrase(verb: str, words: Words) -> Iterator[Mention]:
    """A number before a kind, or after an x, is a count. One after a kind is a price, unless counts lead here."""
    counts_lead = read_number(words[0]) is not None
    while words:
        count = 1 if words[0] == "a" else read_number(words[0])
        words = words[count is not None :]
        words = words[words[:1] == ["x"] :]
        is_old = bool(words) and words[0] in _OLD
        kind, *words = words[is_old:] or [""]
        if kind not in KIND_WORDS:
            raise _unknown(verb, kind)
        starts_next = counts_lead and words[1:] and (words[1] in KIND_WORDS or words[1] in (*_OLD, "x"))
        price = read_number(words[0]) if words and not is_old and not starts_next else None
        words = words[price is not None :]
        letter = words.pop(0) if price is not None and _is_letter(words) else ""
        if words[:1] == ["x"] and count is None:
            [count], words = numbers(verb, words[1:2] or ["x"]), words[2:]
        is_plural = kind.endswith("s") and len(kind) > 1
        yield Mention(1 if count is None and not is_plural else count, KIND_WORDS[kind], 0 if is_old else price, letter)


def _is_letter(words: Words) -> bool:
    """`7c` is a tile, but in `r7 c9` the c is a kind."""
    if not words or len(words[0]) > 1 or not words[0].isalpha() or words[0] == "x":
        return False
    return words[0] not in KIND_WORDS or not words[1:] or not words[1].isdecimal()


def _compacted(words: Words) -> Words:
    """`production robot` and `personnel robot` are one name each."""
    pairs = zip(words, ["", *words], strict=False)
    return [
        word for word, before in pairs if not (word in ("robot", "robots") and before in ("production", "personnel"))
    ]


def _unknown(verb: str, word: str) -> Refusal:
    if not word.isalpha():
        return Malformed(verb, word or None)
    near = nearest_word(word, (known for known in KIND_WORDS if len(known) > 1))
    return UnknownName("tile", word, KINDS[KIND_WORDS[near]] if near else None)


def resolve(mention: Mention, among: Tiles, place: Place) -> Tile:
    fitting = tuple(dict.fromkeys(filter(mention.matches, among)))
    if len(fitting) > 1:
        raise WhichTile(fitting)
    if not fitting:
        name = (
            KINDS[mention.kind]
            if mention.price is None
            else str(Tile(mention.kind, mention.price, mention.letter, 0, 0, 0, 0))
        )
        raise NoSuchTile(name, place, tuple(tile for tile in among if tile.kind == mention.kind))
    return fitting[0]


def read_tiles(verb: str, words: Words, among: Tiles, place: Place) -> list[Tile]:
    """A plural means all of one's own, but no money is spent on a guess."""
    tiles: list[Tile] = []
    for mention in mentions(verb, words):
        if mention.copies is None and place == "market":
            raise Malformed(verb)
        every = [tile for tile in among if mention.copies is None and mention.matches(tile)]
        tiles += every or [resolve(mention, among, place)] * (mention.copies or 1)
    return tiles


def counted(verb: str, words: Words) -> list[Mention]:
    """Each as often as it is meant."""
    named = mentions(verb, words)
    if any(mention.copies is None for mention in named):
        raise Malformed(verb)
    return [mention for mention in named for _ in range(mention.copies or 0)]
