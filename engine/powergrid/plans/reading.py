"""Reading what players type after `/plan`."""

from functools import partial

from engine.frozen import replace
from engine.notation.words import Words, by_word, cut, numbers, without
from engine.plans.reading import NO_ORDER, read_budget, read_orders, read_simultaneous_order
from engine.plants.orders import VERBS, read_fuel_order, read_plant_order
from engine.plants.running import Power
from engine.powergrid import reading
from engine.powergrid.plans import orders
from engine.powergrid.plans.orders import BuildOrder, Plan
from engine.powergrid.refusals import AlreadyThere
from engine.powergrid.state import View
from engine.refusals import Malformed
from engine.types import Seat

_STEPS = VERBS | by_word({"build": "build building"})


def read(view: View, seat: Seat, plan: Plan, text: str) -> Plan:
    def take(plan: Plan, verb: str, words: Words) -> Plan:
        match _STEPS[verb]:
            case "auction":
                return read_plant_order(view, seat, plan, verb, words)
            case "fuel":
                return replace(plan, fuel=read_fuel_order(view, words))
            case "build":
                return replace(plan, build=_build(view, seat, words))
        return replace(plan, power=read_simultaneous_order(words, Power(), partial(reading.read_power, view, seat)))

    return read_orders(view, seat, plan, text, _STEPS, take)


def _build(view: View, seat: Seat, words: Words) -> BuildOrder:
    words, budget = read_budget("plan build", words)
    if words in NO_ORDER:
        return BuildOrder()
    if "cheapest" in words or any(word.isdecimal() for word in words):
        counts = numbers(
            "plan build", without(words, frozenset({"cheapest", "city", "cities", "most", "or", "fewer"}))
        ) or [1]
        if len(counts) > 1:
            raise Malformed("plan build")
        if not view.companies[seat].cities:
            raise orders.NeedsFirstCity
        count = min(counts[0], view.setup.city_limit)
        return BuildOrder(cheapest=count, or_fewer="most" in words or "fewer" in words, budget=budget)
    wishes: list[tuple[str, ...]] = []
    rest: Words | None = words
    while rest is not None:
        named, rest = cut(rest, frozenset({"or", "else"}))
        first, *others = reading.read_cities(view, named)
        wishes[-1:] = [(*wishes[-1], first)] if wishes else [(first,)]
        wishes += [(city,) for city in others]
    if owned := [city for wish in wishes for city in wish if city in view.companies[seat].cities]:
        raise AlreadyThere(owned[0])
    return BuildOrder(tuple(wishes), budget=budget)
