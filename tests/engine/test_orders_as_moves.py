"""What a plan can say is also a move, and the other way round."""

import pytest

from engine.bidding import Auction, Pass
from engine.plans.orders import OverBudget
from engine.plans.reading import split_secret
from engine.powergrid.refusals import CityLimit
from tests.support.cards import firm, table
from tests.support.factories import hall
from tests.support.positions import ANN, BOB, bid_to_answer, game_of, owns, position, read

FUEL = position("fuel", owns(4, 5), cash=30)
BUILD = position("build", owns(4, cities=["Essen"]), owns(5, cities=["Duisburg"]), cash=40)
POWER = position("power", owns(4, cities=2, coal=2))
CARDS = table("fuel", firm("12"), cash=10)
SHOP = hall("shop", cash=30)


def blank_plan(state):
    return game_of(state).planning.current(state, None)


def planned(state, text, seat=ANN):
    game = game_of(state)
    view = game.view(state, seat)
    return game.planning.follow(view, seat, game.planning.read(view, seat, blank_plan(state), text), False)


@pytest.mark.parametrize(
    ("state", "text"),
    [
        (FUEL, "buy enough"),
        (FUEL, "purchase enough fuel up to 20 elektro"),
        (FUEL, "buy 3 coal <= 20 keep 10"),
        (FUEL, "купить достаточно до 20"),
        (BUILD, "build cheapest 2"),
        (BUILD, "build 2 cities"),
        (BUILD, "build at most 9 keep 10"),
        (BUILD, "connect Duisburg or Dortmund max 20"),
        (BUILD, "建设 最便宜 2 个城市"),
        (BUILD, "construiește 2 ieftine păstrează 5"),
        (POWER, "power most"),
        (POWER, "power everything"),
        (CARDS, "buy all keep 2"),
        (CARDS, "buy 3 coal at 2"),
        (CARDS, "buy 3 coal @2 for 5"),
        (SHOP, "buy storage 6 max 10 keep 5"),
    ],
)
def test_an_order_and_a_move_mean_the_same(state, text):
    assert read(state, text) == planned(state, text)


@pytest.mark.parametrize(
    ("state", "text"),
    [
        (FUEL, "buy enough max 2"),
        (FUEL, "buy 1 coal keep 30"),
        (BUILD, "build Dortmund ≤ 10"),
        (BUILD, "build cheapest 2 leaving 30"),
        (CARDS, "buy 3 coal keep 9"),
        (SHOP, "buy storage 10 max 5"),
        (SHOP, "buy storage 10 keep 29"),
    ],
)
def test_a_move_beyond_its_budget_is_refused(state, text):
    with pytest.raises(OverBudget):
        read(state, text)


def test_a_plan_knows_a_city_whose_name_holds_a_small_word():
    state = position("build")
    assert planned(state, "build Франкфурт-на-Одере") == read(state, "build Frankfurt (Oder)")


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("auction 25 or 21", Auction(21, 21)),
        ("auction 25 max 30, 22 max 29", Auction(22, 22)),
        ("auction 25 or pass", Pass()),
    ],
)
def test_the_first_lot_on_offer_is_opened(text, move):
    state = position("auction")
    _, typed = split_secret(state, ANN, blank_plan(state), text)
    assert read(state, typed) == move


def test_a_pass_may_name_the_running_lot():
    state = bid_to_answer(lot=20)
    plan, _ = split_secret(state, ANN, blank_plan(state), "pass 20")
    assert plan.auction.limits == {20: 0}


def test_too_many_cities_are_counted_for_the_seat_that_names_them():
    state = position("build", owns(4, cities=1), owns(5, cities=3), first_game=True)
    with pytest.raises(CityLimit) as refusal:
        planned(state, "build Essen Köln Trier Fulda Halle Mannheim Passau Augsburg", seat=BOB)
    assert refusal.value.owned == 3
