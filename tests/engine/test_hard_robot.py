"""The hard Power Grid robot in the positions where a robot is easily beaten."""

from itertools import combinations

import pytest

from engine.bidding import Bidding, Pass
from engine.frozen import replace
from engine.powergrid.moves import Build
from engine.powergrid.queries.city_prices import cheapest_quote, sites
from engine.powergrid.queries.plant_runs import fuelled_capacity
from engine.powergrid.robot import ending
from engine.review.turns import played
from engine.robots import limits
from engine.robots.advice import advise
from engine.robots.simulation import robot_move, simulate
from tests.support.positions import ANN, BOB, GAME, owns, play, position
from tests.support.reviewed import EXAMPLE

pytestmark = pytest.mark.full_effort

WATT = EXAMPLE.seats.index("Watt")
WATTS_LAST_FUEL = played(EXAMPLE).turns[-7].before


def hard_move(state):
    return robot_move(GAME, state, state.turn, "hard")


def winners_after(state):
    """The hard robot plays every seat to the end of the round."""
    number = state.round
    while state.turn is not None and state.round == number:
        state, _ = GAME.apply(state, state.turn, hard_move(state))
    result = GAME.result(state)
    return [seat for seat, place in enumerate(result.places) if place == 1] if result else []


def test_it_finds_a_winning_build_that_the_cheapest_cities_one_by_one_miss():
    state = play(WATTS_LAST_FUEL, "buy 8 oil", "buy 2 coal 3 garbage", "buy 4 coal", "build Torgelow, Erfurt, Fulda")
    assert set(hard_move(state).cities) == {"trier", "aachen", "koln"}


def test_it_buys_up_the_fuel_that_a_rival_needs_to_win():
    assert winners_after(WATTS_LAST_FUEL) == [WATT]


@pytest.mark.parametrize(
    ("rival", "ends"), [(owns(31, 32, 33, cities=16, coal=3, oil=3), False), (owns(3, cities=9), True)]
)
def test_it_ends_the_game_only_when_it_wins(rival, ends):
    ann = owns(25, 26, 44, cities=16, coal=2, oil=2) if ends else owns(25, 26, 27, cities=16, coal=2, oil=2)
    state = position("build", ann, rival, cash=(240, 0, 0), step=2, round=9, waiting=(ANN,))
    assert bool(hard_move(state).cities) is ends


def race(anns_cash):
    """Ann can end the game and power 15. Bob, who builds next, can power 16 if he gets one more city for 10."""
    ann = owns(25, 26, 44, cities=16, coal=2, oil=2)
    bob = owns(31, 32, 33, cities=15, coal=3, oil=3)
    state = position("build", ann, bob, cash=(anns_cash, 0, 0), round=9, waiting=(ANN, BOB))
    (city, price), (_, next_price), *_ = sites(state, BOB).items()
    assert price < next_price
    return replace(state, cash=(anns_cash, price, 0)), city


def test_it_takes_the_one_city_with_which_a_rival_would_overtake_it():
    state, bobs_city = race(anns_cash=200)
    assert bobs_city in hard_move(state).cities
    assert winners_after(state) == [ANN]


def test_it_does_not_end_a_game_that_a_later_builder_would_then_win():
    state, _ = race(anns_cash=200)
    state = replace(state, cash=(200, 150, 0))
    assert hard_move(state) == Build()


def wins_by_force(state, cities):
    """Whether these cities end the game and win it, whatever the next seat adds. Nobody else can build any more."""
    seat = state.turn
    state, _ = GAME.apply(state, seat, cheapest_quote(state, seat, cities).move)
    replies = [state] if state.phase != "build" else [GAME.apply(state, state.turn, it)[0] for it in all_builds(state)]
    return all((result := GAME.result(it)) and result.places[seat] == 1 for it in replies)


def all_builds(state, most=3):
    seat = state.turn
    nearest = list(sites(state, seat))[:8]
    bills = [cheapest_quote(state, seat, it) for count in range(most + 1) for it in combinations(nearest, count)]
    return [bill.move for bill in bills if bill.total <= state.cash[seat]]


