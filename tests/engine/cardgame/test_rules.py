"""The numbered rules and rulings that the worked examples leave out."""

from collections import Counter
from dataclasses import replace

import pytest

from engine.bidding import Auction, Pass
from engine.cardgame import refusals
from engine.cardgame.events import Reshuffled, TrustTook
from engine.cardgame.fuel import single_supply
from engine.cardgame.moves import Power
from engine.plans.orders import OverBudget
from engine.plants.refusals import JustBought, WhichFuel
from engine.refusals import CannotAfford, Malformed, MustOpen
from engine.registry import GAMES
from tests.support.cards import CARDS, KEYS, firm, keys, pile, table, units
from tests.support.positions import ANN, BOB, CY, news, owns, play, position, read


@pytest.mark.parametrize(
    ("players", "small", "large", "column", "cards"),
    [(2, 4, 24, 4, 22), (3, 3, 23, 4, 22), (4, 4, 26, 5, 29), (5, 5, 29, 6, 36), (6, 5, 29, 6, 36)],
)
def test_the_set_up_follows_the_table(players, small, large, column, cards):
    state = CARDS.start(players, {}, seed=players)
    sizes = Counter(map(state.setup.cards.size, state.deck[:-1]))
    assert sizes["small"] == small
    assert sizes["large"] == large
    assert state.deck[-1] == KEYS["final"]
    assert {*state.market, state.deck[0]} <= state.setup.cards.small
    assert len(state.market) == 8
    assert state.discounted == state.market[0]
    assert state.cash == (12,) * players
    assert [len(it) for it in state.columns] == [column] * 3
    assert len(state.resource_deck) == cards - 3 * column
    assert len(state.discards) == 4
    assert state.singles == units()
    assert bool(state.trust) == (players == 2)
    assert CARDS.view(state, None).top_card == "small"


def test_a_newcomer_goes_after_plants_of_its_number_and_keeps_the_discount_alive():
    state = play(table("auction", market="13b 14a 15a 16a", deck="13a final"), "auction 15", "pass", "pass")
    assert state.market[:2] == keys("13b 13a")
    assert state.discounted == KEYS["13b"]


def test_the_last_buyer_pays_the_lowest_bid_and_the_discount_counts():
    state = play(table("auction", waiting=(ANN,)), "auction 13 9")
    assert state.cash[ANN] == 49
    assert state.discounted is None
    assert state.market[0] == KEYS["14a"]


def test_a_discounted_plant_that_nobody_buys_leaves_and_the_next_round_has_a_new_one():
    state = play(table("auction", deck="2 25 final"), "pass", "pass", "pass")
    assert state.market[:2] == keys("2 14a")
    assert play(state, *["pass"] * 6).discounted == KEYS["2"]


def test_an_outbid_opener_chooses_again_and_bidding_goes_by_seat():
    state = play(table("auction", order=(BOB, ANN, CY), waiting=(BOB, ANN, CY)), "auction 14")
    assert state.turn == CY
    state = play(state, "bid 15", "pass", "pass")
    assert state.companies[CY].plants == keys("14a")
    assert state.turn == BOB
    assert play(state, "pass").turn == ANN


def test_only_a_player_who_can_afford_no_plant_passes_in_round_one():
    with pytest.raises(MustOpen):
        play(table("auction", round=1), "pass")
    poor = table("auction", round=1, cash=12, discounted=None)
    assert CARDS.forced_move(poor) == (ANN, Pass())
    assert play(poor, "pass", "pass", "pass").order == (CY, BOB, ANN)


def test_round_one_is_reordered_by_number_and_equal_numbers_swap():
    state = table("auction", round=1, market="3a 5a 5b 9a 12")
    state = play(state, "auction 9 20", "pass", "pass", "auction 5b", "pass", "auction 5a")
    assert state.order == (ANN, CY, BOB)
    assert state.waiting == (BOB, CY, ANN)


def test_ties_on_income_go_to_the_highest_plant_even_if_idle_and_then_swap():
    state = table("power", firm("12"), firm("3b"), firm("3a"))
    after = play(state, "pass", "pass", "pass")
    assert after.order == (ANN, CY, BOB)
    assert after.cash == (51,) * 3


def scrapping(company):
    return table("auction", company, scrapping=ANN, waiting=(BOB, CY), discards="")


def test_the_new_plant_cannot_be_scrapped():
    with pytest.raises(JustBought):
        play(scrapping(firm("2 4 6 8")), "discard 8")


def test_scrapping_drops_only_what_must_go_and_makes_no_singles():
    state = play(scrapping(firm("12 6 8 2", "1c 3c 2u")), "discard 12")
    assert state.companies[ANN].fuel == units(coal=2, uranium=2)
    assert state.singles == units()
    assert state.discards == pile("1c")


