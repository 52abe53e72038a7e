"""The part of a map that never changes during a game: sea, land, regions, connections and their costs."""

from functools import lru_cache
from gettext import NullTranslations
from io import BytesIO

from PIL import Image, ImageDraw

from engine.powergrid.board import board
from render import theme
from render.canvas import Canvas, Drawn, Rect, mixed, png
from render.powergrid.layout import Layout, Rings, crop, layout
from render.powergrid.terms import local_board

OVERSAMPLE = 2
TERRAINS_KEPT = 64
"""As files of about 100 KB, which open far faster than they are drawn. The two maps have 61 sets of regions."""


def terrain(map_id: str, regions: tuple[str, ...], t: NullTranslations) -> Canvas:
    file, drawn = _drawn_once(map_id, regions, t)
    return Canvas(Image.open(BytesIO(file)).convert("RGB"), drawn=list(drawn))


@lru_cache(maxsize=TERRAINS_KEPT)
def _drawn_once(map_id: str, regions: tuple[str, ...], t: NullTranslations) -> tuple[bytes, tuple[Drawn, ...]]:
    places, shown = layout(map_id), crop(map_id, regions)
    size = [OVERSAMPLE * round(side * theme.SCALE) for side in (shown.width, shown.height)]
    large = Canvas(Image.new("RGB", (size[0], size[1]), theme.SEA), theme.SCALE * OVERSAMPLE)
    links = board(map_id).connections_in(regions)
    _draw_land(large.zoomed(shown.zoom, *shown.origin), places, regions, [(link.a, link.b) for link in links])

    canvas = Canvas(large.image.reduce(OVERSAMPLE)).zoomed(shown.zoom, *shown.origin)
    large.image.close()  # 40 MB
    badges = {frozenset((link.a, link.b)): link.badge for link in places.connections}
    for link in links:
        x, y = badges[frozenset((link.a, link.b))]
        draw_cost(canvas, link.cost, Rect.around(x, y, places.badge.widths[link.cost > 9], places.badge.height))
    for region, name in local_board(t, map_id).region_names.items():
        if region not in regions:
            _caption(canvas, shown.window, places.regions[region].label, name, t.gettext("not in play"))
    return png(canvas), tuple(canvas.drawn)


def draw_cost(canvas: Canvas, cost: int, badge: Rect) -> None:
    canvas.plate(f"cost {cost}", badge, theme.BADGE, badge.height / 2, theme.CONNECTION, 1.2)
    canvas.text(cost, badge.x, badge.y, 17, 720, theme.INK, "centre")


def _draw_land(canvas: Canvas, places: Layout, regions: tuple[str, ...], links: list[tuple[str, str]]) -> None:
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
    for colour, width in ((theme.KEYLINE, 5.6), (theme.CONNECTION, 3.2)):
        for a, b in ((places.cities[a], places.cities[b]) for a, b in links):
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
    """Only where the whole caption is in the picture, and clear of every cost."""
    x, y = at
    room = Rect.around(x, y, max(canvas.measure(name, 20, 600), canvas.measure(note, 17)) + 12, 60)
    if window.contains(room) and not any(Rect(*canvas.pixels(room)).overlaps(thing.rect) for thing in canvas.drawn):
        canvas.text(name, x, y - 12, 20, 600, align="centre")
        canvas.text(note, x, y + 13, 17, align="centre")
