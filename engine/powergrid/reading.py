"""Reading Power Grid's moves as players type them."""

from collections.abc import Callable
from functools import partial
from itertools import islice, product

from engine.notation.reading import EVERYTHING, LINKS, NOTHING, after_verb, read_bid, read_opening
from engine.notation.words import Words, by_word, numbers, read_number, without
from engine.plants.reading import fuel_words, read_discard, read_fuel, read_running
from engine.plants.running import Power
from engine.position import decision_of
from engine.powergrid.components import FUEL_KEYS
from engine.powergrid.moves import Build, Buy, Move, nothing
from engine.powergrid.queries.fuel_prices import replacement_price, stalls
from engine.powergrid.queries.plant_runs import least_fuel_run
from engine.powergrid.refusals import CityLimit, NotInPlay, WhichCity
from engine.powergrid.ruleset import Rules
from engine.powergrid.state import Decision, Position
from engine.refusals import Malformed, UnknownName
from engine.types import Seat

MOST_READINGS = 8
"""How many meanings of ambiguous city names are offered back."""

_VERBS = by_word(
    {
        Decision.AUCTION: "auction offer open take",
        Decision.BID: "bid raise",
        Decision.DISCARD: "discard scrap demolish",
        Decision.BUY: "buy purchase",
        Decision.BUILD: "build connect",
        Decision.POWER: "power run",
    }
)


def read_move(position: Position, seat: Seat, text: str) -> Move:
    asked = decision_of(position, seat)
    words = after_verb(text, _VERBS, asked)
    return nothing(asked) if words is None else _READERS[asked](position, seat, words)


def _buy(position: Position, seat: Seat, words: Words) -> Move:
    return Buy(read_fuel(FUEL_KEYS, "buy", words))


def is_about_fuel(word: str) -> bool:
    """Whether a word is an amount or a fuel. Single letters are not, because they also end the names of cities."""
    return read_number(word) is not None or (len(word) > 1 and word in fuel_words(FUEL_KEYS))


def _build(position: Position, seat: Seat, words: Words) -> Move:
    return Build(read_cities(position, words))


def read_cities(position: Position, words: Words) -> tuple[str, ...]:
    rules = position.rules
    words = without(words, LINKS | {"in", "to", "at"})
    if not words:
        raise Malformed("build")
    meanings = []
    while words:
        cities, length = _take_city(rules, words)
        meanings.append(cities)
        words = words[length:]
    if len(meanings) > rules.city_limit:
        raise CityLimit(rules.city_limit, len(position.companies[position.turn or 0].cities))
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


def read_power(position: Position, seat: Seat, words: Words) -> Power:
    def best(head: Words) -> tuple[int, ...] | None:
        if not without(head, EVERYTHING | {"cities"}):
            return least_fuel_run(position, seat).move.plants
        if len(head) == 2 and head[1] in ("city", "cities"):
            [cities] = numbers("power", head[:1])
            return least_fuel_run(position, seat, cities).move.plants
        return None

    return read_running(position, seat, words, best, partial(replacement_price, stalls(position)))


_READERS: dict[Decision, Callable[[Position, Seat, Words], Move]] = {
    Decision.AUCTION: read_opening,
    Decision.BID: read_bid,
    Decision.DISCARD: read_discard,
    Decision.BUY: _buy,
    Decision.BUILD: _build,
    Decision.POWER: read_power,
}
