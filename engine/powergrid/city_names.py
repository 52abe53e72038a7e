"""Reading the names of Power Grid's cities."""

import re
from itertools import islice, product

from engine.notation.reading import LINKS, NOTHING
from engine.notation.words import Words, split_words, word_set
from engine.plans.reading import FILLERS
from engine.powergrid.moves import Build
from engine.powergrid.refusals import CityLimit, NotInPlay, WhichCity
from engine.powergrid.ruleset import Rules
from engine.powergrid.state import Position
from engine.refusals import Malformed, UnknownName
from engine.types import Seat

MOST_READINGS = 8
"""How many meanings of ambiguous city names are offered back."""
JUMP = word_set("jump")

_MOST_WORDS_IN_A_NAME = 12
"""In Chinese, each character is a word."""
_BETWEEN_NAMES = FILLERS | LINKS | word_set("in to at")
_PRICE = re.compile(r"[(（]\d+[)）]")


def without_prices(rules: Rules, text: str) -> str:
    """The text without the prices that the bot writes after cities, as in `Bremen (10)`."""

    def unless_after_city(price: re.Match[str]) -> str:
        words = split_words(text[: price.start()])
        endings = (" ".join(words[start:]) for start in range(len(words))[-_MOST_WORDS_IN_A_NAME:])
        return " " if any(map(rules.board.city_lexicon.find, endings)) else price.group()

    return _PRICE.sub(unless_after_city, text)


def with_names_joined(rules: Rules, words: Words) -> Words:
    """The words with each whole name of a city as one, so that no part of it is read as a number or a keyword."""
    lexicon = rules.board.city_lexicon
    joined = []
    while words:
        _, length = lexicon.take(words)
        is_name = lexicon.find(" ".join(words[:length])) or not words[0].isascii()  # or the start of a Chinese one
        if length < 2 or not is_name:
            length = 1
        joined.append("".join(words[:length]))
        words = words[length:]
    return joined


def read_cities(position: Position, seat: Seat, words: Words) -> tuple[str, ...]:
    rules = position.rules
    meanings = []
    while words:
        if words[0] in _BETWEEN_NAMES:  # only there, since some names hold an "on"
            words = words[1:]
            continue
        cities, length = _take_city(rules, words)
        meanings.append(cities)
        words = words[length:]
    if not meanings:
        raise Malformed("build")
    if len(meanings) > rules.city_limit:
        raise CityLimit(rules.city_limit, len(position.companies[seat].cities))
    readings = list(islice(product(*meanings), MOST_READINGS))
    without_repeats = [reading for reading in readings if len(set(reading)) == len(reading)]
    if len(without_repeats) > 1:
        raise WhichCity(tuple(map(Build, without_repeats)))
    return without_repeats[0] if without_repeats else readings[0]


def _take_city(rules: Rules, words: Words) -> tuple[list[str], int]:
    """The cities in play that the first words could name, and how many words that takes."""
    board = rules.board
    if words[0] in NOTHING:  # "pass" must not be read as the start of Passau
        raise Malformed("build", words[0])
    cities, length = board.city_lexicon.take(words)
    if not cities:
        if not words[0].isalpha():
            raise Malformed("build", words[0])
        near = board.city_lexicon.suggest(words, rules.cities)
        raise UnknownName("city", words[0], board.city_names[near] if near else None)
    in_play = [city for city in cities if city in rules.cities]
    if not in_play:
        raise NotInPlay(cities[0])
    return in_play, length
