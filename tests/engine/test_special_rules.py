"""The maps' special rules, and above all what they refuse."""

from dataclasses import replace

import pytest

from engine.bidding import Pass
from engine.plants.running import Power
from engine.powergrid import events, refusals
from engine.powergrid.board import MAPS, region_sets
from engine.powergrid.edition import EDITIONS
from engine.powergrid.queries.city_prices import jumps, sites
from engine.powergrid.queries.fuel_prices import stalls
from engine.powergrid.special_rules.step2_when_full import Step2WhenFull
from engine.powergrid.state import Setup
from tests.support.positions import (
    ANN,
    BOB,
    CARD,
    CY,
    GAME,
    NAMES,
    bid_to_answer,
    news,
    owns,
    play,
    position,
    read,
    stock,
)

EVERYONE_PASSES = ("pass", "pass", "pass")


def spent(state, move):
    return state.cash[state.turn] - play(state, move).cash[state.turn]


def refused(state, move):
    with pytest.raises(refusals.Illegal) as raised:
        play(state, move)
    return type(raised.value)


@pytest.mark.parametrize(
    ("map_id", "banned", "allowed"),
    [
        ("central_europe", "Wien", "Praha"),
        ("spain_portugal", "Lisboa", "Madrid"),
        ("northern_europe", "Oslo", "Helsinki"),
        ("uk_ireland", "Dublin", "Belfast"),
    ],
)
def test_a_uranium_plant_takes_a_city_outside_the_ban(map_id, banned, allowed):
    assert refused(position("auction", owns(3, cities=[banned]), map=map_id), "auction 23") is refusals.UraniumBanned
    assert play(position("auction", owns(3, cities=[banned, allowed]), map=map_id), "auction 23").bidding


def test_a_barred_bidder_can_only_pass():
    state = bid_to_answer(23, 23, map="central_europe")
    assert refused(state, "bid 24") is refusals.UraniumBanned
    assert GAME.forced_move(state) == (ANN, Pass())


def test_the_ban_goes_by_the_regional_version_of_a_plant_and_spares_fusion():
    state = position("auction", map="northern_europe", market=(10, 39, 50))
    assert state.affordable(ANN) == [39, 50]


def test_wien_takes_one_off_each_garbage_down_to_one():
    state = position("fuel", owns(14, 19, cities=["Wien"]), map="central_europe", fuel_market=stock(garbage=22))
    assert spent(state, "buy 5 garbage") == 1 + 1 + 1 + 1 + 2
    assert stalls(state, BOB)[2].prices[:5] == (1, 2, 2, 2, 3)


def test_a_closed_city_opens_with_step_2_and_again_with_step_3():
    def basel(step, *rivals):
        return position("build", owns(3), *rivals, map="baden_wuerttemberg", step=step)

    assert refused(basel(1), "build Basel") is refusals.CityClosed
    assert spent(basel(2), "build Basel") == 15
    assert refused(basel(2, owns(4, cities=["Basel"])), "build Basel") is refusals.CityFull
    assert spent(basel(3, owns(4, cities=["Basel"])), "build Basel") == 20
    assert refused(basel(3, owns(4, cities=["Basel"]), owns(5, cities=["Basel"])), "build Basel") is refusals.CityFull


def test_two_plants_leave_after_an_auction_without_a_sale_and_then_the_order_is_set():
    state = play(position("auction", map="baden_wuerttemberg"), *EVERYONE_PASSES)
    assert state.market[0] == 22
    assert state.order == (CY, BOB, ANN)


def test_a_purchase_is_from_one_market():
    state = position("fuel", owns(21, 23), map="korea")
    assert spent(state, "buy 3 coal from south") == 1 + 2 + 3
    assert spent(state, "buy 3 coal from north") == 1 + 1 + 2
    assert GAME.write_move(state, GAME.cheapen(state, ANN, read(state, "buy 3 coal"))) == "buy 3 coal from north"
    assert play(state, "buy 3 coal from north").fuel_market == state.fuel_market
    assert refused(state, "buy 1 coal from north 1 oil from south") is refusals.OneMarket
    assert refused(state, "buy 1 coal 1 uranium from north") is refusals.NotSold
    assert refused(state, "buy 1 coal from east") is refusals.WhichMarket
    assert play(state, "buy 1 coal from north").turn != ANN


