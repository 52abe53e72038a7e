"""The Card Game's plans: orders for a seat's coming decisions in this round, and the moves that they make."""

from dataclasses import dataclass
from functools import partial
from typing import Literal

from engine.cardgame.components import NO_FUEL
from engine.cardgame.fuel import buyable
from engine.cardgame.moves import Buy, Discard, Move, Power
from engine.cardgame.power import best_run
from engine.cardgame.reading import read_power, read_purchase_order, spell_at
from engine.cardgame.shopping import check_room, for_every_plant, for_units, for_what_pays, replacement_price
from engine.cardgame.state import Decision, Position, View
from engine.frozen import replace
from engine.notation.words import Words
from engine.plans.orders import AuctionOrder, Orders, check_budget, follow_auction
from engine.plans.reading import read_orders, read_simultaneous_order
from engine.plants.orders import (
    PHASE_BY_VERB,
    FuelOrder,
    check_plants_to_run,
    follow_scrap,
    next_to_plan_in_auction,
    plants_that_add_most,
    read_plant_order,
    too_small_to_suggest,
)
from engine.plants.storage import minus
from engine.types import Seat

INCOME_AN_ELEKTRO = 2
"""A suggested limit is 1 above the lowest bid for so much income that the plant adds."""


@dataclass(frozen=True)
class Plan(Orders):
    fuel: FuelOrder | None = None
    """Fuel is ordered in units, since the cards on sale change before the seat's turn."""
    power: Power | Literal["most", "ask"] | None = None

    def too_small(self, view: View, seat: Seat) -> int:
        return too_small_to_suggest(view, seat)


USUAL = Plan(
    round=0, auction=AuctionOrder(scrap="weakest"), fuel=FuelOrder(None, as_needed=True, spare_price=1), power="most"
)


def read(view: View, seat: Seat, plan: Plan, text: str) -> Plan:
    def take(plan: Plan, verb: str, words: Words) -> Plan:
        match PHASE_BY_VERB[verb]:
            case "auction":
                return read_plant_order(view, seat, plan, verb, words)
            case "fuel":
                return replace(plan, fuel=read_purchase_order(view, words))
        power = read_simultaneous_order(words, Power(), partial(read_power, view, seat))
        return replace(plan, power=power)

    return read_orders(view, seat, plan, spell_at(text), PHASE_BY_VERB, take)


def next_to_plan(position: Position, seat: Seat, plan: Plan) -> str | None:
    if position.is_ahead(seat, "auction"):
        return next_to_plan_in_auction(position, seat, plan.auction)
    if position.is_ahead(seat, "fuel") and not plan.fuel and buyable(position, seat):
        return "fuel"
    return None


def follow(view: View, seat: Seat, plan: Plan, automatic: bool) -> Move | None:
    match view.decision:
        case Decision.AUCTION | Decision.BID:
            return follow_auction(view, seat, plan.auction)
        case Decision.DISCARD:
            scrap = follow_scrap(view, seat, plan.auction, partial(replacement_price, view))
            return Discard(scrap.plant, scrap.drop) if scrap else None
        case Decision.BUY if plan.fuel:
            return _buy(view, seat, plan.fuel)
        case Decision.POWER if isinstance(plan.power, Power):
            return plan.power
        case Decision.POWER if plan.power == "most":
            return best_run(view, seat).move
        case Decision.POWER if plan.power is None and automatic:
            return _obvious_power(view, seat)
    return None


def suggest(view: View, seat: Seat) -> dict[int, int]:
    return plants_that_add_most(view, seat, partial(replacement_price, view), lambda gain: gain // INCOME_AN_ELEKTRO)


def check(view: View, seat: Seat, plan: Plan, phase: str) -> None:
    """Cheap cards may come on sale before the seat's turn, so until then only its room for fuel is certain."""
    if phase == "power":
        check_plants_to_run(view, seat, plan.power)
    elif phase == "fuel" and plan.fuel and plan.fuel.basket and not view.is_ahead(seat, "auction"):
        check_room(view, seat, plan.fuel.basket)


def _buy(view: View, seat: Seat, order: FuelOrder) -> Buy:
    if order.as_needed:
        return for_what_pays(view, seat, order)
    move = for_every_plant(view, seat) if order.basket is None else for_units(view, seat, order.basket)
    check_budget(view.own_cash(seat), move.price, order.budget)
    return move


def _obvious_power(view: View, seat: Seat) -> Power | None:
    """The run with the most income, if it leaves no choice of gas or oil and each plant earns more than its fuel costs.

    Just before the final round, fuel may be worth more unburnt, so its owner is asked unless a second run is left.
    """
    catalogue, stock = view.catalogue, view.companies[seat].fuel
    best = best_run(view, seat)
    if len(catalogue.mixes(best.move.plants, stock)) > 1:
        return None
    if view.last_round and not catalogue.mixes(best.move.plants, minus(stock, best.burnt)):
        return None
    for plant in best.move.plants:
        prices = [replacement_price(view, burns) for burns in catalogue.lacks((plant,), NO_FUEL)]
        if catalogue.plants[plant].output <= min(prices):
            return None
    return best.move
