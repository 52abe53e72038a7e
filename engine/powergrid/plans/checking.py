"""Refusing a Power Grid order that can no longer work. Within a round, prices only rise and cash only falls."""

from engine.plans.orders import check_budget
from engine.plants.orders import FuelOrder, check_plants_to_run, most_cash
from engine.powergrid.fuel import check_room
from engine.powergrid.plans.building import quote_for
from engine.powergrid.plans.orders import BuildOrder, Plan
from engine.powergrid.queries.fuel_prices import fuel_price, stalls
from engine.powergrid.shopping import basket_for
from engine.powergrid.state import Phase, View
from engine.types import Seat


def check(view: View, seat: Seat, plan: Plan, phase: str) -> None:
    if phase == "fuel" and plan.fuel:
        _check_fuel(view, seat, plan.fuel)
    elif phase == "build" and plan.build:
        _check_building(view, seat, plan.build)
    elif phase == "power":
        check_plants_to_run(view, seat, plan.power)


def _check_fuel(view: View, seat: Seat, order: FuelOrder) -> None:
    are_plants_known = not view.is_ahead(seat, "auction")
    if order.basket is None and not are_plants_known:
        return
    basket = basket_for(view, seat, order)
    if are_plants_known:
        check_room(view, seat, basket)
    check_budget(most_cash(view, seat), fuel_price(stalls(view), basket), order.budget)


def _check_building(view: View, seat: Seat, order: BuildOrder) -> None:
    if not order.as_powered and not _may_open_more_slots(view):
        check_budget(most_cash(view, seat), quote_for(view, seat, order).total, order.budget)


def _may_open_more_slots(view: View) -> bool:
    """Whether Step 3 may begin before this round's building. Each sale draws a card, and perhaps a small one's too."""
    if view.phase is not Phase.AUCTION or view.step == 3:
        return False
    small_cards = sum(plant <= view.most_cities for plant in view.unseen)
    return (view.cards_above_step3 or 0) <= len(view.waiting) + small_cards
