"""What pictures and alt texts leave out when the turn is not shown, and once a game is over."""

from dataclasses import replace

import pytest
from PIL import ImageChops

from engine.bidding import Bidding
from render import cardgame, factory, powergrid
from render.cardgame.market import draw_market as draw_card_market
from render.factory.board import draw_board as draw_factory_board
from render.factory.floors import draw_factories
from render.factory.market import draw_market as draw_factory_market
from render.powergrid.board import draw_board
from render.powergrid.map import draw_map
from render.powergrid.market import draw_market
from tests.support.cards import KEYS, table
from tests.support.factories import hall
from tests.support.pictures import scene, texts
from tests.support.positions import ANN, BOB, CY, bid_to_answer

AUCTIONS = {
    "powergrid": bid_to_answer(regions=("north_west", "west", "south_west")),
    "cardgame": table("auction", bidding=Bidding(KEYS["14a"], 20, CY, (ANN, BOB))),
    "factory": hall("auction", bidding=Bidding(4, 1, CY, (ANN, BOB))),
}
PICTURES = {
    "powergrid board": (powergrid.BOARD, draw_board),
    "powergrid map": (powergrid.MAP, draw_map),
    "powergrid market": (powergrid.MARKET, draw_market),
    "cardgame board": (cardgame.BOARD, draw_card_market),
    "cardgame market": (cardgame.MARKET, draw_card_market),
    "factory board": (factory.BOARD, draw_factory_board),
    "factory market": (factory.MARKET, draw_factory_market),
    "factory factories": (factory.FACTORIES, draw_factories),
}
ONLY_WHILE_PLAYING = (
    *("on offer", "on sale", "for sale", "bid", "future", "to act", "leads", "done"),
    *("refill", "next", "until", "will cost", "goes to", "the game ends", "the price is"),
)

pytestmark = pytest.mark.parametrize("name", PICTURES)


def test_without_the_turn_a_bid_changes_nothing(name):
    picture_type, draw = PICTURES[name]
    state = AUCTIONS[name.split()[0]]
    before = replace(scene(replace(state, bidding=None, waiting=(BOB, CY, ANN))), shows_turn=False)
    during = replace(scene(state), shows_turn=False)
    assert ImageChops.difference(draw(before).image, draw(during).image).getbbox() is None
    assert picture_type.describe(before) == picture_type.describe(during)
    assert "Auction" in picture_type.describe(during)[0]
    assert "Game over" not in texts(draw(during))


@pytest.mark.parametrize("is_early", [True, False], ids=["ended early", "played out"])
def test_a_game_that_is_over_offers_nothing(name, is_early):
    picture_type, draw = PICTURES[name]
    state = AUCTIONS[name.split()[0]]
    if not is_early:
        state = replace(state, phase=type(state.phase).OVER, waiting=(), bidding=None)
    shown = replace(scene(state), is_over=is_early)
    for lines in (texts(draw(shown)), picture_type.describe(shown)):
        words = " ".join(lines).replace("Price of the next slot", "").lower()
        assert "game over" in words
        assert [it for it in ONLY_WHILE_PLAYING if it in words] == []
