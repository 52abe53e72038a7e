"""Power Grid's three Steps, and the end."""

from tests.support.positions import ANN, BOB, CARD, CY, GAME, owns, play, position, stock

NOBODY = ("pass",) * 3
SHUFFLE = {"deck": (CARD, 40, 42, 44), "step3_deck": (44, 40, 42)}


def test_step_2_starts_after_the_building_phase_and_replaces_the_lowest_plant_once():
    state = play(position("build", owns(3, cities=6)), "build Wilhelmshaven", "pass")
    assert state.step == 1
    state = play(state, "pass")
    assert state.step == 2
    assert state.market[0] == 21
    assert len(state.market) == 8
    assert play(position("build", owns(3, cities=8), step=2), *NOBODY).market[0] == 20


def test_the_highest_plant_goes_under_the_step_3_card():
    state = play(position("power"), *NOBODY)
    assert state.deck == (42, 44, 46, CARD, 27)
    assert state.round == 3
    assert state.market[-1] == 40


def test_drawn_in_the_auction_the_card_waits_in_the_market_and_sold_plants_are_replaced():
    state = play(position("auction", step=2, **SHUFFLE), "auction 20", "pass", "pass")
    assert state.step == 2
    assert state.offer == (21, 22, 23, 24)
    assert state.future == (25, 26, 27)
    state = play(state, "auction 22", "pass")
    assert state.step == 2
    assert state.future == (26, 27, 44)
    state = play(state, "pass")
    assert state.step == 3
    assert state.phase == "fuel"
    assert state.offer == (23, 24, 25, 26, 27, 44)


def test_drawn_for_an_unsold_plant_the_card_still_takes_the_next_lowest():
    state = play(position("auction", step=2, **SHUFFLE), *NOBODY)
    assert state.step == 3
    assert state.market == (22, 23, 24, 25, 26, 27)
    assert state.deck == (44, 40, 42)


def test_drawn_in_building_the_old_step_holds_for_the_other_builders():
    market = (8, 21, 22, 23, 24, 25, 26, 27)
    state = play(position("build", owns(3, cities=7), step=2, market=market, **SHUFFLE), "build Berlin")
    assert state.step == 2
    assert state.market == (22, 23, 24, 25, 26, 27)
    state = play(state, "pass", "pass")
    assert state.step == 3
    assert state.phase == "power"
    after = play(state, *NOBODY)
    assert after.market == (23, 24, 25, 26, 27, 44)
    assert after.fuel_market == stock(24, 22, 9, 3)


def test_step_2_still_removes_its_plant_when_step_3_is_due_as_well():
    market = (7, 21, 22, 23, 24, 25, 26, 27)
    state = play(position("build", owns(3, cities=6), market=market, **SHUFFLE), "build Wilhelmshaven", "pass", "pass")
    assert state.step == 3
    assert state.market == (23, 24, 25, 26, 27, 44)


def test_drawn_by_the_start_of_step_2_the_card_starts_step_3_at_once():
    state = play(position("build", owns(3, cities=7), **SHUFFLE), *NOBODY)
    assert state.step == 3
    assert state.phase == "power"
    assert state.market == (22, 23, 24, 25, 26, 27)


def test_if_the_game_ends_the_step_does_not_change():
    market = (17, 21, 22, 23, 24, 25, 26, 27)
    state = play(position("build", owns(3, cities=16), step=2, market=market, **SHUFFLE), "build Essen")
    assert state.step3_drawn
    over = play(state, "pass", "pass")
    assert over.phase == "over"
    assert over.step == 2


def test_drawn_in_bureaucracy_the_refill_has_used_the_old_step():
    state = position("power", deck=(CARD, 40), step3_deck=(27, 40), fuel_market=stock())
    state = play(state, *NOBODY)
    assert state.step == 3
    assert state.market == (21, 22, 23, 24, 25, 26)
    assert state.deck == (27, 40)
    assert state.fuel_market == stock(4, 2, 1, 1)


def test_after_an_early_step_3_there_is_no_step_2():
    state = play(position("build", owns(3, cities=7), step=3, step3_drawn=True), *NOBODY)
    assert state.step == 3
    assert state.market[0] == 20


def test_plants_still_too_small_after_the_card_are_replaced_from_the_shuffled_deck():
    market = (10, 11, 12, 23, 24, 25, 26, 27)
    state = play(position("build", owns(3, cities=11), step=2, market=market, **SHUFFLE), "build Schwerin")
    assert state.market == (23, 24, 25, 26, 27, 44)


def test_the_decks_last_card_leaves_if_it_is_too_small():
    state = position(
        "auction", owns(3, cities=12), step=3, step3_drawn=True, deck=(12,), market=(20, 21), waiting=(ANN,)
    )
    assert play(state, "auction 20").market == (21,)


def ending(*companies, **changes):
    return GAME.result(play(position("build", *companies, step=2, **changes), *NOBODY))


def test_the_most_powered_wins_and_not_whoever_ends_the_game():
    result = ending(owns(36, cities=17, coal=2), owns(13, 18, cities=2), owns(25, cities=4, coal=2))
    assert result.figures["powered"] == (0, 2, 4)
    assert result.ranking == [CY, BOB, ANN]


def test_ties_go_to_cash_then_to_cities_and_are_then_shared():
    companies = owns(18, cities=17), owns(22, cities=3), owns(10, cities=3, coal=2)
    assert ending(*companies, cash=(5, 6, 5)).places == (2, 1, 3)
    assert ending(*companies, cash=(5, 6, 6)).places == (3, 1, 1)
    assert ending(*companies, cash=(6, 5, 5)).places == (1, 2, 2)


def test_a_first_game_has_no_step_2_and_ends_at_seven_cities_or_six_with_six_players():
    assert play(position("build", owns(3, cities=6), first_game=True), *NOBODY).phase == "power"
    over = play(position("build", owns(3, cities=7), first_game=True), *NOBODY)
    assert over.phase == "over"
    assert over.step == 1
    six = position("build", owns(3, cities=6), *(owns(plant) for plant in range(4, 9)), first_game=True)
    assert play(six, *NOBODY, *NOBODY).phase == "over"
