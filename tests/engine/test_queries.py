"""The queries that answer what a Power Grid position means."""

import pytest

from engine.plants.running import Power
from engine.powergrid.components import Fuel
from engine.powergrid.queries.city_prices import Quote, cheapest_quote, cheapest_sites, quote, sites
from engine.powergrid.queries.city_slots import next_slot_prices, slots
from engine.powergrid.queries.fuel_prices import fuel_price, replacement_price, stalls
from engine.powergrid.queries.milestones import milestones
from engine.powergrid.queries.plant_lots import Lot, lots
from engine.powergrid.queries.plant_runs import Run, checked_run, least_fuel_run, most_powered, runs, runs_by_income
from engine.powergrid.refusals import SoldOut
from tests.support.positions import ANN, BOB, owns, position, robot_game, stock


def test_the_four_lowest_plants_are_lots_and_in_step_3_all_are():
    assert lots(position("auction"), ANN) == [Lot(20, 20), Lot(21, 21), Lot(22, 22), Lot(23, 23)]
    assert len(lots(position("auction", step=3, market=(20, 21, 22, 23, 24, 25)), ANN)) == 6


def test_a_stall_holds_the_dearest_spaces():
    market = stalls(position("fuel", fuel_market=stock(coal=4, uranium=2)))
    assert market[Fuel.COAL].prices == (7, 8, 8, 8)
    assert market[Fuel.OIL].prices == ()
    assert fuel_price(market, stock(coal=2, uranium=1)) == 7 + 8 + 14


def test_fuel_that_is_not_on_sale_has_no_price_but_is_dear_to_replace():
    market = stalls(position("fuel", fuel_market=stock(coal=1)))
    with pytest.raises(SoldOut):
        fuel_price(market, stock(coal=2))
    assert replacement_price(market, stock(coal=2)) == 8 + 10


@pytest.mark.parametrize(("step", "free", "next_price"), [(1, (), None), (2, (15,), 15), (3, (15, 20), 15)])
def test_each_step_opens_one_more_slot(step, free, next_price):
    essen = slots(position("build", owns(3), owns(4, cities=["Essen"]), step=step), "essen")
    assert essen.holders == (BOB,)
    assert essen.free_prices == free
    assert essen.next_price == next_price


def test_slots_sites_and_quotes_agree_all_through_a_game():
    _, states = robot_game()
    for state in states[::10]:
        assert next_slot_prices(state) == tuple(slots(state, city).next_price for city in state.rules.cities)
        prices = sites(state, ANN)
        assert prices == {city: quote(state, ANN, (city,)).total for city in prices}
        assert list(prices.values()) == sorted(prices.values())
        cheapest = dict(cheapest_sites(state, ANN))
        assert dict(quote(state, ANN, tuple(cheapest)).items) == cheapest


def test_sites_leave_out_own_chosen_and_full_cities():
    state = position("build", owns(3, cities=["Essen"]), owns(4, cities=["Duisburg"]))
    assert not {"essen", "duisburg", "munster"} & sites(state, ANN, chosen=("munster",)).keys()


def test_a_quote_keeps_the_order_given_and_the_cheapest_quote_finds_the_best():
    state = position("build", owns(3, cities=["Essen"]))
    assert quote(state, ANN, ("koln", "dusseldorf")) == Quote(("koln", "dusseldorf"), (16, 12))
    assert cheapest_quote(state, ANN, ("koln", "dusseldorf")) == Quote(("dusseldorf", "koln"), (12, 14))


def test_runs_are_the_legal_ways_to_power():
    state = position("power", owns(5, 13, cities=1, coal=2, oil=1))
    assert len(runs(state, ANN)) == 6  # plant 5 idle or on either of two mixes, each with and without plant 13
    assert all(checked_run(state, ANN, run.move) == run for run in runs(state, ANN))
    assert most_powered(state, ANN) == 1
    assert least_fuel_run(state, ANN) == Run(Power((13,)), stock(), cities=1, income=22)
    assert runs_by_income(state, ANN)[0] == least_fuel_run(state, ANN)


def test_step_2_is_a_milestone_only_while_it_can_still_start():
    assert milestones(position("build")).step2 == 7
    assert milestones(position("build", owns(3, cities=7))).is_step2_reached
    assert milestones(position("build", step=2)).step2 is None
    assert milestones(position("build", first_game=True)).step2 is None


def test_only_the_first_to_reach_the_count_ends_the_game():
    before = milestones(position("build", owns(3, cities=15), step=2))
    assert before.cities_to_end == 2
    assert before.would_end_game(17)
    assert not before.would_end_game(16)
    assert not milestones(position("build", owns(3, cities=17), step=2)).would_end_game(18)
