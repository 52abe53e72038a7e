"""Each game's board: the one picture that a chat keeps current."""

import pickle
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageColor

from bot.languages import LANGUAGES
from engine.factory.components import Tile
from engine.powergrid.board import MAPS, board, region_sets
from render import cardgame, factory, powergrid, theme
from render.factory.board import draw_board as draw_factory_board
from render.powergrid.arrangement import arrangement
from render.powergrid.board import draw_board
from tests.support.cards import table
from tests.support.factories import hall, works
from tests.support.pictures import HARD_NAMES, assert_board_is_legible, assert_legible, crowded_auction, scene, texts
from tests.support.positions import ANN, bid_to_answer, owns, position, robot_game

TALL = ("germany", ("north_west", "north_east", "west", "east", "south"))
SQUARE = ("germany", ("north_west", "north_east", "west", "east", "south_west"))
WIDE = ("usa", tuple(board("usa").region_names))


@pytest.mark.parametrize(
    ("place", "players", "language"),
    [(TALL, 6, "ru"), (TALL, 2, "en"), (SQUARE, 6, "ro"), (WIDE, 6, "ru"), (WIDE, 2, "zh")],
)
def test_the_fullest_tables_fit_around_the_largest_maps(place, players, language):
    state = crowded_auction(*place, players)
    scrapping = replace(state, bidding=None, scrapping=ANN, step=3, market=state.market[:6])
    assert_board_is_legible(scene(state, HARD_NAMES, language=language))
    assert_board_is_legible(scene(scrapping, HARD_NAMES, language=language))


@pytest.mark.parametrize("map_id", MAPS)
def test_every_set_of_regions_fits_without_shrinking_the_map_or_growing_the_picture(map_id):
    for regions in (it for size in (3, 4, 5) for it in region_sets(map_id, size)):
        crop = arrangement(position("build", map=map_id, regions=regions).rules).crop
        assert crop.zoom >= 1
        assert max(crop.width, crop.height) == theme.LONG_SIDE


def test_the_size_of_the_map_decides_what_stands_beside_it():
    square, tall, wide = (arrangement(crowded_auction(*place, 6).rules) for place in (SQUARE, TALL, WIDE))
    assert square.plants.left > 0
    assert tall.companies.left > 0
    assert wide.plants.left == wide.companies.left == 0


def test_the_board_shows_the_bid_the_step_3_card_and_renovation():
    shown = texts(draw_board(scene(crowded_auction(*SQUARE, 6))))
    for text in ("128", "leads at 128", "Step 3", "Bid 129 on plant 29 or pass"):
        assert text in shown
    assert any(text.startswith("Renovation pays") for text in shown)


def test_a_finished_game_fits():
    assert_board_is_legible(scene(robot_game()[1][-1], HARD_NAMES))


def test_new_houses_stand_out():
    state = position("build", owns(3, cities=["Essen", "Münster"]), regions=SQUARE[1])

    def has_highlight(seen):
        colours = draw_board(scene(state, seen=seen)).image.getcolors(1 << 24)
        return ImageColor.getrgb(theme.FRESH) in {colour for _, colour in colours}

    assert has_highlight((1, 0, 0))
    assert not has_highlight(powergrid.BOARD.progress(scene(state).view))


def test_hidden_cash_is_a_question_mark():
    shown = scene(bid_to_answer(cash=137, hidden_cash=True, regions=SQUARE[1]))
    assert texts(draw_board(shown)).count("?") == 3
    assert "137" not in " ".join(powergrid.BOARD.describe(shown))


def test_the_alt_text_has_the_market_the_companies_and_their_cities():
    state = position("build", owns(25, cities=["Essen", "Münster"], coal=2))
    alt_text = "\n".join(powergrid.BOARD.describe(scene(state)))
    for fact in (
        "On offer: 20 (3 coal → 5 cities)",
        "Uranium: 1 at 14, 1 at 16.",
        "Ann: 100 Elektro, 2 cities, capacity 5. Plants: 25 (2 coal → 5 cities). Stored: 2 coal.",
        "Ann, 2 cities: Essen, Münster.",
    ):
        assert fact in alt_text
    assert "Connections" not in alt_text


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_alt_text_of_a_late_game_fits_one_message(language):
    state = robot_game(6, "usa")[1][-2]
    assert len("\n".join(powergrid.BOARD.describe(scene(state, language=language)))) <= 2400


@pytest.mark.parametrize(
    ("pictures", "state"),
    [(powergrid, bid_to_answer(regions=SQUARE[1])), (cardgame, table("auction")), (factory, hall("auction"))],
    ids=["powergrid", "cardgame", "factory"],
)
def test_every_game_has_a_board_that_another_process_can_draw(pictures, state):
    draw, shown = pickle.loads(pickle.dumps((pictures.BOARD.draw, scene(state))))
    first_line = pictures.BOARD.describe(shown)[0]
    assert pictures.BOARD.filename == "board.png"
    assert Image.open(BytesIO(draw(shown))).format == "PNG"
    assert first_line.startswith("Board. Round 2")
    assert "Ann" not in first_line


@pytest.mark.parametrize("language", LANGUAGES)
def test_five_full_factories_fit_with_their_floors(language):
    full = works("m28 m33 r31 r25 p10 s23 s23 c30 o34", extensions=2)
    factories = [replace(full, turn_tile=8 + seat, off=full.floor[3:4]) for seat in range(5)]
    canvas = draw_factory_board(scene(hall("shop", *factories, players=5, cash=299), HARD_NAMES, language=language))
    assert_legible(canvas)
    assert texts(canvas).count("34") >= 5


def test_a_long_market_takes_the_floors_room():
    varied = tuple(Tile(kind, 10 + n, "a", 2, 0, -2, 2) for kind in range(6) for n in range(20))
    state = replace(hall("shop", players=5, supply=varied), market=varied[:20])
    assert_legible(draw_factory_board(scene(state, HARD_NAMES)))
