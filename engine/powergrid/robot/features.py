"""The figures by which the hard Power Grid robot judges each seat's prospects. `data/judge.toml` weighs them."""

from bisect import bisect_right
from itertools import accumulate, islice

from engine.plants.storage import FuelCounts, beyond, plus
from engine.powergrid.components import FUELS, NO_FUEL
from engine.powergrid.deck import STEP3_CARD
from engine.powergrid.queries.city_prices import cheapest_sites
from engine.powergrid.queries.fuel_prices import replacement_price, stalls
from engine.powergrid.queries.milestones import milestones
from engine.powergrid.queries.plant_runs import fuelled_capacity
from engine.powergrid.robot.plants import mining_worth, running_cost
from engine.powergrid.stalls import Stalls
from engine.powergrid.state import State
from engine.robots.judge import Features, place_in_turn_order
from engine.types import Seat

MOST_CASH = 300
"""More cash than this makes no difference."""
SITES_PRICED = 7
NO_SITE = 60
"""The price put on a city where none is open."""
ROUTES_PRICED = 10
LASTING_OUTPUT = 5
"""A plant that powers so many cities is seldom replaced."""
BIDDING_MARGIN = 3
"""A plant is expected to cost this much more than its lowest bid."""
MOST_SHORTAGE = 6
COMPARED = ("cash", "capacity", "powered_in_reach", "powered_with_new_plant", "lasting_capacity")
"""These are also given as the seat's lead over the rival that has the most."""


def features(state: State) -> list[Features]:
    seats = range(len(state.order))
    burnt = [_burnt(state, seat) for seat in seats]
    companies = [_company_features(state, seat) | _fuel_features(state, seat, burnt) for seat in seats]
    table = _table_features(state) | {"nearest_to_ending": min(it["short_of_end_in_reach"] for it in companies)}
    return [table | company | _leads(company, companies) for company in companies]


def _table_features(state: State) -> Features:
    progress = milestones(state)
    third, second, largest = sorted([0, 0, 0, *map(state.output_of, state.offer)])[-3:]
    return {
        "round": state.round,
        "step": state.step,
        "leader_short_of_end": progress.cities_to_end,
        "leader_short_of_step2": 0 if progress.step2 is None else progress.step2 - progress.most_cities,
        "players": len(state.order),
        "plant_limit": state.plant_limit,
        "largest_plant_on_offer": largest,
        "next_plants_on_offer": second + third,
        "next_plants_to_come": sum(map(state.output_of, state.future[:2])),
        "cards_above_step3": state.deck.index(STEP3_CARD) if STEP3_CARD in state.deck else 0,
        "end_cities": progress.end,
    }


def _leads(own: Features, companies: list[Features]) -> Features:
    return {f"lead_in_{name}": own[name] - max(it[name] for it in companies if it is not own) for name in COMPARED}


