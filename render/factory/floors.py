"""Each factory's floor, with its totals."""

from collections import Counter
from itertools import accumulate

from engine.factory.components import FIGURES, KINDS, SOLITARY
from engine.factory.running import as_shown, totals
from engine.factory.state import View
from engine.types import Seat
from render import theme
from render.canvas import Canvas, Rect
from render.factory import terms, tiles
from render.factory.market import draw_header
from render.frame import CASH, LEFT, RIGHT, WIDTH, caption, seat_row
from render.scene import Scene

TOP, HEAD, BLOCK, RESERVE = 132, 62, 58, 26
COLUMNS = (400, 510, 620, 730, 860, 1000)


def draw_factories(scene: Scene[View]) -> Canvas:
    view, t = scene.view, scene.t
    heights = [HEAD + 2 * BLOCK + 4 + RESERVE * bool(view.factories[seat].reserve) for seat in view.order]
    tops = list(accumulate((height + 10 for height in heights), initial=TOP))
    canvas = Canvas.blank(WIDTH, tops[-1] + tiles.KEY, theme.PAGE)
    draw_header(canvas, scene)
    titles = (
        t.gettext("Cash"),
        t.gettext("Production"),
        t.gettext("Storage"),
        t.gettext("Energy"),
        t.gettext("Free workers"),
    )
    for title, x in zip((*titles, t.gettext("Last profit"), t.gettext("Turn tile")), (CASH, *COLUMNS), strict=True):
        caption(canvas, title, x, TOP - 19, room=88 if x == CASH else 104)
    for place, (seat, top, height) in enumerate(zip(view.order, tops, heights, strict=False), 1):
        _factory(canvas, scene, seat, place, Rect(LEFT, top, RIGHT, top + height))
    tiles.key(canvas, t, Rect(0, tops[-1], WIDTH, tops[-1] + tiles.KEY))
    return canvas


def _factory(canvas: Canvas, scene: Scene[View], seat: Seat, place: int, panel: Rect) -> None:
    t, factory = scene.t, as_shown(scene.view, seat)
    head, sums = panel._replace(bottom=panel.top + HEAD - 6), totals(factory.floor, factory.off)
    canvas.box(panel, theme.PANEL, 12)
    seat_row(canvas, scene, seat, place, head)
    profit = terms.signed(factory.history[-1].profit) if factory.history else "–"
    figures: tuple[int | str, ...] = (*sums[:3], factory.available, profit, factory.turn_tile)
    for figure, x in zip(figures, COLUMNS, strict=True):
        canvas.text(figure, x, head.y, 28, 700, align="centre")
    off, hall = Counter(factory.off), [tile for tile in factory.floor if tile.kind not in SOLITARY]
    for index in range(FIGURES.hall + FIGURES.extensions):
        box = _space(panel, *divmod(index, 6))
        if index < len(hall):
            tiles.block(canvas, hall[index], box, off[hall[index]] < 1, t.gettext("off"))
            off[hall[index]] -= 1
        elif index < FIGURES.hall + factory.extensions:
            canvas.box(box, theme.EMPTY_CELL, 8)
        else:
            caption(canvas, t.gettext("extend: {n}").format(n=FIGURES.extension_fee), box.x, box.y, box.width)
    for row, kind in enumerate(SOLITARY):
        box = _space(panel, row, 6)
        if installed := [tile for tile in factory.floor if tile.kind == kind]:
            tiles.block(canvas, installed[0], box, True, "")
        else:
            canvas.box(box, theme.EMPTY_CELL, 8)
            canvas.icon(KINDS[kind], box.x, box.y, 26, theme.FAINT)
    if factory.reserve:
        text = t.gettext("Reserve: {tiles}.").format(tiles=terms.tiles_text(t, factory.reserve))
        canvas.text(text, panel.left + 12, panel.bottom - 16, 17, 500, theme.SECONDARY, fit=panel.width - 24)


def _space(panel: Rect, row: int, column: int) -> Rect:
    pitch = (panel.width - 22) / 7
    left, top = panel.left + 8 + column * pitch + 12 * (column == 6), panel.top + HEAD + row * BLOCK
    return Rect(left, top, left + pitch - 5, top + BLOCK - 5)
