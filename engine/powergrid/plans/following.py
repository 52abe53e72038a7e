"""Turning a Power Grid plan into the move at hand."""

from itertools import islice, product

from engine.frozen import dropped
from engine.plans.orders import check_budget, follow_auction
from engine.plants.auction import Discard
from engine.plants.orders import CannotFuelAll, FuelOrder
from engine.plants.running import Power
from engine.plants.storage import plus
from engine.powergrid.mistakes import likely_mistake
from engine.powergrid.moves import Build, Buy, Move
from engine.powergrid.plans import orders
from engine.powergrid.plans.orders import BuildOrder, Plan
from engine.powergrid.queries.city_prices import cheapest_quote, cheapest_sites
from engine.powergrid.queries.fuel_prices import fuel_price, replacement_price, stalls
from engine.powergrid.queries.plant_runs import Run, least_fuel_run, runs
from engine.powergrid.shopping import for_all_plants
from engine.powergrid.state import Decision, View
from engine.refusals import Illegal
from engine.types import Seat

MOST_COMBINATIONS = 256
"""How many combinations of fallbacks are tried, in order of preference."""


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
            return least_fuel_run(view, seat).move
        case Decision.POWER if plan.power is None and automatic:
            return obvious_power(view, seat)
    return None


def _buy(view: View, seat: Seat, order: FuelOrder) -> Move:
    basket = order.basket
    if not basket:
        purchase = for_all_plants(view, seat)
        if purchase is None:
            raise CannotFuelAll
        basket = purchase.basket
    check_budget(view.own_cash(seat), fuel_price(stalls(view), basket), order.budget)
    return Buy(basket)


def _build(view: View, seat: Seat, order: BuildOrder) -> Move:
    """The first choice of cities that fits. If none does, the first one's refusal is raised."""
    refusals = []
    for cities in _choices(view, seat, order):
        try:
            bill = cheapest_quote(view, seat, cities)
            check_budget(view.own_cash(seat), bill.total, order.budget)
        except Illegal as refusal:
            refusals.append(refusal)
        else:
            move = Build(bill.cities)
            if likely_mistake(view, seat, move):
                raise orders.WouldLose
            return move
    raise refusals[0]


def _choices(view: View, seat: Seat, order: BuildOrder) -> list[tuple[str, ...]]:
    if not order.cheapest:
        return list(islice(product(*order.wishes), MOST_COMBINATIONS))
    if not view.companies[seat].cities:
        raise orders.NeedsFirstCity
    cities = tuple(city for city, _ in islice(cheapest_sites(view, seat), order.cheapest))
    if order.or_fewer:
        return [cities[:count] for count in range(len(cities), -1, -1)]
    if len(cities) < order.cheapest:
        raise orders.TooFewCities(order.cheapest, len(cities))
    return [cities]


def obvious_power(view: View, seat: Seat) -> Power | None:
    """The run with the most income, if it has no choice of coal or oil and each of its plants pays for its fuel."""
    market = stalls(view)
    best = min(
        runs(view, seat), key=lambda run: (-run.income, replacement_price(market, run.burnt), len(run.move.plants))
    )
    if len(view.catalogue.mixes(best.move.plants, view.companies[seat].fuel)) > 1:
        return None
    return best.move if all(_pays_for_its_fuel(view, seat, best, plant) for plant in best.move.plants) else None


def _pays_for_its_fuel(view: View, seat: Seat, run: Run, plant: int) -> bool:
    """Whether this plant adds more to the run's income than it costs to replace what it burns."""
    catalogue, company = view.catalogue, view.companies[seat]
    powered_by_others = min(len(company.cities), catalogue.output(dropped(run.move.plants, plant)))
    earns = run.income - view.rules.income(powered_by_others)
    named, mixed = catalogue.consumption((plant,))
    mix = catalogue.mixes((plant,), run.move.mix if mixed else company.fuel)[0]
    return earns > replacement_price(stalls(view), plus(named, mix))
