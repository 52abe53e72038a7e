"""Power Grid's auction, and the scrapping of a plant."""

import pytest

from engine import refusals as common
from engine.bidding import Auction, Pass
from engine.plants.auction import Discard
from engine.plants.refusals import JustBought, NotOwned, WhichFuel, WrongDrop
from engine.refusals import MustOpen, NotOnOffer
from tests.support.positions import ANN, BOB, CY, GAME, bid_to_answer, owns, play, position, stock


def scrapping(*plants, **fuel):
    return position("auction", owns(*plants, **fuel), scrapping=ANN, waiting=(BOB, CY))


def test_bidding_goes_clockwise_by_seat_and_not_by_turn_order():
    state = play(position("auction", order=(BOB, ANN, CY), waiting=(BOB, ANN, CY)), "auction 20")
    assert state.turn == CY
    assert play(state, "bid 21").turn == ANN


def test_an_opener_who_is_outbid_chooses_again_and_only_the_winner_pays():
    state = play(position("auction"), "auction 20", "bid 25", "pass", "pass")
    assert state.companies[BOB].plants == (4, 20)
    assert state.cash == (100, 75, 100)
    assert state.turn == ANN
    assert state.decision == "auction"
    assert state.waiting == (ANN, CY)
    assert state.market == (21, 22, 23, 24, 25, 26, 27, 40)


def test_whoever_declines_to_open_may_not_bid():
    assert play(position("auction"), "pass", "auction 20").bidding.rivals == (CY,)


@pytest.mark.parametrize(
    ("state", "move", "refusal"),
    [
        (position("auction", round=1), "pass", MustOpen),
        (position("auction"), "auction 24", NotOnOffer),
        (position("auction"), "auction 20 19", common.BidTooLow),
        (position("auction"), "auction 20 101", common.CannotAfford),
        (position("auction"), "bid 21", common.WrongDecision),
        (bid_to_answer(), "bid 20", common.BidTooLow),
        (bid_to_answer(), "bid 0", common.BidTooLow),
        (bid_to_answer(), "bid 101", common.CannotAfford),
        (bid_to_answer(), "auction 21", common.WrongDecision),
        (scrapping(8, 9, 10, 30), "discard 30", JustBought),
        (scrapping(8, 9, 10, 30), "discard 11", NotOwned),
        (scrapping(8, 9, 10, 30), "pass", common.WrongDecision),
        (scrapping(8, 9, 10, 30, coal=2), "discard 8 drop 1 coal", WrongDrop),
    ],
)
def test_illegal_moves_are_refused(state, move, refusal):
    with pytest.raises(refusal):
        play(state, move)


def test_only_the_seat_asked_may_move():
    with pytest.raises(common.OutOfTurn):
        GAME.apply(position("auction"), BOB, Pass())


def test_the_last_buyer_may_overpay_in_a_record_but_never_in_chat():
    state = position("auction", waiting=(ANN,))
    assert play(state, "auction 20 30").cash[ANN] == 70
    assert GAME.cheapen(state, ANN, Auction(20, 30)) == Auction(20, 20)
    assert GAME.cheapen(position("auction"), ANN, Auction(20, 30)) == Auction(20, 30)


@pytest.mark.parametrize(
    "moves",
    [
        ["auction 20", "pass", "pass", "auction 23", "pass", "auction 21"],
        ["auction 23", "bid 24", "pass", "pass", "auction 21", "bid 22", "pass", "auction 20"],
        ["auction 21", "pass", "bid 22", "pass", "auction 20", "pass", "auction 23"],
    ],
)
def test_round_1_is_reordered_by_plants_however_its_auction_ends(moves):
    state = play(position("auction", owns(), owns(), owns(), round=1), *moves)
    assert state.order == (BOB, CY, ANN)
    assert state.turn == ANN


def test_the_lowest_plant_leaves_only_when_nobody_buys():
    assert play(position("auction"), "pass", "pass", "pass").market[0] == 21
    assert play(position("auction"), "pass", "pass", "auction 23").market[0] == 20


def test_play_goes_on_with_an_empty_market():
    state = position("auction", market=(), deck=(), step=3, step3_drawn=True)
    assert GAME.forced_move(state) == (ANN, Pass())
    assert play(state, "pass", "pass", "pass").phase == "fuel"


def test_scrapping_the_only_fossil_plant_returns_both_fuels():
    assert play(scrapping(5, 13, 18, 22, coal=1, oil=1), "discard 5").companies[ANN].fuel == stock()


def test_a_hybrid_keeps_what_it_can_hold_even_if_it_is_the_new_plant():
    assert play(scrapping(8, 13, 18, 21, coal=6), "discard 8").companies[ANN].fuel == stock(coal=4)


def test_the_player_chooses_between_coal_and_oil():
    state = scrapping(5, 13, 18, 29, coal=2, oil=2)
    with pytest.raises(WhichFuel) as asked:
        play(state, "discard 5")
    assert {move.drop for move in asked.value.readings} == {stock(coal=2), stock(1, 1), stock(oil=2)}
    assert play(state, "discard 5 drop 2 oil").companies[ANN].fuel == stock(coal=2)


def test_a_fourth_plant_draws_exactly_one_card():
    state = position("auction", owns(5, 13, 18, coal=2, oil=2), market=(29, 30, 31, 32), waiting=(ANN,))
    after = play(state, "auction 29", "discard 5 drop 1 coal 1 oil")
    assert after.deck == state.deck[1:]


def test_two_players_may_own_four_plants():
    state = play(position("auction", owns(8, 9, 10), players=2), "auction 20", "pass")
    assert state.scrapping is None
    with pytest.raises(common.WrongDecision):
        GAME.apply(state, BOB, Discard(4))


def test_a_player_who_cannot_pay_has_only_one_move():
    assert GAME.forced_move(bid_to_answer(cash=20)) == (ANN, Pass())
    assert GAME.forced_move(bid_to_answer(cash=21)) is None
    assert GAME.forced_move(position("auction", cash=19)) == (ANN, Pass())
    assert GAME.forced_move(position("auction", cash=20)) is None
