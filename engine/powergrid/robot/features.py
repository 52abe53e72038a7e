"""The figures by which the hard Power Grid robot judges each seat's prospects. `data/judge.toml` weighs them."""

from itertools import islice

from engine.powergrid.deck import STEP3_CARD
from engine.powergrid.queries.city_prices import cheapest_sites
from engine.powergrid.queries.fuel_prices import replacement_price, stalls
from engine.powergrid.queries.milestones import milestones
from engine.powergrid.queries.plant_runs import fuelled_capacity
from engine.powergrid.robot.plants import mining_worth, running_cost
from engine.powergrid.state import State
from engine.robots.judge import Features
from engine.types import Seat

MOST_CASH = 300
"""More cash than this makes no difference."""
SITES_PRICED = 6
NO_SITE = 60
"""The price put on a city where none is open."""
LAST_PLACE = 12
"""Places in turn order are spread from 0 to this, whatever the number of players."""


def features(state: State) -> list[Features]:
    progress = milestones(state)
    plants = state.catalogue.plants
    table = {
        "round": state.round,
        "step": state.step,
        "leader_short_of_end": progress.cities_to_end,
        "players": len(state.order),
        "largest_plant_on_offer": max((plants[plant].output for plant in state.offer), default=0),
        "cards_above_step3": state.deck.index(STEP3_CARD) if STEP3_CARD in state.deck else 0,
        "end_cities": progress.end,
    }
    return [table | _company_features(state, seat) for seat in range(len(state.order))]


def _company_features(state: State, seat: Seat) -> Features:
    rules, company = state.rules, state.companies[seat]
    catalogue = rules.catalogue
    progress = milestones(state)
    market = stalls(state, seat)
    owned = len(company.cities)
    capacity = state.capacity(seat)
    outputs = sorted((catalogue.plants[plant].output for plant in company.plants), reverse=True)
    outputs += [0] * rules.plant_limit
    prices = [price for _, price in islice(cheapest_sites(state, seat), SITES_PRICED)]
    prices += [NO_SITE] * SITES_PRICED
    mining = round(mining_worth(state, catalogue.mined(company.mines))) if company.mines else 0
    lacks = catalogue.lacks(company.plants, company.fuel)
    return {
        "cash": min(state.cash[seat] + mining, MOST_CASH),
        "cities_short_of_end": progress.end - owned,
        "cities_behind_leader": progress.most_cities - owned,
        "capacity_short_of_end": progress.end - capacity,
        "spare_capacity": max(0, capacity - owned),
        "largest_plant": outputs[0],
        "second_plant": outputs[1],
        "third_plant": outputs[2],
        "plant_to_replace": outputs[rules.plant_limit - 1],
        "running_cost": running_cost(catalogue, market, company.plants),
        "price_of_missing_fuel": min(replacement_price(market, lack) for lack in lacks),
        "worth_of_stored_fuel": replacement_price(market, company.fuel),
        "fuelled_capacity": fuelled_capacity(state, seat),
        "place_in_turn_order": LAST_PLACE * state.order.index(seat) // (len(state.order) - 1),
        "price_of_next_city": prices[0],
        "price_of_three_cities": sum(prices[:3]),
        "price_of_six_cities": sum(prices[:6]),
        "income": rules.income(min(owned, capacity)),
    }
