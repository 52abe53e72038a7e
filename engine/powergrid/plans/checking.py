"""Refusing a Power Grid order that can no longer work. Within a round, prices only rise and cash only falls."""

from engine.plans.orders import check_budget
from engine.plants.orders import FuelOrder, check_plants_to_run, most_cash
from engine.plants.running import Power
from engine.powergrid.fuel import check_room
from engine.powergrid.plans.building import quote_for
from engine.powergrid.plans.fuel import rest_of
from engine.powergrid.plans.orders import BuildOrder, Plan
from engine.powergrid.queries.fuel_prices import basket_price, stalls
from engine.powergrid.queries.plant_runs import checked_run
from engine.powergrid.refusals import DutyToPower
from engine.powergrid.shopping import basket_for
from engine.powergrid.state import Phase, View
from engine.types import Seat

FURTHER_DRAWS = 4
"""About how many more cards special rules may draw in one auction."""


def check(view: View, seat: Seat, plan: Plan, phase: str) -> None:
    if phase == "fuel" and plan.fuel:
        _check_fuel(view, seat, plan.fuel)
    elif phase == "build" and plan.build:
        _check_building(view, seat, plan.build)
    elif phase == "power":
        check_plants_to_run(view, seat, plan.power)
        if plan.power == Power() and view.rules.must_power_most:
            raise DutyToPower
        if isinstance(plan.power, Power) and not view.is_ahead(seat, "build"):
            checked_run(view, seat, plan.power)


def _check_fuel(view: View, seat: Seat, order: FuelOrder) -> None:
    if _may_begin_a_step(view) and any(stall.held_back for stall in stalls(view)):
        return
    are_plants_known = not view.is_ahead(seat, "auction")
    if order.basket is None and not are_plants_known:
        return
    order = rest_of(view, seat, order)
    basket = basket_for(view, seat, order)
    if are_plants_known:
        check_room(view, seat, basket)
    check_budget(most_cash(view, seat), basket_price(view, seat, basket, order.market), order.budget)


def _check_building(view: View, seat: Seat, order: BuildOrder) -> None:
    if not order.as_powered and not _may_begin_a_step(view):
        check_budget(most_cash(view, seat), quote_for(view, seat, order).total, order.budget)


def _may_begin_a_step(view: View) -> bool:
    """Whether the Step 3 card may come up in this auction. Each sale draws a card, and perhaps a small one's too."""
    if view.phase is not Phase.AUCTION or view.step == 3:
        return False
    further = FURTHER_DRAWS if view.rules.special else 0
    small_cards = sum(plant <= view.most_cities for plant in view.unseen)
    return (view.cards_above_step3 or 0) <= len(view.waiting) + small_cards + further