def test_the_owner_picks_gas_or_oil_and_the_cards():
    state = scrapping(firm("7 10 6 8", "1g 2g 3o"))
    with pytest.raises(WhichFuel):
        play(state, "discard 7")
    assert play(state, "discard 7 drop 2 gas").discards == pile("1g")
    assert play(state, "discard 7 drop 2 gas from cards 2 2").discards == pile("2g")
    with pytest.raises(refusals.WrongCard):
        play(state, "discard 7 drop 2 gas from cards 3")


def test_singles_burn_first_and_go_back_to_the_supply():
    state = play(table("fuel", firm("2", "1c"), singles=units(coal=1), waiting=(ANN,), discards=""), "buy 1 coal at 1")
    assert single_supply(state)[0] == 1
    state = play(replace(state, waiting=(ANN, BOB)), "power 2")
    assert single_supply(state)[0] == 2
    assert state.discards == ()


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("buy 2 gas at 2", refusals.NoRoom),
        ("buy 2 coal at 2, 1 coal at 2", refusals.NoRoom),
        ("buy 3 coal at 4", refusals.NotOnSale),
        ("buy 1 coal at 2, 1 coal at 2", refusals.NotOnSale),
        ("buy 1 coal at 2, 2 coal at 4", CannotAfford),
    ],
)
def test_a_card_must_be_on_sale_paid_for_and_have_room_for_a_unit(text, refusal):
    with pytest.raises(refusal):
        play(table("fuel", firm("2"), cash=5), text)


def test_surplus_beyond_the_singles_supply_is_lost():
    state = play(table("fuel", firm("2", "1c"), singles=units(coal=1)), "buy 3 coal at 2")
    assert state.singles == units(coal=2)
    assert state.companies[ANN].fuel == units(coal=2)


def test_the_final_round_buys_for_one_run_and_keeps_older_stock():
    state = table("fuel", firm("2 10", "2c"), last_round=2)
    with pytest.raises(refusals.NoRoom):
        play(state, "buy 1 coal at 2")
    state = play(state, "buy 3 gas at 3")
    assert state.companies[ANN].fuel == units(coal=2, gas=2)
    assert state.singles == units(gas=1)
    assert play(state, "pass", "pass").phase == "over"
    assert play(state, "pass", "pass").cash[ANN] == 47


def bureaucracy(**changes):
    return table("power", waiting=(ANN,), **changes)


def test_the_highest_plant_goes_under_the_final_card():
    assert play(bureaucracy(), "pass").deck[-3:] == keys("final 31 20a")


def test_the_first_reshuffle_brings_in_the_double_plus_cards_and_each_costs_a_plant():
    state = bureaucracy(columns=["1c 1c 1c 1c", "1g 1g 1g 1g", "1o"], resource_deck="1o", discards="2u")
    after = play(state, "pass")
    assert news(state, "pass").count(Reshuffled()) == 2
    assert len(after.resource_deck) == 3
    assert after.discards == ()
    assert after.market[0] == KEYS["15a"]


def test_nothing_is_reshuffled_until_a_card_is_needed_nor_from_an_empty_pile():
    full = bureaucracy(columns=["1c 1c 1c 1c", "1g 1g 1g 1g", "1o 1o 1o"], resource_deck="1o", discards="2u")
    empty = bureaucracy(columns=["1c", "", ""], resource_deck="", discards="")
    assert play(full, "pass").reshuffles == 0
    assert play(empty, "pass").reshuffles == 0
    assert play(empty, "pass").market[0] == KEYS["13a"]


def test_a_final_card_drawn_by_a_reshuffle_is_followed_by_the_removal_of_the_cheapest():
    state = bureaucracy(
        columns=["1c 1c 1c 1c", "1g 1g 1g 1g", "1o 1o 1o"], resource_deck="", discards="2u", deck="final 31"
    )
    assert play(state, "pass").market == keys("16a 17 18a 19 20a 31")


def test_an_empty_deck_skips_draws_but_no_removal():
    state = play(table("auction", deck="final"), "auction 14", "pass", "pass", "auction 15", "pass", "pass")
    assert state.market == keys("17 18a 19 20a")
    state = play(state, *["pass"] * 6)
    assert state.is_final
    assert state.market == keys("18a 19 20a")
    assert state.discounted == KEYS["18a"]


def test_ties_go_to_change_then_to_the_highest_plant_and_are_then_shared():
    companies = firm("8 3a"), firm("8 9a"), firm("8 9b"), firm("8")
    state = table("over", *companies, players=4, cash=(21, 21, 21, 22), waiting=())
    assert CARDS.result(state).places == (4, 2, 2, 1)


def duel(**changes):
    return table("auction", players=2, **changes)


