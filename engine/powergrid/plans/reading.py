"""Reading what Power Grid players type after `/plan`."""

from functools import partial
from itertools import chain

from engine.frozen import replace
from engine.notation.words import Words, by_word, split_words
from engine.plans.budgets import read_budget, spell_max
from engine.plans.reading import read_orders, read_simultaneous_order, split_secret
from engine.plants.orders import PHASE_BY_VERB, FuelOrder, read_plant_order
from engine.plants.running import Power
from engine.powergrid import reading
from engine.powergrid.city_names import without_prices
from engine.powergrid.moves import Buy, write_move
from engine.powergrid.plans.building import read_build_order
from engine.powergrid.plans.fuel import for_whole_phase, next_purchase, read_order
from engine.powergrid.plans.orders import BuildOrder, Plan
from engine.powergrid.refusals import AlreadyThere
from engine.powergrid.state import Decision, View
from engine.types import Seat

_PHASE_OF_VERB = PHASE_BY_VERB | by_word({"build": "build building connect"})


def read(view: View, seat: Seat, plan: Plan, text: str) -> Plan:
    def take(plan: Plan, verb: str, words: Words) -> Plan:
        match _PHASE_OF_VERB[verb]:
            case "auction":
                return read_plant_order(view, seat, plan, verb, words)
            case "fuel":
                return replace(plan, fuel=for_whole_phase(view, seat, read_order(view, "plan buy", words)))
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


def split_order(view: View, seat: Seat, plan: Plan, text: str) -> tuple[Plan, str]:
    """The plan with the order that a typed move carries, and the move that is left.

    Where a turn is for one token, a larger basket is such an order, and so is `buy 1 coal only`. It is bought token by
    token, and then its owner buys no more.
    """
    if not view.rules.buys_one_token or view.decision is not Decision.BUY or view.turn != seat:
        return split_secret(view, seat, plan, text)
    move = reading.read_move(view, seat, text)
    assert isinstance(move, Buy)
    if sum(move.fuel) <= 1 and "only" not in split_words(text):
        return plan, text
    _, budget = read_budget("buy", split_words(spell_max(text)))
    order = for_whole_phase(view, seat, FuelOrder(move.fuel, budget))
    return replace(plan, fuel=order), write_move(view, next_purchase(view, seat, order))
