"""Wishes and intents: the orders of a round card, which hold however the auction ends."""

import pytest

from engine.bidding import Bidding
from engine.plans.forecast import forecast, forecast_with_coming_lot
from engine.plans.round_card import filled_in
from engine.plans.wishes import lots_in_reach
from engine.records.replay import replay_states
from engine.refusals import BidTooLow, CannotAfford, Malformed, MustOpen
from engine.registry import GAMES
from engine.robots.simulation import simulate
from tests.support.positions import ANN, BOB, CY, GAME, owns, position, stock


def planned(state, typed, plan=None):
    planning = GAME.planning
    return planning.read(GAME.view(state, ANN), ANN, planning.current(state, plan), typed)


def move_of(state, plan):
    move = GAME.planning.follow(GAME.view(state, ANN), ANN, plan, False)
    return move and GAME.write_move(state, move)


@pytest.mark.parametrize(
    ("typed", "market", "move"),
    [
        ("want 25 max 30, 21 max 22, 20", (20, 21, 22, 23, 25), "auction 21 21"),
        ("want 25 max 30, 21 max 22, 20", (21, 22, 23, 25), "auction 25 25"),
        ("want 20", (21, 22, 23, 24, 40), "pass"),
        ("want 20; want first 22; want also 21", (20, 21, 22, 23), "auction 22 22"),
        ("want 20, 21; want not 20", (20, 21, 22, 23), "auction 21 21"),
        ("want 20", (19, 20, 21, 22), None),
        ("want 20; ask above 2", (19, 20, 21, 22), None),
        ("want 20; ask above 3", (19, 20, 21, 22), "auction 20 20"),
        ("want nothing; ask never", (19, 20, 21, 22), "pass"),
        ("хочу 22 макс 25; спросить выше 3", (19, 20, 21, 22), "auction 22 22"),
    ],
)
def test_the_best_wish_left_is_opened_unless_an_unseen_plant_is_on_offer(typed, market, move):
    plan = planned(position("auction", owns(8)), typed)
    assert move_of(position("auction", owns(8), market=market), plan) == move


@pytest.mark.parametrize(
    ("lot", "bid", "move"), [(21, 23, "bid 24"), (21, 24, "pass"), (22, 22, "pass"), (19, 19, None)]
)
def test_wishes_are_bid_up_to_their_limits_and_other_plants_in_sight_are_passed(lot, bid, move):
    plan = planned(position("auction", owns(8)), "want 21 max 24")
    state = position("auction", owns(8), market=(19, 20, 21, 22), bidding=Bidding(lot, bid, CY, (ANN, BOB)))
    assert move_of(state, plan) == move


@pytest.mark.parametrize(
    ("typed", "changes", "refusal"),
    [
        ("want 25 max 24", {}, BidTooLow),
        ("want 25", {"cash": 24}, CannotAfford),
        ("want 21 max 25", {"bidding": Bidding(21, 25, CY, (ANN, BOB))}, BidTooLow),
        ("want nothing", {"round": 1}, MustOpen),
        ("want", {}, Malformed),
        ("want 25 max", {}, Malformed),
        ("ask above", {}, Malformed),
        ("buy needed 3 coal", {}, Malformed),
        ("build powered extra", {}, Malformed),
    ],
)
def test_a_wish_that_cannot_work_is_refused(typed, changes, refusal):
    with pytest.raises(refusal):
        planned(position("auction", owns(8), **changes), typed)


@pytest.mark.parametrize(
    ("typed", "cash", "move"),
    [
        ("buy needed", 100, "buy 5 coal"),
        ("buy needed", 9, "buy 2 coal"),
        ("buy needed max 4", 100, "buy 2 coal"),
        ("buy needed keep 100", 100, "buy nothing"),
        ("buy needed spare 2", 100, "buy 6 coal"),
        ("buy needed spare 3", 100, "buy 9 coal"),
        ("buy needed spare 3", 44, "buy 5 coal"),
    ],
)
def test_fuel_is_bought_for_the_cities_in_reach_and_spares_leave_the_cash_for_those(typed, cash, move):
    state = position("fuel", owns(8, 10, cities=["Essen"]), cash=cash)
    assert move_of(state, planned(state, typed)) == move


@pytest.mark.parametrize(
    ("typed", "cash", "move"),
    [
        ("build powered", 100, "build Duisburg, Düsseldorf"),
        ("build powered keep 20", 40, "build Duisburg"),
        ("build what I can power, keeping 20", 25, "build nothing"),
        ("build powered extra 1 keep 45", 100, "build Duisburg, Düsseldorf, Dortmund"),
        ("build powered extra 1 keep 45", 50, "build Duisburg, Düsseldorf"),
    ],
)
def test_the_cheapest_cities_that_can_be_powered_are_built(typed, cash, move):
    state = position("build", owns(15, cities=["Essen"], coal=2), cash=cash)
    assert move_of(state, planned(state, typed)) == move


@pytest.mark.parametrize(
    "companies",
    [[owns(27)], [owns(27, cities=16)], [owns(27, cities=1), owns(13, cities=17)]],
    ids=["first", "could end", "last round"],
)
def test_a_first_city_and_the_end_of_the_game_are_left_to_the_player(companies):
    state = position("build", *companies, step=2)
    assert move_of(state, planned(state, "build powered")) is None


def test_a_plant_that_burns_more_than_it_earns_stays_off_for_the_best_net_income():
    state = position("power", owns(11, 18, cities=3, uranium=1), fuel_market=stock(18, 18, 6, 1))
    assert move_of(state, planned(state, "power all")) == "power 11 18"
    assert move_of(state, planned(state, "power net")) == "power 18"


def test_scrapping_the_weakest_plant_also_chooses_the_fuel_to_lose():
    plan = planned(position("auction", owns(5, 12, 13)), "scrap weakest")
    state = position("auction", owns(5, 12, 13, 22, coal=4, oil=4), scrapping=ANN, fuel_market=stock(24, 3, 6, 2))
    assert move_of(state, plan) == "discard 5 drop 4 coal"


@pytest.mark.parametrize(("coal", "move"), [(2, None), (3, "discard 15")])
def test_the_weakest_plant_is_not_scrapped_unasked_where_a_larger_one_lacks_fuel(coal, move):
    plan = planned(position("auction", owns(15, 36, 30)), "scrap weakest")
    state = position("auction", owns(15, 36, 30, 32), scrapping=ANN, fuel_market=stock(coal, 18, 18, 2))
    assert move_of(state, plan) == move


@pytest.mark.parametrize(("game", "players"), [("powergrid", 4), ("cardgame", 2), ("cardgame", 5), ("factory", 3)])
def test_in_any_position_a_filled_in_card_has_a_forecast_in_which_no_intent_stops(game, players):
    game = GAMES[game]
    planning = game.planning
    _, record = simulate(game, ["normal"] * players, game.read_options("hidden-cash"), seed=players)
    for state, _ in list(replay_states(record))[:-1:4]:
        seat = state.order[state.round % players]
        view = game.view(state, seat)
        card = filled_in(view, seat, planning.current(state, None), planning.usual, planning.suggest(view, seat), ())
        for order in planning.advice(view, seat).get("auction", []):
            card = planning.read(view, seat, card, order)
        assert [turn.stop for turn in forecast(game, view, seat, card).turns if turn.stop] == []
        for lot in [lot for lot in lots_in_reach(view, seat) if lot not in view.offer][:1]:
            wishing = planning.read(view, seat, card, f"want {view.label(lot)}")
            found = forecast_with_coming_lot(game, view, seat, wishing)
            assert found is None or found.won == (lot, view.lowest_bid(lot))