def test_the_trust_takes_the_fourth_plant_after_the_first_purchase_and_its_replacement():
    state = play(duel(deck="15b 25 final"), "auction 14", "bid 15", "pass")
    assert state.trust.plants == keys("16a")
    assert state.turn == ANN
    assert len(state.market) == 8
    assert play(state, "auction 13").trust == state.trust


def test_the_trust_takes_when_the_first_player_passes_and_drops_its_oldest():
    state = duel(trust=firm("30 2 4"), deck="3a 25 final", options={"renovation": True})
    assert news(state, "pass")[1] == TrustTook(KEYS["16a"], KEYS["30"])
    after = play(state, "pass")
    assert after.trust.plants == keys("2 4 16a")
    assert after.discounted is None
    assert play(after, "pass").renovation == state.renovation


def test_in_the_final_round_the_trust_takes_the_last_plant():
    assert play(duel(market="13a 14a 15a 16a 17", last_round=2, deck=""), "pass").trust.plants == keys("17")


def test_the_trust_takes_what_it_can_and_discards_it_all_after_the_round():
    state = table(
        "fuel", players=2, trust=firm("12 10"), columns=["1o", "1c 1g", "3u"], discards="", resource_deck="2u " * 12
    )
    state = play(state, "pass")
    assert state.trust.fuel == units(coal=1, gas=1, oil=1)
    state = play(state, "pass", "pass", "pass")
    assert state.trust.cards == ()
    assert state.discards == pile("1c 1g 1o")


@pytest.mark.parametrize(("game", "cards"), [("cardgame", 5), ("powergrid", 6)])
def test_renovation_moves_on_only_after_a_round_with_scrapping_and_keeps_its_last_card(game, cards):
    stack = GAMES[game].start(3, {"renovation": True}, 0).renovation
    assert len(stack.cards) == cards
    assert stack.after_auction() == stack
    last = stack.cards[-1]
    for _ in range(8):
        stack = replace(stack, is_used=True).after_auction()
    assert stack.cards == (last,)


def test_renovation_pays_in_the_board_game_after_the_purchase():
    stack = GAMES["powergrid"].start(3, {"renovation": True}, 0).renovation
    state = position("auction", owns(3, 4, 5), owns(6, 7, 8), cash=(20, 21, 0), renovation=stack)
    with pytest.raises(CannotAfford):
        play(state, "auction 21")
    state = play(state, "auction 20", "pass", "pass", "discard 3", "auction 21", "pass", "discard 6", "pass")
    assert state.cash == (2, 1, 0)
    assert state.renovation.cards == stack.cards[1:]


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("BUY 3 Coal @2; 1 gas at 3", "buy 3 coal at 2, 1 gas at 3"),
        ("buy 3c", "buy 3 coal at 2"),
        ("buy 4 coal", "buy 2 coal at 2, 3 coal at 2"),
        ("buy 2 coal card at 4 and 2 gas", "buy 2 coal at 4, 2 gas at 2"),
        ("buy 2 coal for 4", "buy 3 coal at 2"),
        ("buy enough", "buy 3 coal at 2, 2 gas at 2"),
        ("buy 0 coal", "buy nothing"),
    ],
)
def test_purchases_are_read_as_cards_or_as_units(text, written):
    state = table("fuel", firm("12 10"))
    assert CARDS.write_move(state, read(state, text)) == written


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("buy 2 coal cards", Malformed),
        ("buy fuel", Malformed),
        ("buy all coal", Malformed),
        ("buy 4 coal max 3", OverBudget),
    ],
)
def test_a_purchase_that_is_vague_or_too_dear_is_refused(text, refusal):
    with pytest.raises(refusal):
        read(table("fuel", firm("12 10")), text)


def test_units_of_gas_and_oil_are_bought_in_an_order_that_keeps_them():
    state = table("fuel", firm("10"), columns=["3g 3o", "", ""])
    assert play(state, "buy 3 oil 1 gas").companies[ANN].fuel == units(gas=1, oil=3)
    with pytest.raises(refusals.CrowdedOut):
        read(state, "buy 2 gas 2 oil")


def test_a_repeated_number_needs_its_letter_only_where_both_could_be_meant():
    state = table("auction", market="5a 5b 9b 12 13a")
    assert [read(state, it).lot for it in ("auction 9", "auction 5B 7", "auction 5 oil")] == list(keys("9b 5b 5b"))
    with pytest.raises(refusals.WhichMove) as which:
        read(state, "auction 5 6")
    assert which.value.readings == (Auction(KEYS["5a"], 6), Auction(KEYS["5b"], 6))
    assert read(table("power", firm("5a 5b", "2g 1o")), "power 5 5") == Power(keys("5a 5b"))
