"""Power Grid's fuel, building and powering."""

from itertools import permutations
from random import Random

import pytest

from engine import refusals as common
from engine.plants.refusals import NotEnoughFuel, NotOwned, RunsOnce, WrongMix
from engine.plants.running import Power
from engine.powergrid import refusals
from engine.powergrid.board import board, region_sets
from engine.powergrid.moves import Build, Buy
from engine.powergrid.queries.city_prices import quote, sites
from tests.support.positions import ANN, BASE_MAPS, GAME, owns, play, position, stock

WEST = ("north_west", "west", "south_west")


def test_the_cheapest_tokens_go_first():
    state = play(position("fuel", owns(8, 11)), "buy 4 coal 2 uranium")
    assert state.cash[ANN] == 100 - (1 + 1 + 1 + 2) - (14 + 16)
    assert state.fuel_market == stock(20, 18, 6, 0)


@pytest.mark.parametrize(
    ("state", "move", "refusal"),
    [
        (position("fuel", owns(4, coal=1)), "buy 4 coal", refusals.NoRoom),
        (position("fuel", owns(4)), "buy 1 oil", refusals.NoRoom),
        (position("fuel", owns(5)), "buy 3 coal 2 oil", refusals.NoSharedRoom),
        (position("fuel", owns(11, 17)), "buy 3 uranium", refusals.SoldOut),
        (position("fuel", owns(11), cash=13), "buy 1 uranium", common.CannotAfford),
        (position("build", owns(3), owns(4, cities=["Essen"])), "build Essen", refusals.CityFull),
        (position("build", owns(3, cities=["Essen"]), step=2), "build Essen", refusals.AlreadyThere),
        (position("build", step=2), "build Essen, Essen", refusals.NamedTwice),
        (position("build", regions=WEST), "build Berlin", refusals.NotInPlay),
        (position("build", cash=25), "build Essen, Münster", refusals.CannotAffordCities),
        (position("build", owns(3, cities=22)), "build Passau", refusals.CityLimit),
        (position("build", owns(3, cities=6), first_game=True), "build Essen, Duisburg", refusals.CityLimit),
        (position("power", owns(4, coal=1)), "power 4", NotEnoughFuel),
        (position("power", owns(4, coal=4)), "power 4 4", RunsOnce),
        (position("power", owns(4, coal=4)), "power 10", NotOwned),
        (position("power", owns(5, coal=4)), "power 5 using 3 coal", WrongMix),
        (position("power", owns(5, 6, garbage=2)), "power 5 using 2 garbage", WrongMix),
        (position("power", owns(4, 5, coal=2, oil=2)), "power 4 5 using 2 coal", NotEnoughFuel),
    ],
)
def test_illegal_moves_are_refused(state, move, refusal):
    with pytest.raises(refusal):
        play(state, move)


def test_a_route_stays_within_the_regions_in_play():
    apart = position("build", owns(3, cities=["Fulda"]), regions=("north_west", "east", "south"))
    assert sites(apart, ANN)["hannover"] == 10 + 13 + 19
    assert sites(position("build", owns(3, cities=["Fulda"])), ANN)["hannover"] == 10 + 8 + 15


def test_a_late_first_city_may_take_a_second_slot():
    assert play(position("build", owns(3), owns(4, cities=["Essen"]), step=2), "build Essen").cash[ANN] == 85


def test_a_record_builds_in_its_own_order_and_chat_in_the_cheapest():
    random = Random(1)
    for network in ([], ["Kassel"], ["Kiel", "Passau"]) * 5:
        state = position("build", owns(3, cities=network))
        cities = tuple(random.sample(list(sites(state, ANN)), 5))
        cheapest = min(quote(state, ANN, order).total for order in permutations(cities))
        assert quote(state, ANN, GAME.cheapen(state, ANN, Build(cities)).cities).total == cheapest
    state = position("build", owns(3, cities=["Essen"]))
    assert play(state, "build Köln, Düsseldorf").cash[ANN] == 100 - 16 - 12


def test_a_hybrid_may_burn_fuel_that_is_stored_elsewhere():
    state = play(position("power", owns(3, 5, cities=1, coal=4, oil=2)), "power 5 using 2 oil")
    assert state.companies[ANN].fuel == stock(coal=4)


def test_income_stops_growing_at_twenty_cities():
    state = position("power", owns(36, 38, 46, cities=21, coal=6, garbage=3), players=2, cash=0, fuel_market=stock())
    assert play(state, "power all").cash[ANN] == 150


@pytest.mark.parametrize(
    ("state", "forced"),
    [
        (position("fuel", owns(13)), Buy()),
        (position("fuel", owns(4, coal=4)), Buy()),
        (position("fuel", owns(11), cash=13), Buy()),
        (position("fuel", owns(11), cash=14), None),
        (position("build", cash=9), Build()),
        (position("build", cash=10), None),
        (position("power", owns(4, cities=1, coal=1)), Power()),
        (position("power", owns(4, cities=1, coal=2)), None),
    ],
)
def test_a_move_is_forced_only_when_there_is_no_other(state, forced):
    assert GAME.forced_move(state) == ((ANN, forced) if forced else None)


def test_the_maps_match_their_sources():
    figures = {
        it: (len(board(it).cities), len(board(it).connections), sum(link.cost for link in board(it).connections))
        for it in BASE_MAPS
    }
    assert figures == {"germany": (42, 83, 992), "usa": (42, 87, 907)}
    assert {it: [len(region_sets(it, size)) for size in (3, 4, 5)] for it in BASE_MAPS} == {
        "germany": [13, 12, 6],
        "usa": [12, 12, 6],
    }
