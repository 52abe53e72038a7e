"""Turning a plan into the move at hand."""

from itertools import islice, product

from engine.plans.orders import check_budget, follow_auction
from engine.plants.auction import Discard
from engine.plants.orders import CannotFuelAll, FuelOrder
from engine.plants.running import Power
from engine.plants.storage import plus
from engine.powergrid import power
from engine.powergrid.building import building_prices, cheapest_order, cheapest_sites
from engine.powergrid.components import CATALOGUE, capacity, consumption, income
from engine.powergrid.fuel import fuel_price, replacement_price
from engine.powergrid.mistakes import likely_mistake
from engine.powergrid.moves import Build, Buy, Move
from engine.powergrid.plans import orders
from engine.powergrid.plans.orders import BuildOrder, Plan
from engine.powergrid.shopping import baskets
from engine.powergrid.state import Decision, View
from engine.refusals import Illegal
from engine.types import Seat

COMBINATIONS = 256
"""Of fallbacks, tried in order of preference."""


def follow(view: View, seat: Seat, plan: Plan, automatic: bool) -> Move | None:
    match view.decision:
        case Decision.AUCTION | Decision.BID:
            return follow_auction(view, seat, plan.auction)
        case Decision.DISCARD if plan.auction.scrap:
            return Discard(plan.auction.scrap)
        case Decision.BUY if plan.fuel:
            return _buy(view, seat, plan.fuel)
        case Decision.BUILD if plan.build:
            return _build(view, seat, plan.build)
        case Decision.POWER if isinstance(plan.power, Power):
            return plan.power
        case Decision.POWER if plan.power == "most":
            return power.least_fuel_run(view, seat).move
        case Decision.POWER if plan.power is None and automatic:
            return obvious_power(view, seat)
    return None


def _buy(view: View, seat: Seat, order: FuelOrder) -> Move:
    basket = order.basket or baskets(view, seat, None).get(tuple(sorted(view.companies[seat].plants)))
    if basket is None:
        raise CannotFuelAll
    check_budget(view.own_cash(seat), fuel_price(view.fuel_market, basket), order.budget)
    return Buy(basket)


def _build(view: View, seat: Seat, order: BuildOrder) -> Move:
    """The first choice that fits. If none does, the first one's fault is the reason."""
    faults = []
    for cities in _choices(view, seat, order):
        try:
            move = Build(cheapest_order(view, seat, cities))
            check_budget(view.own_cash(seat), sum(building_prices(view, seat, move.cities)), order.budget)
        except Illegal as fault:
            faults.append(fault)
        else:
            if likely_mistake(view, seat, move):
                raise orders.WouldLose
            return move
    raise faults[0]


def _choices(view: View, seat: Seat, order: BuildOrder) -> list[tuple[str, ...]]:
    if not order.cheapest:
        return list(islice(product(*order.wishes), COMBINATIONS))
    if not view.companies[seat].cities:
        raise orders.NeedsFirstCity
    cities = tuple(city for city, _ in islice(cheapest_sites(view, seat), order.cheapest))
    if order.or_fewer:
        return [cities[:count] for count in range(len(cities), -1, -1)]
    if len(cities) < order.cheapest:
        raise orders.TooFewCities(order.cheapest, len(cities))
    return [cities]


def obvious_power(view: View, seat: Seat) -> Power | None:
    """The most income, if there is no choice of coal or oil, and each plant earns more than replacing its fuel."""
    company, market = view.companies[seat], view.fuel_market
    run = min(
        power.runs(company), key=lambda it: (-it.income, replacement_price(market, it.burnt), len(it.move.plants))
    )
    if len(CATALOGUE.mixes(run.move.plants, company.fuel)) > 1:
        return None
    for plant in run.move.plants:
        others = tuple(other for other in run.move.plants if other != plant)
        earns = run.income - income(min(len(company.cities), capacity(others)))
        named, mixed = consumption((plant,))
        burns = next(plus(named, mix) for mix in CATALOGUE.mixes((plant,), run.move.mix if mixed else company.fuel))
        if earns <= replacement_price(market, burns):
            return None
    return run.move
