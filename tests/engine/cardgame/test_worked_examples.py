"""The rulebook's examples."""

from dataclasses import replace

import pytest

from engine.cardgame.events import Bought
from engine.cardgame.moves import Buy
from engine.cardgame.state import Held, Offer
from tests.support.cards import CARDS, KEYS, firm, keys, pile, table, units
from tests.support.positions import ANN, BOB, news, play


def test_ce1_a_coal_plant_costs_its_number_stores_two_runs_and_pays_its_income():
    state = table("auction", market="11 12 13a 14a")
    assert state.lowest_bid(KEYS["12"]) == 12
    assert state.catalogue.storage(keys("12")).room(units(), 0) == 6
    assert play(table("power", firm("12", "3c")), "power 12").cash[ANN] == 59


@pytest.mark.parametrize(("mix", "left"), [("3 gas", units(oil=3)), ("2 gas 1 oil", units(gas=1, oil=2))])
def test_ce2_a_hybrid_burns_and_stores_any_mix(mix, left):
    state = play(table("power", firm("7", "3g 3o")), f"power 7 using {mix}")
    assert state.cash[ANN] == 58
    assert state.companies[ANN].fuel == left
    store = state.catalogue.storage(keys("7"))
    assert store.holds(units(gas=3, oil=3))
    assert store.holds(units(oil=6))
    assert not store.holds(units(gas=4, oil=3))


def test_ce3_an_eco_plant_needs_and_stores_nothing():
    assert play(table("power", firm("8")), "power 8").cash[ANN] == 56
    assert CARDS.forced_move(table("fuel", firm("8"))) == (ANN, Buy())


def test_ce4_a_sold_plant_is_replaced_and_the_market_sorted():
    state = play(table("auction", deck="14b final"), "auction 15", "pass", "pass")
    assert state.market == keys("13a 14a 14b 16a 17 18a 19 20a")


def test_ce5_a_replacement_below_the_discounted_plant_leaves_and_ends_the_discount():
    state = play(table("auction", deck="4 2 final"), "auction 15", "pass", "pass")
    assert state.market == keys("2 13a 14a 16a 17 18a 19 20a")
    assert state.discounted is None
    assert play(state, "pass", "pass").market == state.market


def test_ce6_the_final_card_drawn_in_the_auction_leaves_with_the_cheapest_plant_at_its_end():
    state = play(table("auction", deck="final 30 31"), "auction 13", "pass", "pass")
    assert state.final_card_in_market
    assert len(state.market) == 7
    assert len(state.offer) == 4
    state = play(state, "pass", "pass")
    assert state.market == keys("15a 16a 17 18a 19 20a")
    assert state.last_round == 3


def ce7():
    state = table("fuel", firm("2 4 6", "2c"), columns=["2c 3c", "1u", ""], waiting=(ANN,))
    return play(state, "buy 1 uranium at 3, 2 coal at 2, 3 coal at 2")


def test_ce7_a_card_that_does_not_fit_makes_a_single():
    state = ce7()
    assert state.cash[ANN] == 43
    assert state.companies[ANN].fuel == units(coal=6, uranium=1)
    assert state.singles == units(coal=1)
    assert Held(0, True, 2, 3) in state.companies[ANN].cards


def test_ce8_the_trust_takes_one_run_for_each_plant_and_for_its_hybrid_last():
    state = table("fuel", players=2, trust=firm("3a 7 2"), singles=units(coal=1), columns=["2c 2g 3g 1o", "", ""])
    [_, taken] = news(state, "buy nothing")
    assert taken == Bought(None, (Offer(1, 0, 1), Offer(2, 1, 2), Offer(2, 1, 3)), units(coal=1, gas=4), units(gas=1))
    assert play(state, "buy nothing").singles == units(gas=1)


def test_ce9_cards_are_emptied_one_after_the_other():
    before = replace(ce7(), waiting=(ANN, BOB), discards=())
    state = play(before, "power 2 4 6")
    assert state.cash[ANN] - before.cash[ANN] == 16
    assert [card.left for card in state.companies[ANN].cards] == [1, 2]
    assert state.discards == pile("2c 1u")


def test_ce10_the_higher_income_goes_first():
    state = table("power", firm("2 4 6", "3c 1u"), firm("8 18a"), players=2, order=(BOB, ANN), waiting=(BOB, ANN))
    assert play(state, "power all", "power all").order == (ANN, BOB)


def test_ce11_and_ce12_cards_slide_down_in_card_order_and_the_gaps_are_dealt():
    columns = ["3u", "1c 2g", "1g 3g 1o 1u"]
    state = play(table("power", columns=columns, resource_deck="2c 3o 1c 2u 3c 2o", waiting=(ANN,)), "pass")
    assert state.columns == (pile("1c 1g 2g 3u"), pile("2c 3g 1o 1u"), pile("1c 3c 3o 2u"))


def test_ce13_the_final_card_drawn_in_bureaucracy_leaves_at_once():
    state = play(table("power", deck="final 31", waiting=(ANN,)), "pass")
    assert state.market == keys("14a 15a 16a 17 18a 19")
    assert state.is_final
    assert state.offer == state.market


def test_ce14_the_score():
    state = table("fuel", firm("11 12 19", "1u 3c 2g"), cash=23, last_round=2, waiting=(ANN,))
    figures = CARDS.result(play(state, "buy nothing")).figures
    assert figures["points"][ANN] == 28
    assert figures["change"][ANN] == 3
    assert figures["plant"][ANN] == 19


def test_ce15_the_first_to_scrap_gets_more():
    state = table("auction", firm("2 4 6"), firm("3a 8 11"), options={"renovation": True}, waiting=(ANN, BOB))
    state = play(state, "auction 14", "pass", "discard 2", "auction 15", "discard 8")
    assert state.cash[:2] == (50 - 14 + 1, 50 - 15)