def test_it_finds_a_win_wherever_trying_every_build_finds_one():
    """The last two builders of robots' games, with amounts of cash that pay for three cities at most."""
    wins = 0
    for seed, map_name in enumerate(["germany", "usa", "uk_ireland", "korea"] * 4):
        _, record = simulate(GAME, ["normal"] * 3, {"map": map_name}, seed)
        for turn in played(record).turns[-2:]:
            for cash in (25, 40, 55):
                state = replace(turn.before, cash=(cash,) * 3)
                if any(wins_by_force(state, move.cities) for move in all_builds(state)):
                    wins += 1
                    assert wins_by_force(state, ending.winning_cities(state, state.turn).cities)
    assert wins >= 5


@pytest.mark.parametrize("seed", range(6))
def test_it_fuels_its_first_plant(seed):
    state = GAME.start(2, {}, seed)
    while state.phase == "auction":
        state, _ = GAME.apply(state, state.turn, robot_move(GAME, state, state.turn, "normal"))
    seat = state.turn
    assert fuelled_capacity(GAME.apply(state, seat, hard_move(state))[0], seat) > 0


def test_it_lets_a_plant_go_at_a_modest_price_while_its_like_is_on_offer():
    companies = [owns(13, 15, 21, cities=8)] * 3
    market = (20, 25, 26, 31, 32, 33, 36, 38)
    state = position("auction", *companies, cash=130, round=7, step=2, market=market)
    state = replace(state, bidding=Bidding(26, 26, BOB, (ANN,)))
    assert limits.limit(GAME, GAME.view(state, ANN), ANN) <= 26 + 5


def test_a_leader_stocks_the_coal_that_its_rivals_could_drain():
    ann = owns(36, 42, 44, cities=12)
    rivals = [owns(20, 25, 27, cities=10, coal=5), owns(15, 31, 33, cities=10, coal=5)]
    state = position("fuel", ann, *rivals, cash=90, round=8, step=2, order=(0, 1, 2), waiting=(ANN,))
    state = replace(state, fuel_market=(10, 15, 10, 6))
    coal, *_ = hard_move(state).fuel
    assert coal > 5


def test_it_drains_a_fuel_a_token_at_a_time_on_india():
    ann, bob = owns(25, 26, 44, cities=16, coal=2, oil=2), owns(31, 32, 21, cities=16, coal=5)
    state = position("fuel", ann, bob, map="india", cash=(150, 60, 0), step=3, round=9, waiting=(0, 1, 2))
    assert winners_after(replace(state, fuel_market=(10, 4, 5, 3))) == [ANN]


def test_a_finish_counts_what_the_mines_really_earn():
    ann = replace(owns(25, 26, 44, cities=17, coal=2, oil=2), mines=(34,))
    bob = replace(owns(31, 32, 21, cities=15, coal=3, oil=5), mines=(11,))
    state = position("build", ann, bob, map="australia", step=2, round=9, order=(0, 1, 2), waiting=(ANN,))
    state = state.with_markers(exported=7)
    final = play(state, "build nothing")
    assert [ending.finish_after(state, seat, ending.NO_CITIES).cash for seat in (ANN, BOB)] == list(final.cash[:2])


def test_a_hint_owns_up_to_a_pass_that_is_only_caution():
    state = position("auction", owns(3, cities=4), owns(4, cities=4), cash=(90, 90, 90), round=4, step=1)
    state = replace(state, market=(25, 26, 27, 28, 29, 30, 31, 32), bidding=Bidding(25, 28, BOB, (ANN,)))
    advice = advise(GAME, GAME.view(state, ANN), ANN)
    assert advice.move == Pass()
    assert advice.margin < -0.01


def test_a_runner_up_is_never_the_same_cities_in_another_order():
    for turn in played(EXAMPLE).turns[:40]:
        if turn.before.decision == "build":
            advice = advise(GAME, GAME.view(turn.before, turn.seat), turn.seat)
            assert set(advice.move.cities) != set(advice.runner_up.cities)
