"""The next fuel prices on Power Grid's board."""

from math import ceil

from engine.powergrid.queries.fuel_prices import Stall, stalls
from engine.powergrid.state import View
from render import theme
from render.canvas import Canvas, Rect
from render.powergrid.board_plants import MARGIN, strip_parts
from render.powergrid.market import cheapest_price
from render.scene import Scene
from render.turn import has_ended


def draw_fuel(canvas: Canvas, scene: Scene[View], area: Rect) -> None:
    """A row for each fuel. In a strip there is only room for them two abreast."""
    t = scene.t
    canvas.box(area, theme.PAGE)
    title_y, panel = strip_parts(area._replace(left=area.left + MARGIN, right=area.right - MARGIN))
    title_width = canvas.text(t.gettext("Fuel"), panel.left, title_y, size=20, weight=700)
    if not has_ended(scene):
        room = panel.width - title_width - 10
        note = t.gettext("next prices")
        canvas.text(note, panel.right, title_y + 1, size=16, colour=theme.SECONDARY, align="right", squeeze_to=room)
    canvas.box(panel, theme.PANEL, 10)
    on_sale = stalls(scene.view)
    abreast = 1 if panel.height >= 32 * len(on_sale) else 2
    width = panel.width / abreast
    height = (panel.height - 4) / ceil(len(on_sale) / abreast)
    for index, stall in enumerate(on_sale):
        row, column = divmod(index, abreast)
        left, top = panel.left + column * width, panel.top + 2 + row * height
        _prices(canvas, stall, Rect(left, top, left + width, top + height))


def _prices(canvas: Canvas, stall: Stall, row: Rect) -> None:
    """The fuel's icon, its cheapest token's price, and as many of the following ones as fit."""
    is_wide = row.width > 160
    icon_size, box_width, gap, pitch = (26, 46, 10, 34) if is_wide else (20, 34, 5, 26)
    height = min(row.height - 4, 32)
    canvas.icon(stall.fuel.key, row.left + gap + icon_size / 2, row.y, icon_size, theme.FUELS[stall.fuel.key])
    box = Rect.around(row.left + 2 * gap + icon_size + box_width / 2, row.y, box_width, height)
    cheapest_price(canvas, stall, box, size=25 if is_wide else 20)
    following = int((row.right - box.right - gap / 2) // pitch)
    for index, price in enumerate(stall.prices[1 : 1 + following]):
        x = box.right + gap / 2 + (index + 0.5) * pitch
        canvas.text(price, x, row.y, size=19 if is_wide else 17, colour=theme.SECONDARY, align="centre")
