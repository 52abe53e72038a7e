"""What players type in other languages: a file for each, with its words for the notation's, and its names for places.

Every language is understood everywhere, so a record or a friend's move reads the same in any chat.
"""

import re
import tomllib
from functools import cache
from importlib.resources import files

from engine.data_files import Data


class Vocabulary(Data):
    words: dict[str, tuple[str, ...]]
    """The language's words for each word of the notation. The first is the one that the bot writes."""
    keywords: dict[str, tuple[str, ...]]
    """The language's phrases that only one command or another reads. Unlike a word, one may be part of a name."""
    names: dict[str, tuple[str, ...]]
    """The language's names for each place in a map's file. The first is the one that the bot writes."""
    untranslated: tuple[str, ...] = ()
    """Names that hold one of the words, as Frankfurt (Oder) holds the German for "or"."""


VOCABULARIES = {
    file.name.removesuffix(".toml"): Vocabulary.model_validate(tomllib.loads(file.read_text(encoding="utf-8")))
    for file in sorted(files(__name__).iterdir(), key=lambda file: file.name)
    if file.name.endswith(".toml")
}


def other_names(name: str) -> list[str]:
    """A place's names in all other languages."""
    return [other for vocabulary in VOCABULARIES.values() for other in vocabulary.names.get(name, ())]


def keywords(key: str) -> list[str]:
    """A keyword's phrases in all other languages."""
    return [phrase for vocabulary in VOCABULARIES.values() for phrase in vocabulary.keywords[key]]


def local_keyword(language: str, key: str) -> str:
    """A keyword as the bot writes it in this language."""
    return VOCABULARIES[language].keywords[key][0] if language in VOCABULARIES else key


def local_name(language: str, name: str) -> str:
    """A place's name as the bot writes it in this language."""
    vocabulary = VOCABULARIES.get(language)
    if vocabulary is None or name not in vocabulary.names:
        return name
    return vocabulary.names[name][0]


def local_text(language: str, notation: str) -> str:
    """A move or an option as a player would type it in this language."""
    if language not in VOCABULARIES:
        return notation
    pattern, local = _replacements(language)
    return pattern.sub(lambda found: local[found.group()], notation)


@cache
def _replacements(language: str) -> tuple[re.Pattern[str], dict[str, str]]:
    vocabulary = VOCABULARIES[language]
    translations = vocabulary.words | vocabulary.names
    local = {plain: others[0] for plain, others in translations.items() if not plain.isdecimal()}
    known = "|".join(map(re.escape, sorted(local, key=len, reverse=True)))
    return re.compile(rf"(?<![\w/])(?:{known})(?!\w)"), local
