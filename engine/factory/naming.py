"""Reading the names of tiles: `machine 12`, `robot 7b`, `old storage`, or a kind alone where that is enough."""

from typing import NamedTuple

from engine import words as lexis
from engine.factory.components import CONTROL, KINDS, MACHINE, OPTIMIZATION, PERSONNEL, ROBOT, STORAGE, Tile, Tiles
from engine.factory.refusals import NoSuchTile, Place, WhichTile
from engine.reading import LINKS
from engine.refusals import Malformed, Refusal, UnknownName
from engine.words import Words, by_word, without, word_set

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
_FILLERS = LINKS | word_set("tile tiles x at for of an elektro")


class Mention(NamedTuple):
    copies: int
    kind: int
    price: int | None
    letter: str

    def matches(self, tile: Tile) -> bool:
        return tile.kind == self.kind and self.price in (None, tile.price) and self.letter in ("", tile.letter)


def mentions(verb: str, words: Words) -> list[Mention]:
    """A number before a kind is a count. One after it is a price, unless the words start with a count."""
    words = _compacted(without(words, _FILLERS))
    counts_lead, found = bool(words) and lexis.number(words[0]) is not None, []
    while words:
        count = lexis.number(words[0]) if words[0] != "a" else 1
        words = words[count is not None :]
        is_old = bool(words) and words[0] in _OLD
        kind, *words = words[is_old:] or [""]
        if kind not in KIND_WORDS:
            raise _unknown(verb, kind)
        starts_next = counts_lead and words[1:] and (words[1] in KIND_WORDS or words[1] in _OLD)
        price = lexis.number(words[0]) if words and not is_old and not starts_next else None
        words = words[price is not None :]
        has_letter = price is not None and _is_letter(words)
        found.append(
            Mention(
                1 if count is None else count, KIND_WORDS[kind], 0 if is_old else price, words[0] if has_letter else ""
            )
        )
        words = words[has_letter:]
    if not found or sum(mention.copies for mention in found) > 50:
        raise Malformed(verb)
    return found


def _is_letter(words: Words) -> bool:
    """`7c` is a tile, but in `r7 c9` the c is a kind."""
    if not words or len(words[0]) > 1 or not words[0].isalpha():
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
    near = lexis.nearest(word, (known for known in KIND_WORDS if len(known) > 1))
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
    return [tile for mention in mentions(verb, words) for tile in [resolve(mention, among, place)] * mention.copies]
