"""The next fuel prices on Power Grid's board."""

from math import ceil

from engine.powergrid.components import FUELS, Fuel
from engine.powergrid.queries.fuel_prices import export_price, markets
from engine.powergrid.stalls import Stall
from engine.powergrid.state import View
from render import theme
from render.canvas import Canvas, Rect
from render.powergrid import terms
from render.powergrid.board_plants import MARGIN, strip_parts
from render.powergrid.market_fuel import cheapest_price
from render.scene import Scene
from render.turn import has_ended

WIDE_ROW = 160


def draw_fuel(canvas: Canvas, scene: Scene[View], area: Rect) -> None:
    """A row for each fuel. In a strip there is only room for them two abreast."""
    view, t = scene.view, scene.t
    canvas.box(area, theme.PAGE)
    title_y, panel = strip_parts(area._replace(left=area.left + MARGIN, right=area.right - MARGIN))
    title_width = canvas.text(t.gettext("Fuel"), panel.left, title_y, size=20, weight=700)
    if not has_ended(scene):
        room = panel.width - title_width - 10
        names = terms.market_names(t, view.rules)
        note = " · ".join(names) or t.gettext("next prices")
        canvas.text(note, panel.right, title_y + 1, size=16, colour=theme.SECONDARY, align="right", squeeze_to=room)
    canvas.box(panel, theme.PANEL, 10)
    abreast = 1 if panel.height >= 32 * len(FUELS) else 2
    width = panel.width / abreast
    height = (panel.height - 4) / ceil(len(FUELS) / abreast)
    for fuel in FUELS:
        row, column = divmod(fuel, abreast)
        left, top = panel.left + column * width, panel.top + 2 + row * height
        cell = Rect(left, top, left + width, top + height)
        if view.rules.export_prices and fuel is Fuel.URANIUM:
            _export(canvas, scene, cell)
        else:
            _prices(canvas, [market[fuel] for market in markets(view)], cell)


def _export(canvas: Canvas, scene: Scene[View], row: Rect) -> None:
    """What a mine earns for each unit."""
    icon_size, gap = (26, 10) if row.width > WIDE_ROW else (20, 5)
    canvas.icon("mine", row.left + gap + icon_size / 2, row.y, icon_size, theme.FUELS["mine"])
    left = row.left + 2 * gap + icon_size
    words = scene.t.gettext("pays {n}").format(n=export_price(scene.view))
    canvas.text(words, left, row.y, size=19, weight=700, colour=theme.FUELS["mine"], squeeze_to=row.right - left - 2)


def _prices(canvas: Canvas, stalls: list[Stall], row: Rect) -> None:
    """The fuel's icon and its cheapest token's price. Then another market's, or as many following prices as fit."""
    stall, *others = stalls
    is_wide = row.width > WIDE_ROW
    icon_size, box_width, gap, pitch = (26, 46, 10, 34) if is_wide else (20, 34, 5, 26)
    height = min(row.height - 4, 32)
    canvas.icon(stall.fuel.key, row.left + gap + icon_size / 2, row.y, icon_size, theme.FUELS[stall.fuel.key])
    box = Rect.around(row.left + 2 * gap + icon_size + box_width / 2, row.y, box_width, height)
    size = 25 if is_wide else 20
    cheapest_price(canvas, stall, box, size)
    if others:
        beside = box._replace(left=box.right + gap, right=box.right + gap + box_width)
        cheapest_price(canvas, others[0], beside, size)
        return
    following = int((row.right - box.right - gap / 2) // pitch)
    for index, price in enumerate(stall.prices[1 : 1 + following]):
        x = box.right + gap / 2 + (index + 0.5) * pitch
        canvas.text(price, x, row.y, size=19 if is_wide else 17, colour=theme.SECONDARY, align="centre")
