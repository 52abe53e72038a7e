import pytest

from render.cardgame import MARKET, RESULT
from render.cardgame.market import draw_market
from render.cardgame.result import draw_result
from tests.support.cards import CARDS, firm, random_card_move, table
from tests.support.pictures import HARD_NAMES, assert_legible, scene, texts
from tests.support.positions import random_game


@pytest.mark.parametrize("players", [2, 4, 6])
def test_nothing_overlaps_in_any_picture_of_a_game(players):
    states = [state for state, _ in random_game(players, {"renovation": True}, players, CARDS, random_card_move)]
    for state in {(it.decision, it.is_final, it.final_card_in_market): it for it in states}.values():
        assert_legible(draw_market(scene(state, HARD_NAMES)))
    assert_legible(draw_result(scene(states[-1], HARD_NAMES)))
    assert len(RESULT.describe(scene(states[-1]))) == 1 + 2 * players


def test_the_fullest_table_fits():
    state = table("auction", *[firm("18b 24 31 14b", "3g 3g 3g 3o")] * 6, players=6, cash=199, singles=(2, 2, 2, 1))
    assert_legible(draw_market(scene(state, HARD_NAMES)))


def test_the_markets_alt_text_has_its_facts_but_no_hidden_cash():
    state = table("auction", firm("12", "2c"), players=2, trust=firm("30 2"), cash=137, options={"hidden-cash": True})
    alt_text = "\n".join(MARKET.describe(scene(state)))
    for fact in (
        "Bids for plant 13a start at 1.",
        "At 2: 1 coal, 2 coal, 3 coal, 2 gas.",
        "Plants: 12 (3 coal → income 9). Stored: 2 coal.",
        "2. The Trust. Plants, oldest first: 30",
        "a large plant on top",
        "5 more plants above the final-round card",
    ):
        assert fact in alt_text
    assert "137" not in alt_text
    assert "137" not in " ".join(texts(draw_market(scene(state))))
    assert "137" in " ".join(texts(draw_market(scene(state, viewer=0))))
