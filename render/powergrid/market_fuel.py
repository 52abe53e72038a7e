"""The fuel in Power Grid's market picture: every token on its space, and the next refill."""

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
CHEAPEST_X = 220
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
    caption(canvas, t.gettext("Cheapest"), CHEAPEST_X, TITLES_Y)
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
        cheapest_price(canvas, stall, Rect.around(CHEAPEST_X, y, 60, 44), size=32)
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
        for stall in market:
            if not stall.spaces:
                continue
            y = _row_y(stall.fuel)
            cheapest_price(canvas, stall, Rect.around(left + 24, y, 48, 44), size=30)
            row = Rect(left + 54, y - 26, left + width - 52, y + 26)
            area = areas.stall(index, stall.fuel)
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
    _price_box(canvas, export_price(view), theme.FUELS["mine"], Rect.around(CHEAPEST_X, row.y, 60, 44), size=32)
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
    _counted_tokens(canvas, stall.fuel, stall.in_store, cell)


def _counted_tokens(canvas: Canvas, fuel: Fuel, count: int, cell: Rect) -> None:
    """A number and one icon, for tokens that have no space each."""
    canvas.text(count, cell.x - 2, cell.top + 37, size=19, weight=700, align="right")
    canvas.icon(fuel.key, cell.x + 13, cell.top + 36, 22, theme.FUELS[fuel.key])


def cheapest_price(canvas: Canvas, stall: Stall, box: Rect, size: float) -> None:
    if stall.prices:
        _price_box(canvas, stall.prices[0], theme.FUELS[stall.fuel.key], box, size)
    else:
        canvas.box(box, theme.EMPTY_CELL, 9)
        canvas.text("–", box.x, box.y, size=size, weight=800, colour=theme.SECONDARY, align="centre")


def _price_box(canvas: Canvas, price: int, colour: str, box: Rect, size: float) -> None:
    canvas.box(box, colour, 9)
    canvas.text(price, box.x, box.y, size=size, weight=800, colour=theme.INK, align="centre")


def _spaces(canvas: Canvas, stall: Stall, row: Rect, area: str) -> float:
    """Draw a cell for each price, and return where the first with a token begins, or else the last."""
    prices = list(dict.fromkeys(stall.spaces))
    width = row.width / len(prices)
    first_token = row.right - width
    for index, price in enumerate(prices):
        cell = row._replace(left=row.left + index * width, right=row.left + (index + 1) * width - 4)
        _cell(canvas, stall, price, cell)
        _tokens(canvas, stall, price, cell, area)
        if price in stall.on_spaces or price in stall.held_back:
            first_token = min(first_token, cell.left)
    return first_token


def _cell(canvas: Canvas, stall: Stall, price: int, cell: Rect) -> None:
    is_on_sale = price in stall.on_spaces
    is_cheapest = is_on_sale and price == stall.prices[0]
    edge = theme.FUELS[stall.fuel.key] if is_cheapest else None
    canvas.box(cell, theme.CELL if is_on_sale else theme.EMPTY_CELL, 8, edge)
    weight, ink = (750, theme.TEXT) if is_cheapest else (500, theme.SECONDARY)
    canvas.text(price, cell.x, cell.top + 13, size=17, weight=weight, colour=ink, align="centre")


def _tokens(canvas: Canvas, stall: Stall, price: int, cell: Rect, area: str) -> None:
    """The spaces of one price, and the tokens on them. Tokens that are not on sale are faint."""
    spaces = stall.spaces.count(price)
    on_sale = stall.on_spaces.count(price)
    tokens = on_sale + stall.held_back.count(price)
    first_place = 1 + sum(other < price for other in stall.on_spaces)
    if tokens > spaces:
        _counted_tokens(canvas, stall.fuel, tokens, cell)
        canvas.name_area(areas.token(area, first_place), cell)
        return
    empty = spaces - tokens
    pitch = min(25, (cell.width - 2) / spaces)
    for space in range(spaces):
        x, y = cell.x + pitch * (space - (spaces - 1) / 2), cell.top + 36
        if space < empty:
            canvas.shape("circle", x, y, 4.5, theme.FAINT)
        elif on_sale:
            canvas.icon(stall.fuel.key, x, y, pitch - 3, theme.FUELS[stall.fuel.key])
            canvas.name_area(areas.token(area, first_place + space - empty), Rect.around(x, cell.y, pitch, cell.height))
        else:
            canvas.icon(stall.fuel.key, x, y, pitch - 3, theme.FAINT)
