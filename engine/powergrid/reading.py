"""Reading the board game's moves."""

from collections.abc import Callable
from functools import partial
from itertools import islice, product

from engine.notation.reading import EVERYTHING, LINKS, NOTHING, after_verb, read_bid, read_opening
from engine.notation.words import Words, by_word, numbers, read_number, without
from engine.plants.reading import fuel_words, read_discard, read_fuel, read_running
from engine.plants.running import Power
from engine.position import decision_of
from engine.powergrid import power
from engine.powergrid.components import FUEL_KEYS
from engine.powergrid.fuel import replacement_price
from engine.powergrid.moves import Build, Buy, Move, nothing
from engine.powergrid.refusals import CityLimit, NotInPlay, WhichCity
from engine.powergrid.state import Decision, Position
from engine.refusals import Malformed, UnknownName
from engine.types import Seat

MOST_READINGS = 8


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
    """Single letters are left out: they also end the names of cities."""
    return read_number(word) is not None or (len(word) > 1 and word in fuel_words(FUEL_KEYS))


def _build(position: Position, seat: Seat, words: Words) -> Move:
    return Build(read_cities(position, words))


def read_cities(position: Position, words: Words) -> tuple[str, ...]:
    board, in_play = position.setup.board, position.setup.routes
    words = without(words, LINKS | {"in", "to", "at"})
    if not words:
        raise Malformed("build")
    choices = []
    while words:
        if words[0] in NOTHING:  # never the start of Passau
            raise Malformed("build", words[0])
        cities, length = board.city_lexicon.take(words)
        if not cities:
            if not words[0].isalpha():
                raise Malformed("build", words[0])
            near = board.city_lexicon.suggest(words, in_play)
            raise UnknownName("city", words[0], board.city_names[near] if near else None)
        if not (candidates := [city for city in cities if city in in_play]):
            raise NotInPlay(cities[0])
        choices.append(candidates)
        words = words[length:]
    if len(choices) > position.setup.city_limit:
        raise CityLimit(position.setup.city_limit, len(position.companies[position.turn or 0].cities))
    readings = list(islice(product(*choices), MOST_READINGS))
    readings = [it for it in readings if len(set(it)) == len(it)] or readings[:1]
    if len(readings) > 1:
        raise WhichCity(tuple(map(Build, readings)))
    return readings[0]


def read_power(position: Position, seat: Seat, words: Words) -> Power:
    def best(head: Words) -> tuple[int, ...] | None:
        if not without(head, EVERYTHING | {"cities"}):
            return power.least_fuel_run(position, seat).move.plants
        if len(head) == 2 and head[1] in ("city", "cities"):
            return power.least_fuel_run(position, seat, numbers("power", head[:1])[0]).move.plants
        return None

    return read_running(position, seat, words, best, partial(replacement_price, position.fuel_market))


_READERS: dict[Decision, Callable[[Position, Seat, Words], Move]] = {
    Decision.AUCTION: read_opening,
    Decision.BID: read_bid,
    Decision.DISCARD: read_discard,
    Decision.BUY: _buy,
    Decision.BUILD: _build,
    Decision.POWER: read_power,
}