def test_the_north_is_refilled_first_from_the_shared_supply():
    state = position("power", owns(36, 42, coal=10), map="korea", fuel_market=stock(coal=6))
    state = state.with_markers(second_market=stock(coal=5))
    assert [refill[0] for refill in state.rules.refills(state)] == [1, 2]


def test_india_sells_one_token_a_turn_and_nothing_above_its_limit():
    state = position("fuel", owns(4, 17), owns(8), map="india", fuel_market=stock(coal=14, uranium=3))
    assert refused(state, "buy 2 coal") is refusals.OneToken
    assert refused(state, "buy 1 uranium") is refusals.AboveLimit
    after = play(state, "buy 1 coal")
    assert after.waiting == (BOB, CY, ANN)
    assert refused(after, "buy 1 coal") is refusals.AboveLimit
    assert spent(replace(after, step=2), "buy 1 coal") == 4
    assert spent(replace(state, step=3), "buy 1 uranium") == 6
    assert play(after, *EVERYONE_PASSES).phase == "build"


def test_india_must_power_all_that_it_can():
    state = position("power", owns(10, 13, cities=2, coal=2), map="india")
    assert refused(state, "power 13") is refusals.MustPowerMost
    assert refused(state, "power nothing") is refusals.MustPowerMost
    assert GAME.least_move(state) == Power((10,))
    assert spent(state, "power 10 13") == -33


def test_indias_garbage_plants_burn_one_more_and_store_no_more():
    state = position("fuel", owns(14, garbage=4), map="india")
    assert refused(state, "buy 1 garbage") is refusals.NoRoom
    assert play(position("power", owns(14, cities=2, garbage=4), map="india"), "power 14").companies[ANN].fuel == stock(
        garbage=1
    )


@pytest.mark.parametrize(("built", "income"), [(6, 22), (7, 22 - 3 * 7), (8, 0)])
def test_a_blackout_takes_three_a_city_once_more_than_two_houses_a_player_are_built(built, income):
    state = position("power", owns(13, cities=built), map="india", round=1)
    assert spent(state, "power 13") == -income


def test_round_1_in_japan_has_two_start_cities_and_uses_up_the_second_network():
    state = position("build", map="japan", round=1)
    assert refused(state, "build Nagoya") is refusals.NoStartCity
    assert refused(state, "build Tokyo, Chiba") is refusals.NoStartCity
    assert refused(state, "build Tokyo, Osaka, Kobe") is refusals.TwoHousesOnly
    assert spent(state, "build Tokyo, Fukuoka") == 20
    assert jumps(replace(play(state, "build Tokyo, Yokohama"), round=2), ANN) == {}


def test_a_second_network_is_a_choice_that_comes_once():
    state = position("build", owns(3, cities=["Tokyo"]), map="japan", cash=200)
    assert spent(state, "build jump to Sapporo") == 10
    assert spent(state, "build Sapporo") > 50
    assert jumps(play(state, "build Yokohama"), ANN)
    assert refused(state, "build jump to Nagoya") is refusals.CannotJump
    assert refused(state.with_markers(second_networks=(ANN,)), "build jump to Osaka") is refusals.CannotJump
    assert refused(position("build", map="japan"), "build Nagoya") is refusals.NoStartCity
    assert refused(state, "build jump to Osaka, jump to Sapporo") is refusals.OneJump


def test_a_space_abroad_takes_one_house_for_its_route_alone():
    state = position("build", owns(3, cities=["Bloemfontein"]), map="south_africa", step=3)
    assert spent(state, "build Lesotho") == state.rules.routes["bloemfontein"]["lesotho"]
    assert refused(position("build", map="south_africa"), "build Lesotho") is refusals.ForeignStart
    taken = position("build", owns(3, cities=["Bloemfontein"]), owns(4, cities=["Lesotho"]), map="south_africa", step=3)
    assert refused(taken, "build Lesotho") is refusals.CityFull


