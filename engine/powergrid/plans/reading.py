"""Reading what Power Grid players type after `/plan`."""

from functools import partial
from itertools import chain

from engine.frozen import replace
from engine.notation.words import Words, by_word
from engine.plans.reading import read_orders, read_simultaneous_order
from engine.plants.orders import PHASE_BY_VERB, read_fuel_order, read_plant_order
from engine.plants.running import Power
from engine.powergrid import reading
from engine.powergrid.city_names import without_prices
from engine.powergrid.plans.building import read_build_order
from engine.powergrid.plans.orders import BuildOrder, Plan
from engine.powergrid.refusals import AlreadyThere
from engine.powergrid.state import View
from engine.types import Seat

_PHASE_OF_VERB = PHASE_BY_VERB | by_word({"build": "build building connect"})


def read(view: View, seat: Seat, plan: Plan, text: str) -> Plan:
    def take(plan: Plan, verb: str, words: Words) -> Plan:
        match _PHASE_OF_VERB[verb]:
            case "auction":
                return read_plant_order(view, seat, plan, verb, words)
            case "fuel":
                return replace(plan, fuel=read_fuel_order(view, "plan buy", words))
            case "build":
                return replace(plan, build=_build(view, seat, words))
        if "net" in words:
            return replace(plan, power="net")
        return replace(plan, power=read_simultaneous_order(words, Power(), partial(reading.read_power, view, seat)))

    return read_orders(view, seat, plan, without_prices(view.rules, text), _PHASE_OF_VERB, take)


def _build(view: View, seat: Seat, words: Words) -> BuildOrder:
    order = read_build_order(view, seat, "plan build", words)
    for city in chain(*order.wishes):
        if city in view.companies[seat].cities:
            raise AlreadyThere(city)
    return order
