"""Forgiving reading of what people type: case, accents, punctuation and phone keyboards do not matter."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import TypeAlias, TypeVar

from rapidfuzz import fuzz, process

from engine.notation.numerals import NUMERALS, in_digits
from engine.notation.vocabulary import VOCABULARIES, keywords
from engine.refusals import Malformed, TooLong

T = TypeVar("T")
Words: TypeAlias = list[str]

LONGEST_TEXT = 500
SHORTEST_PREFIX = 3
SHORTEST_CHINESE_PREFIX = 2
LEAST_LIKENESS = 66
"""How alike, in percent, a misspelt word must be to the word that is suggested for it."""

_IDEOGRAPH = r"[\u3400-\u9fff]"
"""Chinese has no spaces, so each character that is in no known word counts as one."""
_LETTER = r"[^\W\d_\u3400-\u9fff]"
_LETTERS = f"{_LETTER}+"
# A sign or a decimal point stays with its number, so that "-1" and "2.5" are never read as 1, or as 2 and 5.
_WORD = re.compile(rf"(?:(?<!\w)[-−–]|\B\.)?\d+(?:\.\d+)?|{_IDEOGRAPH}|{_LETTERS}|\+")
_NOTE = re.compile("‹[^›]*›?")
"""What the bot adds to a move in the label of a completion. No keyboard offers these brackets readily."""
_PLAIN_SIGNS = str.maketrans(dict.fromkeys("‐‑‒–—―−➖", "-") | {"➕": "+"})
_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve"
_NUMBERS = {word: value for value, word in enumerate(_NUMBER_WORDS.split())}


def fold(text: str) -> str:
    """The text in lower case, without accents, invisible marks or full-width forms."""
    if text.isascii():
        return text.lower()
    plain = unicodedata.normalize("NFKD", text).casefold()
    return "".join(char for char in plain if unicodedata.category(char) not in ("Mn", "Me", "Cf"))


def with_plain_signs(text: str) -> str:
    """The text with `-` and `+` for the dashes and signs that phones put in their place."""
    return text.translate(_PLAIN_SIGNS)


def _spellings(word: str) -> set[str]:
    """A word folded, and with its umlauts spelt out."""
    return {fold(word), fold(word.lower().translate(_SPELT_OUT))}


def _foreign_words() -> dict[str, str]:
    """The notation's word for each word of every other language."""
    found: dict[str, str] = {}
    for vocabulary in VOCABULARIES.values():
        for notation, words in vocabulary.words.items():
            for word in words:
                found |= dict.fromkeys(_spellings(word), notation)
    return found


_FOREIGN = _foreign_words()
_UNSPACED = sorted((word for word in _FOREIGN if re.match(_IDEOGRAPH, word)), key=len, reverse=True)
_WITHIN_A_NAME = r"(?:[^\w,;]|_)+"
_UNTRANSLATED = [fold(name).replace(" ", _WITHIN_A_NAME) for it in VOCABULARIES.values() for name in it.untranslated]
_FOREIGN_WORD = re.compile("|".join([*_UNTRANSLATED, *_UNSPACED, f"(?P<numerals>{NUMERALS})", _LETTERS]))


def to_notation(text: str) -> str:
    """The folded text, with the notation's words in place of another language's."""
    return _FOREIGN_WORD.sub(_translated, fold(text))


def _translated(found: re.Match[str]) -> str:
    word = found.group()
    translation = in_digits(word) if found["numerals"] else _FOREIGN.get(word)
    return word if translation in (None, word) else f" {translation} "


def split_words(text: str) -> list[str]:
    """The plain words and numbers of a text."""
    if len(text) > LONGEST_TEXT:
        raise TooLong(len(text), LONGEST_TEXT)
    return _WORD.findall(to_notation(without_notes(text)).replace("..", " "))


def as_typed(word: str, text: str) -> str:
    """The piece of a text that `split_words` made this word of, if the word alone would not be recognised."""
    for piece in re.split(r"[\s,;，、；]+", without_notes(text[:LONGEST_TEXT])):
        if word in split_words(piece):
            return word if piece.isascii() and word in piece.lower() else piece
    return word


def keyword_pattern(key: str, *english: str) -> str:
    """A pattern that finds a keyword in folded text: in these English forms, or in any other language."""
    phrases = {spelling for phrase in (*english, *keywords(key)) for spelling in _spellings(phrase)}
    patterns = [
        phrase if re.match(_IDEOGRAPH, phrase) else rf"(?<!{_LETTER}){phrase}(?!{_LETTER})".replace(" ", r"[\s-]+")
        for phrase in sorted(phrases, key=len, reverse=True)
    ]
    return f"(?:{'|'.join(patterns)})"


