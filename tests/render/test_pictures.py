"""The board game's pictures, and what all pictures are made of."""

from dataclasses import replace
from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageColor

from engine.powergrid.board import MAPS, board, region_sets
from render import icons, lettering, theme
from render.canvas import Rect
from render.powergrid import MAP, MARKET, REPLAY, RESULT
from render.powergrid.map import draw_map
from render.powergrid.market import draw_market
from render.powergrid.result import draw_result
from tests.support.pictures import HARD_NAMES, assert_legible, scene, texts
from tests.support.positions import ANN, BASE_MAPS, bid_to_answer, owns, position, random_game, robot_game


@pytest.mark.parametrize(
    ("map_id", "regions"), [(it, region_sets(it, size)[place]) for it in MAPS for size, place in ((3, -1), (5, 0))]
)
@pytest.mark.usefixtures("rough_terrain")
def test_nothing_overlaps_on_any_map_with_six_players(map_id, regions):
    layout = board(map_id)
    cities = layout.cities_in(regions)
    rivals = [owns(4 + n, cities=cities[1 + n :: 3] if n < 3 else cities[n + 1 :: 2]) for n in range(5)]
    state = position("build", owns(3, cities=cities[:1]), *rivals, map=map_id, regions=regions, step=3, round=1)
    canvas = draw_map(scene(state, HARD_NAMES, viewer=ANN))
    assert_legible(canvas)
    plates = [it for it in canvas.drawn if it.kind == "plate"]
    costs = [f"cost {link.cost}" for link in layout.connections_in(regions)]
    on_the_map = plates[: len(cities) + len(costs)]  # the key may add one
    assert sorted(it.what for it in on_the_map) == sorted([*cities, *costs])
    between_the_bars = Rect(0, 72 * theme.SCALE, canvas.image.width, canvas.image.height - 40 * theme.SCALE)
    assert all(between_the_bars.contains(it.rect) for it in on_the_map)
    assert {layout.city_names[city] for city in cities} <= set(texts(canvas))


