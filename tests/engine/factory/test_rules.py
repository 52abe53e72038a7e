"""Factory Manager's rulebook: its examples, rules and rulings."""

from dataclasses import replace

import pytest

from engine.factory import energy, refusals, running
from engine.factory.components import MACHINE, Tile
from engine.factory.moves import Stock
from engine.refusals import BidTooLow, CannotAfford, Malformed, MustOpen, NotOnOffer
from tests.support.factories import FACTORY, FIGURES, TILES, hall, tiles, works
from tests.support.positions import ANN, BOB, CY, play, read


def last_to_run(factory, energy=(1, 0, 0, 1, 1), **changes):
    state = hall("run", factory, waiting=(ANN,), **changes)
    return replace(state, chance=replace(state.chance, energy=energy))


def test_fe1_and_fe7_the_starting_factory():
    factory = FACTORY.start(3, {}, 0).factories[ANN]
    assert running.totals(factory.floor, ()) == running.Totals(production=2, storage=3, energy=4, canteen=4)
    assert factory.canteen == 4
    assert factory.available(FIGURES) == 3


def test_fe2_and_fe5_a_first_game_stays_at_price_one_and_earns_sixteen():
    for seed in range(8):
        state = replace(FACTORY.start(2, {"first-game": True}, seed), phase="run", waiting=(ANN,))
        assert energy.outlook(state) == (1, 1, 1)
        state = play(state, "run all")
        assert energy.price(state) == 1
        assert state.cash == (34, 34)


def test_fe3_revenue_follows_the_lower_value():
    assert running.Totals(3, 8, 1, 0).profit(FIGURES, 0) == running.Totals(8, 3, 1, 0).profit(FIGURES, 0) == 30


@pytest.mark.parametrize(
    ("players", "starting", "stack"),
    [
        (2, {2, 10}, {1, 4, 6, 8}),
        (3, {5, 7, 8}, {1, 2, 3, 4, 6}),
        (4, {7, 8, 9, 10}, set(range(1, 7))),
        (5, set(range(8, 13)), set(range(1, 8))),
    ],
)
def test_fe4_the_set_up_follows_the_number_of_players(players, starting, stack):
    state = FACTORY.start(players, {}, players)
    assert {factory.turn_tile for factory in state.factories} == starting
    assert len(state.offer) == players
    assert set(state.offer) <= stack
    assert state.factories[state.turn].turn_tile == max(starting)
    assert sorted(state.supply) == sorted(tile for tile, mark in state.setup.tiles.marked if mark <= players)
    assert len(state.market) == 3
    assert set(state.market) <= set(state.setup.tiles.x_tiles)
    assert state.cash == (18,) * players
    assert state.highest_bid(ANN) == 2
    assert len(state.chance.energy) == 5


def test_fe6_a_discount_can_make_a_tile_free():
    state = play(hall("shop", works(turn_tile=12), market="p2 s6"), "buy personnel, storage, hire 2")
    assert state.cash[ANN] == 50 - 3 - 8


def test_the_last_round_doubles_the_profit_not_the_revenue():
    state = play(last_to_run(works(), (1, 1, 1, 0, 0), round=5), "run all")
    assert state.cash[ANN] == 58
    assert state.phase == "over"


def test_a_loss_takes_no_more_than_the_cash_and_still_breaks_ties():
    state = hall("run", works(), works(off=(TILES["m0"],)), works(), round=5, cash=(3, 1, 9), waiting=(ANN,))
    state = play(replace(state, chance=replace(state.chance, energy=(2, 2, 1, 1, 0))), "run all")
    assert FACTORY.result(state).figures == {"money": (0, 0, 0), "profit": (-16, -8, -16)}
    assert FACTORY.result(state).places == (2, 1, 2)