def test_only_burnt_coal_is_in_south_africas_store():
    state = position("fuel", owns(8), map="south_africa", fuel_market=stock(coal=1)).with_markers(coal_store=2)
    assert spent(state, "buy 3 coal") == 8 + 8 + 8
    assert refused(state, "buy 4 coal") is refusals.SoldOut


def test_the_second_island_costs_twenty_once():
    state = position("build", owns(3, cities=["Belfast"]), map="uk_ireland", cash=200)
    assert spent(state, "build Glasgow") == 30
    assert spent(state, "build Glasgow, Plymouth") == 30 + 10 + state.rules.routes["glasgow"]["plymouth"]


def test_no_route_in_australia_costs_more_than_twenty():
    assert max(sites(position("build", owns(3, cities=["Perth"]), map="australia"), ANN).values()) == 30


def test_a_mine_replaces_no_plant_and_sells_at_the_dearest_empty_space():
    state = position("auction", owns(3, 4, 5), map="australia", waiting=(ANN,))
    company = play(state, "auction 23").companies[ANN]
    assert (company.plants, company.mines) == ((3, 4, 5), (23,))
    last = position("power", replace(owns(3), mines=(23, 28)), map="australia", waiting=(CY,)).with_markers(exported=6)
    assert events.Exported(ANN, 7, 7 * 4) in news(last, "pass")
    assert play(last, "pass").markers.exported == 6 + 2 - 1


def test_benelux_offers_a_fifth_plant_only_if_it_is_eco():
    assert position("auction", map="benelux", market=(14, 15, 16, 17, 18, 19)).offer == (14, 15, 16, 17, 18)
    assert position("auction", map="benelux").offer == (20, 21, 22, 23)


def test_only_the_first_pass_of_a_round_removes_a_plant_in_russia():
    state = position("auction", map="russia", market=(20, 21, 22, 23, 24, 25))
    assert state.offer == (20, 21, 22)
    assert play(state, *EVERYONE_PASSES).market == (21, 22, 23, 24, 25, 40)


def test_oil_that_the_supply_lacks_comes_from_the_dear_end():
    state = position(
        "power", owns(7, oil=2), owns(4), owns(5), owns(8), map="middle_east", fuel_market=stock(oil=18), waiting=(ANN,)
    )
    assert stalls(play(state, "pass"))[1].prices == (*sorted([1, 2, 3, 4, 5, 6, 7] * 3), 8)


def test_drawing_ends_when_only_banned_plants_are_left():
    state = position("power", map="middle_east", market=(20, 21, 23, 24), deck=(CARD, 28), waiting=(ANN,))
    assert play(state, "pass").step >= 2


def test_nobody_can_tell_where_the_step_3_card_lies_in_china():
    states = [GAME.start(4, {"map": "china", "regions": region_sets("china", 4)[0]}, seed) for seed in range(8)]
    assert len({state.deck.index(CARD) for state in states}) > 1
    assert len({GAME.view(state, None).deck_knowledge for state in states}) == 1
    assert all("step3" not in GAME.record(state, NAMES[:4], [], for_players=True).deck for state in states)


def test_italys_centre_and_north_touch_but_do_not_connect():
    with pytest.raises(refusals.RegionsApart):
        GAME.read_options("italy centre, north-east, north-west")


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("map_id", MAPS)
def test_step_1_cannot_fill_up_short_of_what_comes_next(map_id, edition):
    for players, size in ((2, 3), (3, 3), (4, 4), (5, 5), (6, 5)):
        regions = min(region_sets(map_id, size), key=lambda it: _step1_slots(Setup(map_id, it, 3, revision=1).rules))
        usual, first = (Setup(map_id, regions, players, it, revision=1, edition=edition).rules for it in (False, True))
        slots_left = _step1_slots(usual) - (6 if usual.trust else 0)
        assert slots_left > players * (first.end_cities - 1)
        assert slots_left > players * ((usual.step2_cities or 1) - 1) or Step2WhenFull() in usual.special


def _step1_slots(rules):
    return sum(slots[0] for slots in rules.open_slots.values())


def test_a_region_is_not_taken_for_the_start_of_a_map():
    chosen = GAME.read_options("victoria and tasmania, new south wales, queensland", {"map": "australia"})
    assert chosen["map"] == "australia"
    assert len(chosen["regions"]) == 3
