"""The fuel in Power Grid's market picture: every token on its space, and the next refill."""

from collections import Counter

from engine.powergrid.components import FUELS, Fuel
from engine.powergrid.queries.fuel_prices import export_price, markets
from engine.powergrid.stalls import Stall, stall_of
from engine.powergrid.state import View
from render import areas, theme
from render.canvas import Canvas, Rect
from render.common_parts import LEFT, RIGHT, caption, section_title
from render.plants.terms import fuel_name
from render.powergrid import terms
from render.scene import Scene
from render.turn import has_ended

FUEL_TOP = 494
TITLES_Y = FUEL_TOP - 21
STORE_WIDTH = 92


def draw_fuel(canvas: Canvas, scene: Scene[View]) -> None:
    section_title(canvas, TITLES_Y, scene.t.gettext("Fuel"))
    canvas.box(Rect(LEFT, FUEL_TOP, RIGHT, FUEL_TOP + 244), theme.PANEL, 12)
    if scene.view.rules.market_names:
        _side_by_side(canvas, scene)
    else:
        _one_market(canvas, scene)


def _row_y(fuel: Fuel) -> float:
    return FUEL_TOP + 35 + 58 * fuel


def _one_market(canvas: Canvas, scene: Scene[View]) -> None:
    view, t = scene.view, scene.t
    caption(canvas, t.gettext("Cheapest"), 220, TITLES_Y)
    if not has_ended(scene):
        caption(canvas, t.gettext("Tokens on sale, by price"), 628, TITLES_Y)
        refill_title = t.gettext("Next refill")
        canvas.text(refill_title, RIGHT - 4, TITLES_Y, size=17, colour=theme.SECONDARY, align="right")
    [market], [refills] = markets(view), view.rules.refills(view)
    for stall, refill in zip(market, refills, strict=True):
        y = _row_y(stall.fuel)
        row = Rect(268, y - 26, RIGHT - 6 if has_ended(scene) else 990, y + 26)
        if view.rules.export_prices and stall.fuel is Fuel.URANIUM:
            _export_market(canvas, scene, row)
            continue
        _name(canvas, stall.fuel.key, fuel_name(t, stall.fuel.key), y)
        cheapest_price(canvas, stall, Rect.around(220, y, 60, 44), size=32)
        area = areas.stall(0, stall.fuel)
        if stall.in_store:
            _store(canvas, scene, stall, row._replace(left=row.right - STORE_WIDTH, right=row.right - 4))
            first_token = _spaces(canvas, stall, row._replace(right=row.right - STORE_WIDTH), area)
        else:
            first_token = _spaces(canvas, stall, row, area)
        canvas.name_area(area, row._replace(left=first_token))
        if not has_ended(scene):
            canvas.text(f"+{refill}", 1032, y, size=25, weight=650, align="centre")


def _side_by_side(canvas: Canvas, scene: Scene[View]) -> None:
    view = scene.view
    for fuel in FUELS:
        canvas.icon(fuel.key, 52, _row_y(fuel), 32, theme.FUELS[fuel.key])
    first_left = 78
    width = (RIGHT - first_left) / len(view.rules.market_names)
    for index, (market, refills) in enumerate(zip(markets(view), view.rules.refills(view), strict=True)):
        left = first_left + index * width
        name = terms.market_name(scene.t, view.rules, index)
        canvas.text(name, left + width / 2, TITLES_Y, size=22, weight=700, colour=theme.GOLD, align="centre")
        for stall in (stall for stall in market if stall.spaces):
            y = _row_y(stall.fuel)
            cheapest_price(canvas, stall, Rect.around(left + 24, y, 48, 44), size=30)
            row, area = Rect(left + 54, y - 26, left + width - 52, y + 26), areas.stall(index, stall.fuel)
            first_token = _spaces(canvas, stall, row, area)
            canvas.name_area(area, row._replace(left=first_token))
            if not has_ended(scene):
                canvas.text(f"+{refills[stall.fuel]}", left + width - 32, y, size=22, weight=650, align="centre")


def _name(canvas: Canvas, icon: str, name: str, y: float) -> None:
    canvas.icon(icon, 56, y, 32, theme.FUELS[icon])
    canvas.text(name, 82, y, size=22, weight=600, squeeze_to=104)


