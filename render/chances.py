"""The picture of each player's chance to win, round by round."""

from itertools import pairwise
from math import hypot
from typing import NamedTuple

from engine.types import Seat
from render import theme
from render.canvas import Canvas, Point, Rect
from render.cut_outs import PagePicture
from render.punctuation import comma, labelled, sentence
from render.scene import PictureType, Scene, as_png

WIDTH = 1040
HEIGHT = 720
PLOT = Rect(96, 112, 980, 556)
MOST_LABELS = 14
MARK_PITCH = 50
KEY_TOP = 640
KEY_PITCH = 46
KEY_COLUMNS = 3


class Chances(NamedTuple):
    rows: tuple[tuple[float, ...], ...]
    """Each seat's chance at the start of each round, and last at the end."""
    own: Seat | None = None
    """The seat whose line stands out."""
    marks: tuple[tuple[int, str], ...] = ()
    """Rounds to be marked on that line, each with its sign."""


def draw_chances(scene: Scene[Chances]) -> Canvas:
    chart, seats = scene.view, range(len(scene.names))
    height = HEIGHT if len(seats) > KEY_COLUMNS else HEIGHT - KEY_PITCH
    canvas = Canvas.blank(WIDTH, height, theme.PANEL)
    width = canvas.text(scene.t.gettext("Chance to win"), 28, 44, size=38, weight=750)
    note = scene.t.gettext("in %, by round: a robot's estimate")
    canvas.text(note, 44 + width, 46, size=28, colour=theme.SECONDARY, squeeze_to=WIDTH - 72 - width)
    _axes(canvas, scene)
    own_last = sorted(seats, key=lambda it: it == chart.own)
    for seat in own_last:
        _curve(canvas, scene, seat)
    for seat, index in _badge_places(chart).items():
        canvas.mark(scene.badge(seat), *_point(chart, index, chart.rows[index][seat]), 44)
    _marks(canvas, chart)
    _key(canvas, scene)
    return canvas


def _key(canvas: Canvas, scene: Scene[Chances]) -> None:
    for seat, name in enumerate(scene.names):
        row, column = divmod(seat, KEY_COLUMNS)
        x, y = 48 + column * 334, KEY_TOP + row * KEY_PITCH
        canvas.mark(scene.badge(seat), x, y, 34)
        canvas.text(name, x + 28, y, size=29, weight=650, cut_to=268)


def _point(chart: Chances, index: int, chance: float) -> Point:
    return PLOT.left + PLOT.width * index / (len(chart.rows) - 1), PLOT.bottom - PLOT.height * chance


def _axes(canvas: Canvas, scene: Scene[Chances]) -> None:
    chart = scene.view
    for percent in (0, 25, 50, 75, 100):
        _, y = _point(chart, 0, percent / 100)
        canvas.line((PLOT.left, y), (PLOT.right, y), theme.CELL, 2)
        if percent % 50 == 0:
            canvas.text(percent, PLOT.left - 28, y, size=28, colour=theme.SECONDARY, align="right")
    end = len(chart.rows) - 1
    stride = 1 + end // (MOST_LABELS + 1)
    labels = {index: str(index + 1) for index in range(0, end - stride + 1, stride)} | {end: scene.t.gettext("End")}
    for index, label in labels.items():
        x, _ = _point(chart, index, 0)
        canvas.text(label, x, PLOT.bottom + 40, size=28, colour=theme.SECONDARY, align="centre", squeeze_to=84)


def _curve(canvas: Canvas, scene: Scene[Chances], seat: Seat) -> None:
    chart, colour = scene.view, scene.badge(seat).colour
    width = 7 if seat == chart.own else 4
    points = [_point(chart, index, row[seat]) for index, row in enumerate(chart.rows)]
    for (left, start), (right, end) in pairwise(points):
        along = width / 2 / hypot(right - left, end - start)
        x, y = (end - start) * along, (left - right) * along  # half the width, across the line
        canvas.polygon(colour, (left + x, start + y), (right + x, end + y), (right - x, end - y), (left - x, start - y))
    for x, y in points:
        canvas.box(Rect.around(x, y, width, width), colour, width / 2)


def _badge_places(chart: Chances) -> dict[Seat, int]:
    """Where each seat's badge goes: in a round of its own, in which its line is farthest from the others."""
    taken = {number - 1 for number, _ in chart.marks}
    places = {}
    for seat in range(len(chart.rows[0])):
        room = [min(abs(row[seat] - it) for other, it in enumerate(row) if other != seat) for row in chart.rows]
        free = [index for index in range(len(room)) if index not in taken] or [len(room) - 1]
        places[seat] = max(free, key=room.__getitem__)
        taken.add(places[seat])
    return places


def _marks(canvas: Canvas, chart: Chances) -> None:
    """Marks of one round are stacked, towards the middle."""
    if chart.own is None:
        return
    for place, (number, sign) in enumerate(chart.marks):
        x, y = _point(chart, number - 1, chart.rows[number - 1][chart.own])
        earlier = [other for other, _ in chart.marks[:place]].count(number)
        pitch = MARK_PITCH if y < PLOT.y else -MARK_PITCH
        y += earlier * pitch
        canvas.box(Rect.around(x, y, 48, 48), theme.INK, 24, theme.GOLD, 3)
        canvas.text(sign, x, y, size=28, weight=780, align="centre")


def describe_chances(scene: Scene[Chances]) -> list[str]:
    t = scene.t
    lines = [t.gettext("Each player's chance to win in %, at the start of each round and at the end.")]
    for seat, name in enumerate(scene.names):
        percents = comma(t).join(str(round(100 * row[seat])) for row in scene.view.rows)
        lines.append(sentence(t, labelled(t, name, percents)))
    return lines


CHANCES = PictureType[Chances]("chances.png", as_png(draw_chances), describe_chances, facts=lambda chart: chart)
PAGE_CHANCES = PagePicture[Chances](draw_chances, describe_chances)
