"""Reading a move as a human moderator would. Chat and records share this reader."""

import re
from collections.abc import Callable
from itertools import islice, product
from typing import TypeAlias

from engine import words as lexis
from engine.game import Seat
from engine.powergrid import power
from engine.powergrid.components import FUEL_KEYS, FUELS, Fuel, appetite
from engine.powergrid.moves import Auction, Bid, Build, Buy, Discard, Move, Power, nothing
from engine.powergrid.refusals import CityLimit, NotInPlay, WhichCity
from engine.powergrid.rules import decision_of
from engine.powergrid.state import Decision, Position
from engine.refusals import Malformed, UnknownName, UnknownVerb, WrongDecision
from engine.storage import Stock

Words: TypeAlias = list[str]

MOST_READINGS = 8


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_VERBS = {
    word: decision
    for decision, words in {
        Decision.AUCTION: "auction offer open take",
        Decision.BID: "bid raise",
        Decision.DISCARD: "discard scrap demolish",
        Decision.BUY: "buy purchase",
        Decision.BUILD: "build connect",
        Decision.POWER: "power run",
    }.items()
    for word in words.split()
}
_FUELS = {
    word: fuel
    for fuel, words in {
        Fuel.COAL: "c coal coals",
        Fuel.OIL: "o oil oils",
        Fuel.GARBAGE: "g garb garbage garbages trash waste rubbish",
        Fuel.URANIUM: "u ur uran uranium uraniums nuke nukes nuclear",
    }.items()
    for word in words.split()
}
_PASS = _set("pass skip fold")
_NOTHING = _PASS | _set("nothing none no")
_EVERYTHING = _set("all everything max best")
_MANNERS = _set("i please pls plz thanks thx")
_LINKS = _set("and then also plus + the my")
_PLANT = _LINKS | _set("plant plants number nr")
_MONEY = _set("elektro elektros electro electros e")
_TOKENS = _LINKS | _set("x of token tokens unit units more")
_BURNING = _set("using use with on burning burn")
_DROPPING = _set("drop dropping lose losing dump return")
_UNCLEAR = re.compile(r"\d\s*[/&]\s*\d|\w\s+[^\w\s.!]+\s*$")
"""Signs that the words alone would hide: `auction 20/21`, `power ❌`."""
_BOT_NAME = re.compile(r"^(\s*/\w+)@\w+")


def read_move(position: Position, seat: Seat, text: str) -> Move:
    asked = decision_of(position, seat)
    words = lexis.split(_BOT_NAME.sub(r"\1", text) if "@" in text else text)
    verb, *rest = without(words, _MANNERS) or [""]
    if verb in _PASS:
        if rest := without(rest, _NOTHING):
            raise Malformed("pass", rest[0])
        return nothing(asked)
    if verb not in _VERBS:
        raise UnknownVerb(verb)
    if _VERBS[verb] is not asked:
        raise WrongDecision(asked)
    if rest and _VERBS.get(rest[0]) is asked:  # Discord's box invites "/buy buy 3 coal"
        del rest[0]
    if _UNCLEAR.search(text) and (asked is Decision.AUCTION or not rest):
        raise Malformed(asked)
    if _means_nothing(rest, asked):
        return nothing(asked)
    return _READERS[asked](position, seat, rest)


def _means_nothing(words: Words, asked: Decision) -> bool:
    match words:
        case [amount] | [amount, "cities" | "city" | "fuel" | "plant" | "plants"]:
            # A bid of 0 is a bid that is too low, not a pass.
            return amount in _NOTHING or (lexis.number(amount) == 0 and asked not in (Decision.AUCTION, Decision.BID))
    return False


def _auction(position: Position, seat: Seat, words: Words) -> Move:
    match numbers(
        "auction",
        without(words, _PLANT - {"+", "and", "plus", "also", "then"} | _MONEY | {"at", "for", "bid", "starting"}),
    ):
        case [plant]:
            return Auction(plant, plant)
        case [plant, bid]:
            return Auction(plant, bid)
    raise Malformed("auction")


