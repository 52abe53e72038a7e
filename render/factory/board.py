"""Factory Manager's board: the market, the top of the supply and every factory, in one picture."""

from collections import Counter

from engine.factory.components import KINDS, SOLITARY, of_kind
from engine.factory.running import as_shown
from engine.factory.state import Factory, View
from engine.types import Seat
from render import theme
from render.canvas import Canvas, Rect
from render.common_parts import LEFT, RIGHT, WIDTH, seat_row
from render.factory import floors, market, tiles
from render.scene import Scene

TITLES_HEIGHT = 34
HEAD_HEIGHT = 60
FLOOR_HEIGHT = 40
GAP = 6
MOST_SUPPLY_ROWS = 4
FEWEST_SUPPLY_ROWS = 2


def draw_board(scene: Scene[View]) -> Canvas:
    """A long market takes its room from the supply first, and then from the floors."""
    view = scene.view
    market_rows, supply_rows = market.longest_column(view.market), market.longest_column(view.supply)
    fewest_supply_rows = min(supply_rows, FEWEST_SUPPLY_ROWS)
    has_floors = market_rows + fewest_supply_rows <= _rows_beside(view, HEAD_HEIGHT + FLOOR_HEIGHT)
    height = HEAD_HEIGHT + FLOOR_HEIGHT if has_floors else HEAD_HEIGHT
    rows = _rows_beside(view, height)
    market_rows = min(market_rows, rows - fewest_supply_rows)
    supply_rows = min(supply_rows, rows - market_rows, MOST_SUPPLY_ROWS)

    top = market.bottom_of(market_rows, supply_rows) + TITLES_HEIGHT
    bottom = top + len(view.order) * (height + GAP) + GAP
    canvas = Canvas.blank(WIDTH, bottom + tiles.KEY_HEIGHT, theme.PAGE)
    market.draw_tiles_and_prices(canvas, scene, market_rows, supply_rows)
    floors.draw_titles(canvas, scene, top - 18)
    title_width = canvas.text(scene.t.gettext("Factories"), LEFT, top - 19, size=22, weight=700, squeeze_to=140)
    if has_floors and any(as_shown(view, seat).off for seat in view.order):
        _draw_off_sample(canvas, scene, LEFT + title_width + 14, top - 19)
    for index, seat in enumerate(view.order):
        panel_top = top + index * (height + GAP)
        _draw_factory(canvas, scene, seat, index + 1, Rect(LEFT, panel_top, RIGHT, panel_top + height))
    tiles.draw_key(canvas, scene.t, Rect(0, bottom, WIDTH, bottom + tiles.KEY_HEIGHT))
    return canvas


def _rows_beside(view: View, factory_height: int) -> int:
    """How many rows of tiles the picture has room for, with factories of this height."""
    factories = TITLES_HEIGHT + len(view.order) * (factory_height + GAP) + GAP
    return (theme.LONG_SIDE - market.bottom_of(0, 0) - factories - tiles.KEY_HEIGHT) // market.ROW_HEIGHT


def _draw_off_sample(canvas: Canvas, scene: Scene[View], left: float, y: float) -> None:
    """Say what a dark tile on a floor means."""
    box = Rect(left, y - 12, left + 66, y + 12)
    canvas.box(box, theme.CELL, 7)
    canvas.text(
        scene.t.gettext("off"), box.x, y, size=16, colour=theme.SECONDARY, align="centre", squeeze_to=box.width - 8
    )


def _draw_factory(canvas: Canvas, scene: Scene[View], seat: Seat, place: int, panel: Rect) -> None:
    factory = as_shown(scene.view, seat)
    head = panel._replace(bottom=panel.top + HEAD_HEIGHT)
    canvas.box(panel, theme.PANEL, 12)
    seat_row(canvas, scene, seat, place, head)
    floors.draw_totals(canvas, scene, factory, head.y)
    if panel.bottom > head.bottom:
        _draw_floor(canvas, scene, factory, Rect(panel.left + 8, head.bottom + 4, panel.right - 8, panel.bottom - 6))


def _draw_floor(canvas: Canvas, scene: Scene[View], factory: Factory, row: Rect) -> None:
    """The hall's spaces in a row, and apart from them those for the control and the optimization tile."""
    figures = scene.view.setup.figures
    apart = 12
    pitch = (row.width - apart + 4) / (figures.hall + figures.extensions + len(SOLITARY))
    hall = factory.hall
    still_off = Counter(factory.off)
    for index in range(figures.hall + factory.extensions):
        left = row.left + index * pitch
        box = row._replace(left=left, right=left + pitch - 4)
        if index < len(hall):
            tiles.draw_chip(canvas, hall[index], box, is_off=still_off[hall[index]] > 0)
            still_off[hall[index]] -= 1
        else:
            canvas.box(box, theme.EMPTY_CELL, 7)
    for index, kind in enumerate(SOLITARY):
        left = row.right + 4 - (len(SOLITARY) - index) * pitch
        box = row._replace(left=left, right=left + pitch - 4)
        if installed := of_kind(factory.floor, kind):
            tiles.draw_chip(canvas, installed[0], box, is_off=False)
        else:
            canvas.box(box, theme.EMPTY_CELL, 7)
            canvas.icon(KINDS[kind], box.x, box.y, 19, theme.FAINT)
