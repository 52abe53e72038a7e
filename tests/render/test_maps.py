"""Every map's board with six players, and what the special rules add to the pictures."""

from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

from bot.languages import translator
from engine.powergrid.board import MAPS, region_sets
from engine.records.replay import replay_states
from engine.robots.simulation import simulate
from render.plants.plant_tiles import PLANT_TILES
from render.powergrid import BOARD, MARKET, PREVIEW, REPLAY
from render.powergrid.board import draw_board
from render.powergrid.map import draw_map
from render.powergrid.market import draw_market
from render.powergrid.preview import draw_preview
from render.scene import Scene
from tests.support.pictures import HARD_NAMES, assert_board_is_legible, assert_legible, crowded_auction, scene, texts
from tests.support.positions import GAME, owns, position


def states_of(options, players):
    _, record = simulate(GAME, ["normal"] * players, GAME.read_options(options), 1)
    return [state for state, _ in replay_states(record)]


def icons(canvas):
    return {it.what for it in canvas.drawn if it.kind == "icon"}


@pytest.mark.parametrize("map_id", MAPS)
@pytest.mark.usefixtures("rough_terrain")
def test_the_fullest_table_fits_around_every_map(map_id):
    state = crowded_auction(map_id, region_sets(map_id, 5)[-1], 6, edition="recharged")
    if state.is_all_on_offer:  # a market without a future row is smaller, and never holds the Step 3 card
        state = replace(state, market=state.market[:6], step3_drawn=False)
    assert_board_is_legible(scene(state, HARD_NAMES))


@pytest.mark.parametrize(
    ("options", "players", "language"),
    [
        ("recharged usa marked-starts", 2, "ru"),
        ("recharged korea", 6, "ro"),
        ("recharged australia", 6, "ru"),
        ("india", 3, "zh"),
        ("china", 6, "en"),
        ("recharged middle east", 4, "ro"),
    ],
)
def test_special_rules_fit_the_market_and_the_board(options, players, language):
    states = states_of(options, players)
    for state in states[8 :: len(states) // 3]:
        assert_legible(draw_market(scene(state, HARD_NAMES, language=language)))
    assert_board_is_legible(scene(states[-40], HARD_NAMES, language=language))


def test_a_fifth_plant_on_offer_fits():
    state = position("auction", map="benelux", market=(14, 15, 21, 26, 27, 29, 46, 50), discounted=14)
    assert_legible(draw_market(scene(state, language="ru")))
    assert_board_is_legible(scene(state, language="ru"))


def test_the_trust_the_marks_the_discount_and_the_next_back_are_shown():
    states = states_of("recharged marked-starts", 2)
    shown = scene(next(state for state in states if not state.placing))
    assert {"The Trust", "Bid from"} <= set(texts(draw_board(shown)))
    assert "plug" in icons(draw_board(shown)) & icons(draw_market(shown))
    assert {"The Trust", "Marked start"} <= set(texts(draw_map(shown)))
    described = " ".join(BOARD.describe(shown))
    assert "The Trust, 6 cities" in described
    assert "Ann will start in" in described
    assert Image.open(BytesIO(REPLAY.draw(scene(states[-1])))).n_frames == states[-1].round


def test_both_markets_and_the_mines_are_shown():
    korea = scene(position("fuel", map="korea"))
    assert {"South", "North"} <= set(texts(draw_market(korea)))
    assert "North." in MARKET.describe(korea)
    australia = scene(position("fuel", replace(owns(3), mines=(23, 28)), map="australia").with_markers(exported=6))
    assert {"28", "7", "pays 4"} <= set(texts(draw_board(australia)))
    assert "23 (mine: exports 3 uranium)" in " ".join(MARKET.describe(australia))


@pytest.mark.parametrize("map_id", MAPS)
def test_a_preview_names_every_region(map_id):
    shown = Scene({"map": map_id}, (), translator().t)
    names = texts(draw_preview(shown))[1:]
    assert PREVIEW.describe(shown)[0].endswith(f": {', '.join(names)}.")


def test_a_preview_shows_only_the_chosen_regions():
    shown = Scene({"map": "usa", "regions": ["midwest", "northwest", "south"]}, (), translator().t)
    assert texts(draw_preview(shown)) == ["USA", "Northwest", "Midwest", "South"]
    assert PREVIEW.describe(shown) == ["Regions of USA: Northwest, Midwest, South."]


def test_plant_tiles_are_drawn_again_for_a_map_that_changes_a_plant():
    germany, india = (scene(position("auction", map=map_id, market=(3, 4, 5, 6))) for map_id in ("germany", "india"))
    assert texts(PLANT_TILES.draw(germany)) != texts(PLANT_TILES.draw(india))
    assert PLANT_TILES.shows(germany.view) != PLANT_TILES.shows(india.view)
