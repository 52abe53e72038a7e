"""The Power Grid rulebooks' own examples."""

from engine.powergrid.components import FUELS
from engine.powergrid.queries.city_prices import quote
from engine.powergrid.queries.fuel_prices import stalls
from engine.powergrid.rounds import turn_order
from tests.support.positions import ANN, BOB, CY, DEE, owns, play, position, stock


def ruhr(step):
    return position("build", owns(3, cities=["Essen", "Münster"]), owns(4, cities=["Düsseldorf", "Köln"]), step=step)


def price(state, seat, *cities):
    return quote(state, seat, cities).total


def test_a_city_costs_its_slot_and_a_route_that_may_cross_a_full_city():
    assert [price(ruhr(1), ANN, city) for city in ("duisburg", "dortmund", "aachen")] == [10, 12, 21]
    assert price(ruhr(1), BOB, "duisburg") == 12


def test_second_slots_open_in_step_2_and_connections_are_paid_every_time():
    assert price(ruhr(2), ANN, "dusseldorf") == 17
    assert price(ruhr(2), ANN, "koln") == 21
    assert price(ruhr(2), ANN, "dusseldorf", "koln") == 36


def test_capacity_beyond_ones_cities_burns_fuel_but_earns_nothing():
    state = play(position("power", owns(7, 10, 15, cities=6, coal=8, oil=6), cash=0), "power 7 10 15")
    assert state.companies[ANN].fuel == stock(coal=4, oil=3)
    assert state.cash[ANN] == 73


def test_the_refill_stops_where_the_supply_does():
    companies = [owns(10, coal=4), owns(4, 15, coal=6), owns(3, oil=2), owns(6, garbage=1), owns(13)]
    state = position("power", *companies, round=1, fuel_market=stock(14, 16, 5, 2))
    state = play(state, "power 10", "power 4", "power 3", "power 6", "power 13")
    assert [stall.prices[0] for stall in stalls(state)] == [3, 2, 6, 10]


def test_order_goes_by_cities_and_then_by_the_highest_plant():
    state = position("auction", owns(30, cities=4), owns(15, 3, cities=5), owns(4, 17, cities=5), owns(5, cities=6))
    assert turn_order(state) == (DEE, CY, BOB, ANN)


def test_a_plant_no_higher_than_a_city_count_leaves_the_market_but_owned_ones_stay():
    state = position("build", owns(3, 4, 5, cities=5), owns(11), owns(12), market=(6, 7, 8, 9, 10, 13, 14, 15))
    state = play(state, "build Kiel")
    assert state.market == (7, 8, 9, 10, 13, 14, 15, 40)
    assert state.companies[ANN].plants == (3, 4, 5)


def test_plants_store_twice_what_they_burn():
    def room(plant, held=(0, 0, 0, 0)):
        storage = position("fuel").catalogue.storage((plant,))
        return tuple(storage.room(held, fuel) for fuel in FUELS)

    assert room(14) == stock(garbage=4)
    assert room(3) == stock(oil=4)
    assert room(5) == stock(coal=4, oil=4)
    assert room(5, stock(coal=3)) == stock(coal=1, oil=1)
    assert room(13) == stock()
