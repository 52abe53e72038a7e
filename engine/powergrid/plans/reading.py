"""Reading what Power Grid players type after `/plan`."""

from functools import partial
from itertools import chain

from engine.frozen import replace
from engine.notation.words import Words, by_word, cut, numbers, without, word_set
from engine.plans.reading import WORDS_FOR_NOTHING, read_budget, read_orders, read_simultaneous_order
from engine.plants.orders import PHASE_BY_VERB, read_fuel_order, read_plant_order
from engine.plants.running import Power
from engine.powergrid import reading
from engine.powergrid.plans import orders
from engine.powergrid.plans.orders import BuildOrder, Plan
from engine.powergrid.refusals import AlreadyThere
from engine.powergrid.state import View
from engine.refusals import Malformed
from engine.types import Seat

_PHASE_OF_VERB = PHASE_BY_VERB | by_word({"build": "build building"})
_AROUND_COUNT = word_set("cheapest city cities most or fewer")
_BEFORE_FALLBACK = word_set("or else")


def read(view: View, seat: Seat, plan: Plan, text: str) -> Plan:
    def take(plan: Plan, verb: str, words: Words) -> Plan:
        match _PHASE_OF_VERB[verb]:
            case "auction":
                return read_plant_order(view, seat, plan, verb, words)
            case "fuel":
                return replace(plan, fuel=read_fuel_order(view, words))
            case "build":
                return replace(plan, build=_build(view, seat, words))
        return replace(plan, power=read_simultaneous_order(words, Power(), partial(reading.read_power, view, seat)))

    return read_orders(view, seat, plan, text, _PHASE_OF_VERB, take)


def _build(view: View, seat: Seat, words: Words) -> BuildOrder:
    words, budget = read_budget("plan build", words)
    if words in WORDS_FOR_NOTHING:
        return BuildOrder()
    if "cheapest" in words or any(word.isdecimal() for word in words):
        or_fewer = "most" in words or "fewer" in words
        return BuildOrder(cheapest=_read_count(view, seat, words), or_fewer=or_fewer, budget=budget)
    wishes = _read_wishes(view, words)
    for city in chain(*wishes):
        if city in view.companies[seat].cities:
            raise AlreadyThere(city)
    return BuildOrder(wishes, budget=budget)


def _read_count(view: View, seat: Seat, words: Words) -> int:
    """How many cities an order such as `at most 3 cheapest` asks for."""
    counts = numbers("plan build", without(words, _AROUND_COUNT)) or [1]
    if len(counts) > 1:
        raise Malformed("plan build")
    if not view.companies[seat].cities:
        raise orders.NeedsFirstCity
    return min(counts[0], view.rules.city_limit)


def _read_wishes(view: View, words: Words) -> tuple[tuple[str, ...], ...]:
    """`Essen or Kassel, Münster` is two wishes: the city after an `or` is a fallback for the city before it."""
    named, rest = cut(words, _BEFORE_FALLBACK)
    wishes: list[tuple[str, ...]] = [(city,) for city in reading.read_cities(view, named)]
    while rest is not None:
        named, rest = cut(rest, _BEFORE_FALLBACK)
        fallback, *others = reading.read_cities(view, named)
        wishes[-1] += (fallback,)
        wishes += [(city,) for city in others]
    return tuple(wishes)