def test_the_winner_commits_workers_and_an_outbid_opener_opens_again():
    state = play(hall("auction"), "auction 4", "bid 1", "bid 2", "pass", "pass")
    assert [factory.turn_tile for factory in state.factories] == [1, 2, 4]
    assert [state.available(seat) for seat in (ANN, BOB, CY)] == [3, 3, 1]
    state = play(state, "auction 8", "pass", "auction 6 1")
    assert state.order == (CY, BOB, ANN)
    assert state.phase == "stock"
    assert state.available(BOB) == 2


@pytest.mark.parametrize(
    ("moves", "refusal"),
    [
        (["pass"], MustOpen),
        (["auction 4 3"], refusals.TooFewWorkers),
        (["auction 4", "bid 0"], BidTooLow),
        (["auction 5"], NotOnOffer),
    ],
)
def test_the_opener_cannot_decline_and_one_worker_stays_free(moves, refusal):
    with pytest.raises(refusal):
        play(hall("auction"), *moves)


def test_the_next_tiles_come_from_those_that_nobody_holds():
    state = play(last_to_run(works(turn_tile=8)), "run all")
    assert state.round == 3
    assert set(state.offer) <= {1, 4, 5, 6, 7}
    assert state.turn == CY


def test_each_pick_is_the_cheapest_of_its_column_and_only_the_last_player_may_add():
    state = hall("stock", market="")
    for text, refusal in [
        ("stock 2 machines", refusals.WrongCount),
        ("stock 4 machines", refusals.WrongCount),
        ("stock machine 7, machine 13, control", refusals.NotCheapest),
    ]:
        with pytest.raises(refusal):
            play(state, text)
    state = play(state, "stock 2 machines 1 control", "stock machine 3", "stock 4 storage")
    assert [tile.price for tile in state.market if tile.kind == MACHINE] == [7, 10, 13, 13, 16]
    assert len(state.market) == 10
    assert state.available(ANN) == 3


def test_a_short_supply_is_moved_whole_and_a_tie_is_the_pickers_choice():
    assert FACTORY.forced_move(hall("stock", supply=tiles("s6 m7"))) == (ANN, Stock(tiles("s6 m7")))
    first, second = Tile(MACHINE, 9, "a", 1, 0, 1, 1), Tile(MACHINE, 9, "b", 2, 0, 3, 2)
    state = hall("stock", works(canteen=6), supply=(first, second), market="")
    assert FACTORY.forced_move(state) is None
    assert play(state, "stock machine 9b").market == (second,)


@pytest.mark.parametrize(
    ("factory", "text", "refusal"),
    [
        (works(), "buy storage 6, storage 10, robot, demolish old storage", refusals.TooManyActions),
        (works(canteen=6), "buy storage 6, robot, hire 2", refusals.TooManyActions),
        (works(), "buy 2 robots", refusals.NoSuchTile),
        (works(), "hire 3", refusals.TooManyHired),
        (works(), "buy machine, storage 10, control 12", CannotAfford),
        (works("c18"), "reserve control 6", refusals.OnlyOne),
        (works(reserve="c18"), "buy control 6", refusals.OnlyOne),
        (works("s6 s6 s6 s6 s6"), "buy robot", refusals.ExtendOrReserve),
        (works("s6 s6 s6 s6 s6 s6 s6", extensions=2), "buy robot, extend", refusals.HallFull),
        (works(), "buy storage", refusals.WhichTile),
        (works(), "buy robots", Malformed),
        (works(), "buy 0 robot 8", Malformed),
    ],
)
def test_what_a_shopping_turn_may_not_do(factory, text, refusal):
    with pytest.raises(refusal):
        play(hall("shop", factory, cash=30), text)


def test_an_extension_is_paid_once_without_discount_and_a_demolition_frees_a_space():
    state = hall("shop", works("s6 s6 s6 s6 s6", turn_tile=12, reserve="m7"))
    assert play(state, "install machine, extend").cash[ANN] == 40
    assert play(state, "demolish old storage, buy robot, extend").cash[ANN] == 45
    late = read(state, "buy robot, demolish old machine")
    factory = FACTORY.apply(state, ANN, FACTORY.cheapen(state, ANN, late))[0].factories[ANN]
    assert factory.extensions == 0
    assert factory.empty_spaces(FIGURES) == 0
    assert factory.canteen == 4


