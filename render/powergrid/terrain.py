"""The part of a Power Grid map that never changes during a game: sea, land, regions, connections and costs."""

from functools import lru_cache
from gettext import NullTranslations
from io import BytesIO

from PIL import Image, ImageDraw

from engine.powergrid.board import Connection
from engine.powergrid.ruleset import Rules
from render import theme
from render.canvas import Canvas, Drawn, Rect, mixed, png
from render.powergrid.layout import Crop, Layout, Rings, layout_of
from render.powergrid.terms import local_board

OVERSAMPLE = 2
TERRAINS_KEPT = 256
"""Terrains are kept as files of about 100 KB, which open far faster than they are drawn.

A game needs two, since the map and the board each crop it their own way.
"""


def terrain(rules: Rules, shown: Crop, t: NullTranslations) -> Canvas:
    file, drawn = _drawn_once(rules, shown, t)
    return Canvas(Image.open(BytesIO(file)).convert("RGB"), drawn=list(drawn))


@lru_cache(maxsize=TERRAINS_KEPT)
def _drawn_once(rules: Rules, shown: Crop, t: NullTranslations) -> tuple[bytes, tuple[Drawn, ...]]:
    places = layout_of(rules)
    links = rules.board.connections_in(rules.regions)

    large = oversampled_sea(shown.width, shown.height)
    land = large.zoomed(shown.zoom, *shown.origin)
    draw_regions(land, places, rules.regions)
    draw_connections(land, places, links)
    canvas = Canvas(large.image.reduce(OVERSAMPLE)).zoomed(shown.zoom, *shown.origin)
    large.image.close()  # frees 40 MB

    for link, badge in places.badges_of(links):
        draw_cost(canvas, link.cost, badge)
    for region, name in local_board(t, rules).region_names.items():
        if region not in rules.regions:
            _caption(canvas, shown.window, places.regions[region].label, name, t.gettext("not in play"))
    return png(canvas), tuple(canvas.drawn)


def oversampled_sea(width: float, height: float) -> Canvas:
    """A canvas to be reduced by `OVERSAMPLE` once it is drawn, since Pillow does not smooth polygons and lines."""
    across, down = (OVERSAMPLE * round(side * theme.SCALE) for side in (width, height))
    return Canvas(Image.new("RGB", (across, down), theme.SEA), theme.SCALE * OVERSAMPLE)


def draw_cost(canvas: Canvas, cost: int, badge: Rect) -> None:
    canvas.plate(f"cost {cost}", badge, theme.BADGE, badge.height / 2, theme.CONNECTION, 1.2)
    canvas.text(cost, badge.x, badge.y, size=17, weight=720, colour=theme.INK, align="centre")


def draw_regions(canvas: Canvas, places: Layout, regions: tuple[str, ...]) -> None:
    pen = ImageDraw.Draw(canvas.image)
    coast = _projected(canvas, places.outline.rings)
    _stroke(pen, coast, mixed(theme.SEA, theme.IDLE_COAST, 0.1), 16 * canvas.scale)
    _fill(pen, coast, theme.IDLE_LAND)
    _stroke(pen, coast, theme.IDLE_COAST, 1.2 * canvas.scale)
    borders = {region: _projected(canvas, places.regions[region].rings) for region in regions}
    for region, rings in borders.items():
        fill, band = theme.TINTS[places.regions[region].tint]
        _fill(pen, rings, band)
        inland = Image.new("1", canvas.image.size)
        _fill(ImageDraw.Draw(inland), rings, 1)
        _stroke(ImageDraw.Draw(inland), rings, 0, 16 * canvas.scale)
        if box := inland.getbbox():
            canvas.image.paste(fill, box, inland.crop(box))
    for rings in borders.values():
        _stroke(pen, rings, theme.KEYLINE, 2.4 * canvas.scale)


def draw_connections(canvas: Canvas, places: Layout, links: list[Connection]) -> None:
    """Every dark edge is drawn before any line, so that no edge cuts across a line."""
    for colour, width in ((theme.KEYLINE, 5.6), (theme.CONNECTION, 3.2)):
        for link in links:
            a, b = places.cities[link.a], places.cities[link.b]
            canvas.line((a.x, a.y), (b.x, b.y), colour, width)


def _projected(canvas: Canvas, rings: Rings) -> Rings:
    return [[canvas.point(*point) for point in ring] for ring in rings]


def _fill(pen: ImageDraw.ImageDraw, rings: Rings, ink: str | int) -> None:
    for ring in rings:
        pen.polygon(ring, ink)


def _stroke(pen: ImageDraw.ImageDraw, rings: Rings, ink: str | int, width: float) -> None:
    for ring in rings:
        pen.line([*ring, ring[0]], ink, round(width))
        for corner in ring:
            pen.circle(corner, (width - 1) / 2, ink)


def _caption(canvas: Canvas, window: Rect, at: tuple[float, float], name: str, note: str) -> None:
    """Names a region that is not in play, if the whole caption is in the picture and clear of every cost."""
    x, y = at
    width = max(canvas.measure(name, 20, 600), canvas.measure(note, 17))
    room = Rect.around(x, y, width + 12, 60)
    pixels = Rect(*canvas.pixels(room))
    if window.contains(room) and not any(pixels.overlaps(thing.rect) for thing in canvas.drawn):
        canvas.text(name, x, y - 12, size=20, weight=600, align="centre")
        canvas.text(note, x, y + 13, size=17, align="centre")
