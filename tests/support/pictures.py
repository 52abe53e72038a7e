"""Legibility, computed from the boxes that were really drawn."""

from itertools import combinations

from bot.languages import translator
from render.canvas import Rect
from render.scene import Scene
from tests.support.positions import NAMES, game_of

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
