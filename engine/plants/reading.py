"""Reading fuel, and the moves that scrap and run plants, in Power Grid and its Card Game."""

from collections.abc import Callable
from functools import cache

from engine.notation.reading import LINKS, read_lots
from engine.notation.words import Words, by_word, cut, nearest_word, numbers, read_number, without, word_set
from engine.plants.auction import Discard
from engine.plants.position import PlantPosition
from engine.plants.running import Power, check_plants, with_cheapest_mix
from engine.plants.storage import FuelCounts
from engine.refusals import Malformed, UnknownName
from engine.types import Seat

PLANT = LINKS | word_set("plant plants number nr")
TOKENS = LINKS | word_set("x of token tokens unit units more")
_BURNING = word_set("using use with on burning burn")
_DROPPING = word_set("drop dropping lose losing dump return")
_FUEL_WORDS = {
    "coal": "c coal coals",
    "oil": "o oil oils",
    "garbage": "g garb garbage garbages trash waste rubbish",
    "gas": "g gas",
    "uranium": "u ur uran uranium uraniums nuke nukes nuclear",
}


@cache
def fuel_words(fuels: tuple[str, ...]) -> dict[str, int]:
    """Each word for one of these fuels, with that fuel's index."""
    return by_word({index: _FUEL_WORDS[fuel] for index, fuel in enumerate(fuels)})


def read_fuel(fuels: tuple[str, ...], verb: str, words: Words) -> FuelCounts:
    stock = [0] * len(fuels)
    for amount, fuel in read_amounts(fuels, verb, words):
        stock[fuel] += amount
    return tuple(stock)


def read_amounts(fuels: tuple[str, ...], verb: str, words: Words) -> list[tuple[int, int]]:
    """Pairs of an amount and a fuel, typed either way round."""
    items = [_amount_or_fuel(fuels, verb, word) for word in without(words, TOKENS)]
    if not items or len(items) % 2:
        raise Malformed(verb)
    pairs = []
    for pair in zip(items[::2], items[1::2], strict=True):
        match pair:
            case (int(amount), str(fuel)) | (str(fuel), int(amount)):
                pairs.append((amount, fuels.index(fuel)))
            case _:
                raise Malformed(verb)
    return pairs


def _amount_or_fuel(fuels: tuple[str, ...], verb: str, word: str) -> int | str:
    known = fuel_words(fuels)
    if (fuel := known.get(word.strip("x"))) is not None:
        return fuels[fuel]
    if word in ("a", "an"):
        return 1
    if word == "no":
        return 0
    if word.isalpha() and read_number(word) is None:
        near = nearest_word(word, known)
        raise UnknownName("fuel", word, fuels[known[near]] if near else None)
    return numbers(verb, [word])[0]


def read_discard(position: PlantPosition, seat: Seat, words: Words) -> Discard:
    named, lost = cut(words, _DROPPING)
    older = position.older_plants(seat)
    plants = read_lots(position, "discard", without(named, PLANT), older)
    if len(plants) != 1:
        raise Malformed("discard")
    return Discard(plants[0], None if lost is None else read_fuel(position.catalogue.fuels, "discard", lost))


def read_running(
    position: PlantPosition,
    seat: Seat,
    words: Words,
    best: Callable[[Words], tuple[int, ...] | None],
    price: Callable[[FuelCounts], float],
) -> Power:
    """Reads the plants to run, and what their hybrids burn.

    `best` gives the plants for words that ask for the best choice, and `price` is that of replacing fuel.
    """
    catalogue, company = position.catalogue, position.companies[seat]
    known = fuel_words(catalogue.fuels)
    head, burning = cut(words, _BURNING)
    if not head and burning and not any(word in known for word in burning):  # "power with 8 and 10"
        head, burning = burning, None
    head = without(head, PLANT)
    plants = best(head)
    if plants is None:
        plants = tuple(sorted(read_lots(position, "power", head, company.plants)))
    if burning is None:
        return with_cheapest_mix(catalogue, company, plants, price)
    check_plants(company, plants)
    named, mixed = catalogue.consumption(plants)
    if len(burning) == 1 and burning[0] in known:  # "power 21 on oil"
        amount = mixed or sum(named) or 1
        burning = [str(amount), *burning]
    mix = read_fuel(catalogue.fuels, "power", burning)
    if not mixed and mix == named:  # "power 10 using 2 coal" says only what the plant burns anyway
        return Power(plants)
    return Power(plants, mix)