def _bid(position: Position, seat: Seat, words: Words) -> Move:
    assert position.ring
    words = without(words, _MONEY | {"to", "plant"})
    if words[-2:-1] in (["on"], ["for"]) and words[-1] == str(position.ring.lot) and len(words) > 2:
        del words[-2:]
    match words:
        case ["+" | "by" | "plus", step] | [step, "more"]:
            return Bid(position.ring.bid + numbers("bid", [step])[0])
        case ["min" | "minimum"]:
            return Bid(position.ring.bid + 1)
        case [amount]:
            return Bid(numbers("bid", [amount])[0])
    raise Malformed("bid")


def _discard(position: Position, seat: Seat, words: Words) -> Move:
    plants, dropped = cut(words, _DROPPING)
    match numbers("discard", without(plants, _PLANT)):
        case [plant]:
            return Discard(plant, None if dropped is None else read_fuel("discard", dropped))
    raise Malformed("discard")


def _buy(position: Position, seat: Seat, words: Words) -> Move:
    return Buy(read_fuel("buy", words))


def is_about_fuel(word: str) -> bool:
    """Single letters are left out: they also end the names of cities."""
    return lexis.number(word) is not None or (len(word) > 1 and word in _FUELS)


def read_fuel(verb: str, words: Words) -> Stock:
    """Pairs of an amount and a fuel, either way round."""
    items = [_amount_or_fuel(verb, word) for word in without(words, _TOKENS)]
    if not items or len(items) % 2:
        raise Malformed(verb)
    stock = [0] * len(FUELS)
    for pair in zip(items[::2], items[1::2], strict=True):
        amount, fuel = pair if isinstance(pair[1], Fuel) else pair[::-1]
        if isinstance(amount, Fuel) or not isinstance(fuel, Fuel):
            raise Malformed(verb)
        stock[fuel] += amount
    return tuple(stock)


def _amount_or_fuel(verb: str, word: str) -> int | Fuel:
    if (fuel := _FUELS.get(word.strip("x"))) is not None:
        return fuel
    if word in ("a", "an", "no"):
        return int(word != "no")
    if word.isalpha() and lexis.number(word) is None:
        near = lexis.nearest(word, _FUELS)
        raise UnknownName("fuel", word, FUEL_KEYS[_FUELS[near]] if near else None)
    return numbers(verb, [word])[0]


def _build(position: Position, seat: Seat, words: Words) -> Move:
    return Build(read_cities(position, words))


def read_cities(position: Position, words: Words) -> tuple[str, ...]:
    board, in_play = position.setup.board, position.setup.routes
    words = without(words, _LINKS | {"in", "to", "at"})
    if not words:
        raise Malformed("build")
    choices = []
    while words:
        if words[0] in _PASS | _NOTHING:  # never the start of Passau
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
    head, burning = cut(words, _BURNING)
    if not head and burning and not any(word in _FUELS for word in burning):  # "power with 8 and 10"
        head, burning = burning, None
    head = without(head, _PLANT)
    if not without(head, _EVERYTHING | {"cities"}):
        plants = power.thriftiest(position, seat).move.plants
    elif len(head) == 2 and head[1] in ("city", "cities"):
        plants = power.thriftiest(position, seat, numbers("power", head[:1])[0]).move.plants
    else:
        plants = tuple(sorted(numbers("power", head)))
    if burning is None:
        return power.with_sensible_mix(position, seat, plants)
    power.check_plants(position.companies[seat], plants)
    named, mixed = appetite(plants)
    if len(burning) == 1 and burning[0] in _FUELS:
        burning = [str(mixed or sum(named) or 1), *burning]
    mix = read_fuel("power", burning)
    return Power(plants) if not mixed and mix == named else Power(plants, mix)


_READERS: dict[Decision, Callable[[Position, Seat, Words], Move]] = {
    Decision.AUCTION: _auction,
    Decision.BID: _bid,
    Decision.DISCARD: _discard,
    Decision.BUY: _buy,
    Decision.BUILD: _build,
    Decision.POWER: read_power,
}


def without(words: Words, fillers: frozenset[str]) -> Words:
    return [word for word in words if word not in fillers]


def cut(words: Words, markers: frozenset[str]) -> tuple[Words, Words | None]:
    """The words before the first marker, and those after it if there is one."""
    for index, word in enumerate(words):
        if word in markers:
            return words[:index], words[index + 1 :]
    return words, None


def numbers(verb: str, words: Words) -> list[int]:
    numbers = []
    for word in words:
        if (number := lexis.number(word)) is None:
            raise Malformed(verb, word)
        numbers.append(number)
    return numbers
