"""Orders for a seat's coming decisions in this round, and the moves that they make."""

from dataclasses import dataclass
from functools import partial
from typing import Literal

from engine.cardgame.components import NO_FUEL
from engine.cardgame.fuel import buyable
from engine.cardgame.moves import Buy, Discard, Move, Power
from engine.cardgame.power import runs
from engine.cardgame.reading import read_power
from engine.cardgame.shopping import baskets, for_units, replacement_price
from engine.cardgame.state import Decision, Position, View
from engine.frozen import replace
from engine.notation.words import Words
from engine.plans.orders import Orders, check_budget, follow_auction
from engine.plans.reading import read_orders, read_simultaneous_order
from engine.plants.orders import VERBS, CannotFuelAll, FuelOrder, next_with_plants, read_fuel_order, read_plant_order
from engine.plants.storage import minus
from engine.types import Seat


@dataclass(frozen=True)
class Plan(Orders):
    fuel: FuelOrder | None = None
    """In units, since the cards on sale change before the seat's turn."""
    power: Power | Literal["most", "ask"] | None = None


def read(view: View, seat: Seat, plan: Plan, text: str) -> Plan:
    def take(plan: Plan, verb: str, words: Words) -> Plan:
        match VERBS[verb]:
            case "auction":
                return read_plant_order(view, seat, plan, verb, words)
            case "fuel":
                return replace(plan, fuel=read_fuel_order(view, words))
        return replace(plan, power=read_simultaneous_order(words, Power(), partial(read_power, view, seat)))

    return read_orders(view, seat, plan, text, VERBS, take)


def next_to_plan(position: Position, seat: Seat, plan: Plan) -> str | None:
    if position.is_ahead(seat, "auction"):
        return next_with_plants(position, seat, plan.auction)
    return "fuel" if position.is_ahead(seat, "fuel") and not plan.fuel and buyable(position, seat) else None


def follow(view: View, seat: Seat, plan: Plan, automatic: bool) -> Move | None:
    match view.decision:
        case Decision.AUCTION | Decision.BID:
            return follow_auction(view, seat, plan.auction)
        case Decision.DISCARD if plan.auction.scrap:
            return Discard(plan.auction.scrap)
        case Decision.BUY if plan.fuel:
            return _buy(view, seat, plan.fuel)
        case Decision.POWER if isinstance(plan.power, Power):
            return plan.power
        case Decision.POWER if plan.power == "most":
            return runs(view, seat)[0].move
        case Decision.POWER if plan.power is None and automatic:
            return obvious_power(view, seat)
    return None


def _buy(view: View, seat: Seat, order: FuelOrder) -> Buy:
    if order.basket is not None:
        move = for_units(view, seat, order.basket)
    elif (enough := baskets(view, seat, None).get(tuple(sorted(view.companies[seat].plants)))) is not None:
        move = enough
    else:
        raise CannotFuelAll
    check_budget(view.own_cash(seat), move.price, order.budget)
    return move


def obvious_power(view: View, seat: Seat) -> Power | None:
    """The most income, if there is no choice of gas or oil, and each plant earns more than replacing its fuel.

    Before the final round, fuel may be worth more unburnt, so its owner is asked unless a second run is left.
    """
    catalogue, fuel, best = view.catalogue, view.companies[seat].fuel, runs(view, seat)[0]
    if len(catalogue.mixes(best.move.plants, fuel)) > 1:
        return None
    if view.last_round and not catalogue.mixes(best.move.plants, minus(fuel, best.burnt)):
        return None
    for plant in best.move.plants:
        prices = [replacement_price(view, burns) for burns in catalogue.lacks((plant,), NO_FUEL)]
        if catalogue.plants[plant].output <= min(prices):
            return None
    return best.move