@pytest.mark.parametrize("players", range(2, 7))
def test_nothing_overlaps_in_any_picture_of_a_game(players):
    states = [state for state, _ in random_game(players, {"map": BASE_MAPS[players % 2]}, seed=players)]
    kinds = {(it.decision, it.step, it.step_in_market): it for it in states}
    for state in kinds.values():
        assert_legible(draw_market(scene(state, HARD_NAMES)))
    for state in (states[0], states[len(states) // 2], states[-1]):
        assert_legible(draw_map(scene(state, HARD_NAMES)))
    assert_legible(draw_result(scene(states[-1], HARD_NAMES)))


def test_a_six_way_tie_fits_the_result():
    state = position("over", *(owns(3 + n) for n in range(6)), round=1, waiting=())
    canvas = draw_result(scene(state, HARD_NAMES))
    assert_legible(canvas)
    assert texts(canvas).count("shared place") == 6


@pytest.mark.parametrize("picture_type", [MAP, MARKET, RESULT], ids=lambda it: it.filename)
def test_files_are_small_palette_pngs(picture_type):
    data = picture_type.draw(scene(robot_game(6, "usa")[1][-1]))
    assert Image.open(BytesIO(data)).format == "PNG"
    assert Image.open(BytesIO(data)).mode == "P"
    assert len(data) < 300_000


def test_the_animation_has_a_frame_a_round():
    final = robot_game()[1][-1]
    assert Image.open(BytesIO(REPLAY.draw(scene(final)))).n_frames == final.round
    assert len(REPLAY.describe(scene(final))) == 1 + final.round


def test_a_viewer_sees_their_own_prices_and_new_houses_stand_out():
    state = position("build", owns(3, cities=["Essen", "Münster"]), regions=("north_west", "west", "south_west"))
    assert "Dortmund 12" in "\n".join(MAP.describe(scene(state, viewer=ANN, seen=(1, 0, 0))))
    assert "Ann, 2 cities: Essen, Münster (new)." in MAP.describe(scene(state, seen=(1, 0, 0)))
    priced, plain = (draw_map(scene(state, viewer=viewer, seen=(2, 0, 0))) for viewer in (ANN, None))
    [dortmund] = [it.rect for it in priced.drawn if it.what == "dortmund"]
    assert [it.what for it in priced.drawn if it.kind == "text" and dortmund.contains(it.rect)] == ["Dortmund", "12"]
    assert [it.what for it in plain.drawn if it.kind == "text" and dortmund.contains(it.rect)] == ["Dortmund", "10"]

    def has_highlight(canvas):
        return ImageColor.getrgb(theme.FRESH) in {colour for _, colour in canvas.image.getcolors(1 << 24)}

    assert has_highlight(draw_map(scene(state, seen=(1, 0, 0))))
    assert not has_highlight(plain)


def test_hidden_cash_is_in_neither_the_market_nor_its_alt_text():
    state = bid_to_answer(cash=(137, 138, 139))
    hidden = replace(state, setup=replace(state.setup, hidden_cash=True))
    for shown, has_cash in ((state, True), (hidden, False)):
        assert ("138" in texts(draw_market(scene(shown)))) is has_cash
        assert ("138" in " ".join(MARKET.describe(scene(shown)))) is has_cash


def test_the_markets_alt_text_has_its_facts():
    alt_text = "\n".join(MARKET.describe(scene(bid_to_answer(bid=22))))
    for fact in (
        "Ann to act: Bid 23 on plant 20 or pass.",
        "Cy leads at 22",
        "On offer: 20 (3 coal → 5 cities)",
        "Future: 24",
        "Uranium: 1 at 14, 1 at 16. Next refill 1.",
        "2. Bob (bidding): 100 Elektro, 0 cities, capacity 1. Plants: 4 (2 coal → 1 city).",
        "5 cards in the deck · Step 3 card after 4",
        "7 more cities until Step 2",
    ):
        assert fact in alt_text


@pytest.mark.parametrize("name", ["Ștefan Țăran", "Дмитрий", "王小明", "張偉", "さくら", "🦊 fox", "Ελένη", "Nguyễn"])
def test_names_that_the_fonts_cover_stay_as_written(name):
    assert lettering.legible(name) == name


@pytest.mark.parametrize(
    ("name", "shown"),
    [("김민수", "GimMinSu"), ("𝓐𝓷𝓪", "Ana"), ("🇷🇴", "RO"), ("\u200b\U000f0000", "?"), ("Z\u0334\u0351o", "Zo")],
)
def test_other_names_fall_back_to_something_readable(name, shown):
    assert lettering.legible(name) == shown


def test_right_to_left_names_are_transliterated_where_they_cannot_be_shaped(monkeypatch):
    monkeypatch.setattr(lettering, "CAN_SHAPE", False)
    assert lettering.legible("דוד").isascii()


@pytest.mark.parametrize("names", [[shape for shape, _ in theme.SEATS], list(theme.FUELS)], ids=["players", "fuels"])
def test_shapes_differ_without_any_colour(names):
    for a, b in combinations(names, 2):
        difference = ImageChops.difference(icons.icon(a, 27), icons.icon(b, 27))
        assert sum(difference.histogram()[128:]) >= 30, (a, b)


# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
COLOUR_BLINDNESS = {
    "none": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}


@pytest.mark.parametrize("vision", COLOUR_BLINDNESS)
def test_marks_and_initials_keep_their_contrast_for_the_colour_blind(vision):
    def luminance(colour):
        linear = [(channel / 255) ** 2.2 for channel in ImageColor.getrgb(colour)]
        seen = [max(0, sum(a * b for a, b in zip(row, linear, strict=True))) for row in COLOUR_BLINDNESS[vision]]
        return 0.05 + sum(a * b for a, b in zip((0.2126, 0.7152, 0.0722), seen, strict=True))

    for colour in [*(colour for _, colour in theme.SEATS), *theme.FUELS.values()]:
        assert luminance(colour) / luminance(theme.INK) >= 4.5, colour
        assert luminance(colour) / luminance(theme.PANEL) >= 3, colour
