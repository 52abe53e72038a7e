"""Turning a Power Grid plan into the move at hand."""

from functools import partial

from engine.frozen import dropped
from engine.plans.orders import AuctionOrder, check_budget, follow_auction
from engine.plants.orders import follow_scrap, plants_that_add_most
from engine.plants.running import Power
from engine.plants.storage import plus
from engine.powergrid.mistakes import likely_mistake
from engine.powergrid.moves import Buy, Move
from engine.powergrid.plans import orders
from engine.powergrid.plans.building import quote_for
from engine.powergrid.plans.fuel import next_purchase
from engine.powergrid.plans.orders import BuildOrder, Plan
from engine.powergrid.plans.outlook import another_scrap_powers_more, has_capacity_to_spare, least_gain, might_end_game
from engine.powergrid.queries.fuel_prices import replacement_price, stalls
from engine.powergrid.queries.plant_runs import Run, best_net_run, causes_blackout, least_fuel_run, runs
from engine.powergrid.state import Decision, View
from engine.types import Seat

PREMIUM_A_CITY = 2
"""A suggested limit is so much above the lowest bid, for each city of capacity that the plant adds."""


def follow(view: View, seat: Seat, plan: Plan, automatic: bool) -> Move | None:
    match view.decision:
        case Decision.AUCTION | Decision.BID:
            return follow_auction(view, seat, plan.auction)
        case Decision.DISCARD:
            return _scrap(view, seat, plan.auction)
        case Decision.BUY if plan.fuel:
            return next_purchase(view, seat, plan.fuel)
        case Decision.BUILD if plan.build:
            return _build(view, seat, plan.build)
        case Decision.POWER if isinstance(plan.power, Power):
            return plan.power
        case Decision.POWER if plan.power == "most":
            return least_fuel_run(view, seat).move
        case Decision.POWER if plan.power == "net":
            return best_net_run(view, seat).move
        case Decision.POWER if plan.power is None and automatic:
            return _obvious_power(view, seat)
    return None


def _scrap(view: View, seat: Seat, order: AuctionOrder) -> Move | None:
    """The player is asked if the weakest plant could run where a larger one could not."""
    move = follow_scrap(view, seat, order, partial(replacement_price, stalls(view)))
    if move and order.scrap == "weakest" and another_scrap_powers_more(view, seat, move):
        return None
    return move


def _build(view: View, seat: Seat, order: BuildOrder) -> Move | None:
    """An intent leaves the first city, a blackout and the end of the game to the player."""
    if order.as_powered and (not view.companies[seat].cities or might_end_game(view, seat)):
        return None
    bill = quote_for(view, seat, order)
    if order.as_powered and causes_blackout(view, seat, bill.cities):
        return None
    check_budget(view.own_cash(seat), bill.total, order.budget)
    move = bill.move
    if likely_mistake(view, seat, move):
        raise orders.WouldLose
    return move


def merged(earlier: Move, later: Move) -> Move | None:
    """Tokens that are bought one by one make one basket."""
    if isinstance(earlier, Buy) and isinstance(later, Buy):
        return Buy(plus(earlier.fuel, later.fuel))
    return None


def suggest(view: View, seat: Seat) -> dict[int, int]:
    """No plant is filled in for a company that has capacity to spare."""
    if has_capacity_to_spare(view, seat):
        return {}
    price = partial(replacement_price, stalls(view))
    return plants_that_add_most(view, seat, price, lambda gain: PREMIUM_A_CITY * gain, least_gain(view, seat))


def _obvious_power(view: View, seat: Seat) -> Power | None:
    """The run with the most income, if it has no choice of coal or oil and each of its plants pays for its fuel."""
    market = stalls(view)
    best = min(
        runs(view, seat), key=lambda run: (-run.income, replacement_price(market, run.burnt), len(run.move.plants))
    )
    if len(view.catalogue.mixes(best.move.plants, view.companies[seat].fuel)) > 1:
        return None
    if view.rules.must_power_most:
        return best.move
    return best.move if all(_pays_for_its_fuel(view, seat, best, plant) for plant in best.move.plants) else None


def _pays_for_its_fuel(view: View, seat: Seat, run: Run, plant: int) -> bool:
    """Whether this plant adds more to the run's income than it costs to replace what it burns."""
    catalogue, company = view.catalogue, view.companies[seat]
    powered_by_others = min(len(company.cities), catalogue.output(dropped(run.move.plants, plant)))
    earns = view.rules.income(run.cities) - view.rules.income(powered_by_others)
    named, mixed = catalogue.consumption((plant,))
    mix = catalogue.mixes((plant,), run.move.mix if mixed else company.fuel)[0]
    return earns > replacement_price(stalls(view), plus(named, mix))