def test_a_reserve_tile_does_nothing_until_installed_which_takes_no_worker():
    factory = play(hall("shop", works(canteen=6, reserve="s18")), "reserve machine, install storage").factories[ANN]
    sums = running.totals(factory.floor, ())
    assert sums.production == 2
    assert sums.storage == 7
    assert factory.reserve == tiles("m13")


def test_a_control_tile_is_replaced_by_demolishing_it_and_takes_no_hall_space():
    factory = play(hall("shop", works("c6")), "demolish control, buy control 12").factories[ANN]
    assert factory.floor == works("c12").floor
    assert factory.empty_spaces(FIGURES) == 5


def test_seasonal_workers_act_once_more_and_then_leave_wherever_they_stand():
    state = hall("shop", works(seasonal=2, canteen=6, committed=2))
    assert play(state, "buy robot").factories[ANN].staff(FIGURES) == 7
    assert play(state, "hire 1").factories[ANN].staff(FIGURES) == 8


def test_unsold_tiles_go_back_in_price_order():
    state = play(hall("shop", supply=tiles("s14 m7"), market="s9 m14", waiting=(ANN,)), "pass")
    assert state.market == ()
    assert state.supply == tiles("s9 s14 m7 m14")


@pytest.mark.parametrize(
    ("factory", "text", "refusal"),
    [
        (works("r5 p2"), "run all but old machine", refusals.TooManyRobots),
        (works("m10"), "run all", refusals.ShortOfStaff),
        (works(), "run all but old storage", refusals.AlwaysOn),
        (works(), "run all but 3 old machines", refusals.NoSuchTile),
    ],
)
def test_what_may_not_run(factory, text, refusal):
    with pytest.raises(refusal):
        play(hall("run", factory), text)


def test_bid_workers_come_back_to_staff_the_machines():
    factory = play(hall("run", works("m10", seasonal=1, committed=2)), "run all").factories[ANN]
    assert factory.canteen == 7
    assert factory.available(FIGURES) == 1


def test_savings_stop_at_one_energy_and_no_busy_workers():
    sums = running.totals(works("p10 c30 o6").floor, ())
    assert sums.energy == 1
    assert sums.canteen == 0


def test_the_outlook_uses_only_the_tiles_that_were_turned_up():
    assert energy.outlook(hall("run", energy_seen=(2, 2))) == (5, 5 + 4 / 6, 6)
    assert energy.outlook(hall("run", energy_seen=(0, 0, 1))) == (3, 3.4, 4)


@pytest.mark.parametrize(
    ("phase", "text", "written"),
    [
        ("auction", "take tile #4 for 1 worker", "auction 4 1"),
        ("stock", "STOCK m, m and a storage", "stock storage 6, machine 7, machine 10"),
        ("stock", "stock 2 production robots + 1 personnel robot", "stock robot 5, robot 5, personnel 2"),
        ("shop", "buy Machine 13 and s6; hire one worker", "buy machine 13, buy storage 6, hire 1"),
        ("shop", "buy 1 robot 8, demolish the old machine", "buy robot 8, demolish old machine"),
        ("shop", "buy nothing, hire 2", "hire 2"),
        ("stock", "stock machine, 2 storage", "stock storage 6, storage 6, machine 7"),
        ("stock", "stock machine x2 storage", "stock storage 6, machine 7, machine 10"),
        ("shop", "buy robot 8 for the reserve and 1 worker, extend no", "reserve robot 8, hire 1"),
        ("shop", "demolish old machines", "demolish old machine, demolish old machine"),
        ("run", "run off machines", "run all but old machine, old machine"),
        ("run", "run old machine", "run all but old machine"),
        ("run", "run free 5", "run all but old machine"),
        ("run", "run", "run all"),
    ],
)
def test_moves_are_read_forgivingly(phase, text, written):
    state = hall(phase)
    assert FACTORY.write_move(state, read(state, text)) == written