def _export_market(canvas: Canvas, scene: Scene[View], row: Rect) -> None:
    """The price that mines get, and the spaces that earlier sales still cover."""
    view = scene.view
    spaces = view.rules.export_prices
    _name(canvas, "mine", scene.t.gettext("Export"), row.y)
    box = Rect.around(220, row.y, 60, 44)
    canvas.box(box, theme.FUELS["mine"], 9)
    canvas.text(export_price(view), box.x, box.y, size=32, weight=800, colour=theme.INK, align="centre")
    covered = spaces[len(spaces) - view.markers.exported :]
    area = areas.stall(0, Fuel.URANIUM)
    _spaces(canvas, stall_of(Fuel.URANIUM, spaces, prices=(), held_back=covered), row, area)
    canvas.name_area(area, row)


def _store(canvas: Canvas, scene: Scene[View], stall: Stall, cell: Rect) -> None:
    title = scene.t.gettext("Store: {price}").format(price=stall.prices[-1])
    canvas.box(cell, theme.CELL, 8, None if stall.on_spaces else theme.FUELS[stall.fuel.key])
    canvas.text(
        title, cell.x, cell.top + 13, size=16, colour=theme.SECONDARY, align="centre", squeeze_to=cell.width - 4
    )
    canvas.text(stall.in_store, cell.x - 2, cell.top + 37, size=19, weight=700, align="right")
    canvas.icon(stall.fuel.key, cell.x + 13, cell.top + 36, 22, theme.FUELS[stall.fuel.key])


def cheapest_price(canvas: Canvas, stall: Stall, box: Rect, size: float) -> None:
    if stall.prices:
        canvas.box(box, theme.FUELS[stall.fuel.key], 9)
        canvas.text(stall.prices[0], box.x, box.y, size=size, weight=800, colour=theme.INK, align="centre")
    else:
        canvas.box(box, theme.EMPTY_CELL, 9)
        canvas.text("–", box.x, box.y, size=size, weight=800, colour=theme.SECONDARY, align="centre")


def _spaces(canvas: Canvas, stall: Stall, row: Rect, area: str) -> float:
    """A cell for each price, with its spaces and the tokens on them. Tokens that are not on sale are faint.

    Returns where the first cell with a token begins, or else the last cell.
    """
    spaces_by_price = Counter(stall.spaces)
    width = row.width / len(spaces_by_price)
    icon = stall.fuel.key
    colour = theme.FUELS[icon]
    first_token = row.right - width
    for index, (price, spaces) in enumerate(spaces_by_price.items()):
        cell = row._replace(left=row.left + index * width, right=row.left + (index + 1) * width - 4)
        on_sale = stall.on_spaces.count(price)
        tokens = on_sale + stall.held_back.count(price)
        cheaper = sum(1 for other in stall.on_spaces if other < price)
        if tokens:
            first_token = min(first_token, cell.left)
        is_cheapest = on_sale > 0 and price == stall.prices[0]
        canvas.box(cell, theme.CELL if on_sale else theme.EMPTY_CELL, 8, colour if is_cheapest else None)
        weight, ink = (750, theme.TEXT) if is_cheapest else (500, theme.SECONDARY)
        canvas.text(price, cell.x, cell.top + 13, size=17, weight=weight, colour=ink, align="centre")
        if tokens > spaces:
            canvas.text(tokens, cell.x - 2, cell.top + 37, size=19, weight=700, align="right")
            canvas.icon(icon, cell.x + 13, cell.top + 36, 22, colour)
            canvas.name_area(areas.token(area, cheaper + 1), cell)
            continue
        pitch = min(25, (cell.width - 2) / spaces)
        for space in range(spaces):
            x = cell.x + pitch * (space - (spaces - 1) / 2)
            if space >= spaces - tokens:
                canvas.icon(icon, x, cell.top + 36, pitch - 3, colour if on_sale else theme.FAINT)
                if on_sale:
                    place = cheaper + 1 + space - (spaces - tokens)
                    canvas.name_area(areas.token(area, place), Rect.around(x, cell.y, pitch, cell.height))
            else:
                canvas.shape("circle", x, cell.top + 36, 4.5, theme.FAINT)
    return first_token
