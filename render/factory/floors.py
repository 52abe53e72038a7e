"""Factory Manager's picture of the factories: each one's floor, with its totals."""

from collections import Counter
from itertools import accumulate
from math import ceil

from engine.factory.components import KINDS, SOLITARY, of_kind
from engine.factory.running import as_shown, totals
from engine.factory.state import Factory, View
from engine.types import Seat
from render import areas, theme
from render.canvas import Canvas, Rect
from render.common_parts import CASH_COLUMN_X, LEFT, RIGHT, WIDTH, caption, seat_row
from render.factory import terms, tiles
from render.factory.market import draw_header
from render.scene import Scene

TOP = 132
PANEL_GAP = 10
HEAD_HEIGHT = 62
ROW_HEIGHT = 58
RESERVE_HEIGHT = 26
HALL_COLUMNS = 6
"""One more column, right of these, holds the control and the optimization tile."""
FIGURE_CENTRES = (400, 510, 620, 730, 860, 1000)


def draw_factories(scene: Scene[View]) -> Canvas:
    view = scene.view
    heights = [_panel_height(view, seat) for seat in view.order]
    *tops, bottom = accumulate((height + PANEL_GAP for height in heights), initial=TOP)
    canvas = Canvas.blank(WIDTH, bottom + tiles.KEY_HEIGHT, theme.PAGE)
    draw_header(canvas, scene)
    draw_titles(canvas, scene, TOP - 19)
    for place, (seat, top, height) in enumerate(zip(view.order, tops, heights, strict=True), 1):
        _draw_factory(canvas, scene, seat, place, Rect(LEFT, top, RIGHT, top + height))
    tiles.draw_key(canvas, scene.t, Rect(0, bottom, WIDTH, bottom + tiles.KEY_HEIGHT))
    return canvas


def _panel_height(view: View, seat: Seat) -> int:
    figures = view.setup.figures
    hall_rows = ceil((figures.hall + figures.extensions) / HALL_COLUMNS)
    height = HEAD_HEIGHT + max(hall_rows, len(SOLITARY)) * ROW_HEIGHT + 4
    if view.factories[seat].reserve:
        height += RESERVE_HEIGHT
    return height


def draw_titles(canvas: Canvas, scene: Scene[View], y: float) -> None:
    t = scene.t
    caption(canvas, t.gettext("Cash"), CASH_COLUMN_X, y, room=88)
    titles = (
        t.gettext("Production"),
        t.gettext("Storage"),
        t.gettext("Energy"),
        t.gettext("Free workers"),
        t.gettext("Last profit"),
        t.gettext("Turn tile"),
    )
    for title, x in zip(titles, FIGURE_CENTRES, strict=True):
        caption(canvas, title, x, y, room=104)


def _draw_factory(canvas: Canvas, scene: Scene[View], seat: Seat, place: int, panel: Rect) -> None:
    factory = as_shown(scene.view, seat)
    head = panel._replace(bottom=panel.top + HEAD_HEIGHT - 6)
    canvas.box(panel, theme.PANEL, 12)
    seat_row(canvas, scene, seat, place, head)
    draw_totals(canvas, scene, factory, head.y)
    _draw_hall(canvas, scene, seat, factory, panel)
    _draw_solitary_tiles(canvas, seat, factory, panel)
    if factory.reserve:
        text = scene.t.gettext("Reserve: {tiles}.").format(tiles=terms.tiles_text(scene.t, factory.reserve))
        canvas.text(text, panel.left + 12, panel.bottom - 16, size=17, colour=theme.SECONDARY, cut_to=panel.width - 24)


def draw_totals(canvas: Canvas, scene: Scene[View], factory: Factory, y: float) -> None:
    sums = totals(factory.floor, factory.off)
    free = factory.available(scene.view.setup.figures)
    profit = terms.signed(factory.history[-1].profit) if factory.history else "–"
    values: tuple[int | str, ...] = (sums.production, sums.storage, sums.energy, free, profit, factory.turn_tile)
    for value, x in zip(values, FIGURE_CENTRES, strict=True):
        canvas.text(value, x, y, size=28, weight=700, align="centre")


def _draw_hall(canvas: Canvas, scene: Scene[View], seat: Seat, factory: Factory, panel: Rect) -> None:
    t, figures = scene.t, scene.view.setup.figures
    hall = factory.hall
    still_off = Counter(factory.off)
    for index in range(figures.hall + figures.extensions):
        box = _space(panel, *divmod(index, HALL_COLUMNS))
        if index < len(hall):
            tile = hall[index]
            canvas.name_area(areas.installed_tile(seat, str(tile), hall[:index].count(tile)), box)
            tiles.draw_block(canvas, tile, box, off_label=t.gettext("off") if still_off[tile] > 0 else None)
            still_off[tile] -= 1
        elif index < figures.hall + factory.extensions:
            canvas.box(box, theme.EMPTY_CELL, 8)
        else:
            caption(canvas, t.gettext("extend: {n}").format(n=figures.extension_fee), box.x, box.y, box.width)


def _draw_solitary_tiles(canvas: Canvas, seat: Seat, factory: Factory, panel: Rect) -> None:
    for row, kind in enumerate(SOLITARY):
        box = _space(panel, row, HALL_COLUMNS)
        if installed := of_kind(factory.floor, kind):
            canvas.name_area(areas.installed_tile(seat, str(installed[0]), 0), box)
            tiles.draw_block(canvas, installed[0], box)
        else:
            canvas.box(box, theme.EMPTY_CELL, 8)
            canvas.icon(KINDS[kind], box.x, box.y, 26, theme.FAINT)


def _space(panel: Rect, row: int, column: int) -> Rect:
    pitch = (panel.width - 22) / (HALL_COLUMNS + 1)
    left = panel.left + 8 + column * pitch
    if column == HALL_COLUMNS:
        left += 12
    top = panel.top + HEAD_HEIGHT + row * ROW_HEIGHT
    return Rect(left, top, left + pitch - 5, top + ROW_HEIGHT - 5)
