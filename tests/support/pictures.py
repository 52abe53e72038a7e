"""Legibility, computed from the boxes that were really drawn."""

from dataclasses import replace
from itertools import combinations

from bot.languages import translator
from engine.bidding import Bidding
from engine.powergrid.board import board
from render.canvas import Rect
from render.powergrid.arrangement import arrangement
from render.powergrid.board import draw_board
from render.scene import Scene
from tests.support.positions import ANN, BOB, GAME, NAMES, game_of, owns, position

HARD_NAMES = (
    "W" * 24,
    "Ștefan Țăran-Mărășești",
    "Щукин Дмитрий",
    "王小明张伟李娜刘洋陈静",
    "🦊🐙👍🏽 🇷🇴",
    "محمد עליזה",
)


def scene(state, names=NAMES, viewer=None, seen=None, language=None):
    return Scene(game_of(state).view(state, viewer), names[: len(state.order)], translator(language).t, viewer, seen)


def assert_legible(canvas):
    width, height = canvas.image.size
    assert 1280 <= max(width, height) <= 2560
    assert [it for it in canvas.drawn if not Rect(0, 0, width, height).contains(it.rect)] == []
    assert min(it.size for it in canvas.drawn if it.kind == "text") * 1280 / max(width, height) >= 15.999
    plates = [it for it in canvas.drawn if it.kind == "plate"]
    ink = [it for it in canvas.drawn if it.kind != "plate"]
    for things in (plates, ink):
        assert [(a, b) for a, b in combinations(things, 2) if a.rect.overlaps(b.rect)] == []
    straddling = [
        (it, on) for it in ink for on in plates if on.rect.overlaps(it.rect) and not on.rect.contains(it.rect)
    ]
    assert straddling == []


def texts(canvas):
    return [it.what for it in canvas.drawn if it.kind == "text"]


def assert_board_is_legible(shown):
    """Power Grid's board is legible, and no bar or panel hides a part of its map."""
    canvas = draw_board(shown)
    assert_legible(canvas)
    crop = arrangement(shown.view.rules).crop
    window = Rect(*canvas.zoomed(crop.zoom, *crop.origin).pixels(crop.window))
    plates = [it for it in canvas.drawn if it.kind == "plate"]
    assert crop.zoom >= 1
    assert [it for it in plates if not window.contains(it.rect)] == []
    assert set(shown.view.rules.cities) <= {it.what for it in plates}


def crowded_auction(map_id, regions, players, edition="classic"):
    """Power Grid at its fullest: hybrids, every fuel, long figures, the Step 3 card, and a plant too many for Ann."""
    cities = board(map_id, edition=edition).cities_in(regions)
    plants = (5, 21, 38, 39, 50) if players == 2 else (5, 21, 38, 39)
    fuel = {"coal": 10, "oil": 4, "garbage": 6, "uranium": 2}
    companies = [
        owns(*plants[: None if seat == ANN else -1], cities=cities[seat % 3 :: 3], **fuel) for seat in range(players)
    ]
    state = position(
        "auction",
        *companies,
        players=players,
        map=map_id,
        edition=edition,
        regions=regions,
        cash=288,
        step=2,
        round=12,
        market=(29, 30, 31, 36, 37, 44, 46),
        step3_drawn=True,
        bidding=Bidding(29, 128, BOB, (ANN,)),
    )
    return replace(state, renovation=GAME.start(players, {"renovation": True}, 0).renovation)