def _company_features(state: State, seat: Seat) -> Features:
    rules, company, cash = state.rules, state.companies[seat], state.cash[seat]
    catalogue = rules.catalogue
    progress = milestones(state)
    market = stalls(state, seat)
    owned = len(company.cities)
    capacity = state.capacity(seat)
    outputs = sorted((catalogue.plants[plant].output for plant in company.plants), reverse=True)
    outputs += [0] * rules.plant_limit
    prices = [price for _, price in islice(cheapest_sites(state, seat), SITES_PRICED)]
    totals = list(accumulate(prices + [NO_SITE] * (SITES_PRICED - len(prices))))
    routes = sorted(rules.route_costs(rules, company.cities).values())[owned : owned + ROUTES_PRICED]
    mining = round(mining_worth(state, catalogue.mined(company.mines))) if company.mines else 0
    fuel_price = min(replacement_price(market, lack) for lack in catalogue.lacks(company.plants, company.fuel))

    def cities_for(money: int) -> int:
        return owned + bisect_right(totals, money)

    in_reach = cities_for(cash - fuel_price)
    powered = min(capacity, in_reach)
    powered_with_plant = powered
    replaced = outputs[rules.plant_limit - 1]
    best_gain = 0
    for plant in state.affordable(seat):
        gain = catalogue.plants[plant].output - replaced
        left = cash - fuel_price - state.lowest_bid(plant) - BIDDING_MARGIN
        powered_with_plant = max(powered_with_plant, min(capacity + gain, cities_for(left)))
        best_gain = max(best_gain, gain)
    return {
        "cash": min(cash + mining, MOST_CASH),
        "mining": mining,
        "cities_short_of_end": progress.end - owned,
        "cities_behind_leader": progress.most_cities - owned,
        "capacity_short_of_end": progress.end - capacity,
        "capacity": capacity,
        "spare_capacity": max(0, capacity - owned),
        "lasting_capacity": sum(output for output in outputs if output >= LASTING_OUTPUT),
        "largest_plant": outputs[0],
        "second_plant": outputs[1],
        "third_plant": outputs[2],
        "plant_to_replace": replaced,
        "best_gain_on_offer": best_gain,
        "running_cost": running_cost(catalogue, market, company.plants),
        "price_of_missing_fuel": fuel_price,
        "worth_of_stored_fuel": replacement_price(market, company.fuel),
        "fuelled_capacity": fuelled_capacity(state, seat),
        "place_in_turn_order": place_in_turn_order(state, seat),
        "price_of_next_city": totals[0],
        "price_of_three_cities": totals[2],
        "price_of_six_cities": totals[5],
        "routes_to_nearest_cities": sum(min(route, NO_SITE) for route in routes),
        "income": rules.income(min(owned, capacity)),
        "short_of_end_in_reach": progress.end - in_reach,
        "powered_in_reach": powered,
        "powered_with_new_plant": powered_with_plant,
    }


def _fuel_features(state: State, seat: Seat, burnt: list[FuelCounts]) -> Features:
    """How much the seat has to fear from those who buy before it, now and in the rounds to come."""
    catalogue, company = state.catalogue, state.companies[seat]
    market = stalls(state, seat)
    needed = room = NO_FUEL
    for rival in state.order[state.order.index(seat) + 1 :]:
        held = state.companies[rival].fuel
        storage = catalogue.storage(state.companies[rival].plants)
        needed = plus(needed, beyond(burnt[rival], held))
        room = plus(room, tuple([max(0, storage.room(held, fuel)) for fuel in FUELS]))
    refill = state.rules.refill(state.step)
    shortage = [min(MOST_SHORTAGE, sum(each[fuel] for each in burnt) - refill[fuel]) for fuel in FUELS]
    after_rivals = tuple(stall.after_selling(needed[stall.fuel]) for stall in market)
    lacks = catalogue.lacks(company.plants, company.fuel)
    return {
        "price_of_missing_fuel_after_rivals": min(replacement_price(after_rivals, lack) for lack in lacks),
        "capacity_lost_after_rivals": _capacity_lost(state, seat, market, needed),
        "capacity_lost_if_drained": _capacity_lost(state, seat, market, room),
        "fuel_of_each_rival": sum(sum(it.fuel) for it in state.companies if it is not company) // (len(burnt) - 1),
        "shortage_of_fuel_burnt": sum(burnt[seat][fuel] * shortage[fuel] for fuel in FUELS),
        "shortage_of_fuel_stored": sum(company.fuel[fuel] * shortage[fuel] for fuel in FUELS),
    }


def _burnt(state: State, seat: Seat) -> FuelCounts:
    """What the seat's plants burn in a round, with the hybrids on half of each fuel."""
    named, mixed = state.catalogue.consumption(state.companies[seat].plants)
    return plus(named, state.catalogue.mix(mixed // 2, mixed - mixed // 2))


def _capacity_lost(state: State, seat: Seat, market: Stalls, taken: FuelCounts) -> int:
    """The capacity for which no fuel would be left, once this much is taken from the market."""
    company = state.companies[seat]
    named, mixed = state.catalogue.consumption(company.plants)
    left = [max(0, len(stall.prices) - taken[stall.fuel]) for stall in market]
    useful = tuple([min(company.fuel[fuel] + left[fuel], named[fuel] + mixed) for fuel in FUELS])
    return state.capacity(seat) - state.catalogue.most_output(company.plants, useful)