def keyword_words(key: str) -> frozenset[str]:
    """The words of a keyword in all other languages, as `split_words` gives them."""
    return frozenset(word for phrase in keywords(key) for word in split_words(phrase))


def is_keyword(key: str, text: str) -> bool:
    """Whether a text is this keyword and nothing else, in English or any other language."""
    return split_words(text) in map(split_words, [key, *keywords(key)])


def after_words(text: str, count: int) -> str:
    """What follows the first so many words of a text, in the notation's words but with its punctuation."""
    plain = to_notation(text)
    ends = [0] + [word.end() for word in _WORD.finditer(plain)]
    return plain[ends[min(count, len(ends) - 1)] :]


def with_note(text: str, note: str) -> str:
    """The text, followed by a note that every reader skips."""
    return f"{text} ‹{note}›"


def without_notes(text: str) -> str:
    return _NOTE.sub(" ", text)


def read_number(word: str) -> int | None:
    return int(word) if word.isdecimal() else _NUMBERS.get(word)


def nearest_word(word: str, known: Iterable[str], likeness: int = LEAST_LIKENESS) -> str | None:
    """What a misspelt word was probably meant to be."""
    match = process.extractOne(word, list(known), scorer=fuzz.ratio, score_cutoff=likeness)
    if match is None:
        return None
    nearest, _likeness, _index = match
    return nearest


class Lexicon:
    """Finds things by their names and aliases, however these are spaced or punctuated."""

    def __init__(self, names: Mapping[str, Iterable[str]]) -> None:
        spellings = [
            (split_words(spelling), thing)
            for thing, aliases in names.items()
            for name in aliases
            for spelling in _spellings(name)
        ]
        self._things = {"".join(words): thing for words, thing in spellings}
        # A player may type a name in one word more than it has: `north west`.
        self._longest = 1 + max(len(words) for words, _ in spellings)

    def find(self, name: str) -> str | None:
        return self._things.get("".join(split_words(name[:LONGEST_TEXT])))

    def pick_out(self, text: str) -> tuple[list[str], str]:
        """The things whose whole names stand anywhere in a text, and the rest of it as it was typed."""
        parts = re.findall(r"[^\s,;]+|[,;]", text)
        things, rest = [], []
        while parts:
            for length in range(self._longest, 0, -1):
                if split_words(parts[0]) and (thing := self.find(" ".join(parts[:length]))):
                    things.append(thing)
                    del parts[:length]
                    break
            else:
                rest.append(parts.pop(0))
        return things, " ".join(rest)

    def starting(self, prefix: str) -> list[str]:
        return sorted({thing for name, thing in self._things.items() if name.startswith(prefix)})

    def take(self, words: Sequence[str]) -> tuple[list[str], int]:
        """What the first words could name, and how many words that takes. A whole name beats the start of one."""
        most_words = min(len(words), self._longest)
        spans = [(length, "".join(words[:length])) for length in range(most_words, 0, -1)]
        for length, span in spans:
            if span in self._things:
                return [self._things[span]], length
        for length, span in spans:
            if len(span) < (SHORTEST_CHINESE_PREFIX if re.match(_IDEOGRAPH, span) else SHORTEST_PREFIX):
                continue
            if things := self.starting(span):
                return things, length
        return [], 0

    def suggest(self, words: Sequence[str], among: Collection[str] | None = None) -> str | None:
        """The thing whose name is nearest to the first word or two."""
        names = [name for name, thing in self._things.items() if among is None or thing in among]
        name = nearest_word(words[0], names) or nearest_word("".join(words[:2]), names)
        return self._things[name] if name else None


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def by_word(table: Mapping[T, str]) -> dict[str, T]:
    """Each thing under every word that is listed for it."""
    return {word: thing for thing, words in table.items() for word in words.split()}


def without(words: Words, fillers: frozenset[str]) -> Words:
    return [word for word in words if word not in fillers]


def cut(words: Words, markers: frozenset[str]) -> tuple[Words, Words | None]:
    """The words before the first marker, and those after it if there is one."""
    for index, word in enumerate(words):
        if word in markers:
            return words[:index], words[index + 1 :]
    return words, None


def numbers(verb: str, words: Words) -> list[int]:
    """The words as numbers. Any other word is refused as not fitting the verb."""
    values = []
    for word in words:
        value = read_number(word)
        if value is None:
            raise Malformed(verb, word)
        values.append(value)
    return values
