"""The turn-order tiles, the energy price, the market and the supply."""

from collections import Counter
from functools import partial

from engine.factory import energy
from engine.factory.components import KINDS, Tile, Tiles
from engine.factory.state import Phase, View
from render import theme
from render.canvas import Canvas, Rect
from render.factory import terms, tiles
from render.frame import LEFT, RIGHT, WIDTH, caption, grid, header, heading
from render.scene import Scene

ROW = 35
COLUMNS_TOP = 256
MOST_ROWS = 23
"""Of market and supply together. The dearest tiles in the supply give way."""


def draw_market(scene: Scene[View]) -> Canvas:
    view, t = scene.view, scene.t
    market, supply = _columns(view.market), _columns(view.supply)
    on_sale = max(map(len, market))
    waiting = min(MOST_ROWS - on_sale, max(map(len, supply)))
    supply_top = COLUMNS_TOP + 90 + on_sale * ROW + 46
    bottom = supply_top + waiting * ROW + 12
    canvas = Canvas.blank(WIDTH, bottom + tiles.KEY_HEIGHT, theme.PAGE)
    draw_header(canvas, scene)
    _turn_tiles(canvas, scene)
    _energy(canvas, scene)
    for kind, name in enumerate(KINDS):
        top = _cell(kind, COLUMNS_TOP, 0)._replace(bottom=COLUMNS_TOP + 42)
        canvas.box(top, theme.PANEL, 10)
        canvas.icon(name, top.left + 21, top.y, 25, theme.TILES[name])
        canvas.text(terms.kind_name(t, kind), top.left + 40, top.y, 19, 700, theme.TILES[name], room=top.width - 42)
        for row, (tile, copies) in enumerate(market[kind]):
            tiles.draw_strip(canvas, tile, copies, _cell(kind, COLUMNS_TOP + 90, row), is_on_sale=True)
        shown = supply[kind] if len(supply[kind]) <= waiting else supply[kind][: waiting - 1]
        for row, (tile, copies) in enumerate(shown):
            tiles.draw_strip(canvas, tile, copies, _cell(kind, supply_top, row), is_on_sale=False)
        if rest := sum(copies for _, copies in supply[kind][len(shown) :]):
            caption(canvas, t.gettext("{n} more").format(n=rest), top.x, _cell(kind, supply_top, len(shown)).y)
    note = t.gettext("price, and then effects") if on_sale else t.gettext("empty until it is stocked")
    heading(canvas, COLUMNS_TOP + 68, t.gettext("Market"), note)
    heading(canvas, supply_top - 22, t.gettext("Supply"), t.gettext("each column's top tile goes to the market first"))
    tiles.draw_key(canvas, t, Rect(0, bottom, WIDTH, bottom + tiles.KEY_HEIGHT))
    return canvas


def draw_header(canvas: Canvas, scene: Scene[View]) -> None:
    t = scene.t
    header(
        canvas,
        scene,
        t.gettext("of {n}").format(n=scene.view.setup.figures.rounds),
        partial(terms.phase_name, t),
        terms.task(t, scene.view),
    )


def _columns(every: Tiles) -> list[list[tuple[Tile, int]]]:
    return [list(Counter(tile for tile in every if tile.kind == kind).items()) for kind in range(len(KINDS))]


def _cell(kind: int, top: float, row: int) -> Rect:
    return grid(kind, len(KINDS), top + row * ROW, ROW - 4, gap=5)


def _turn_tiles(canvas: Canvas, scene: Scene[View]) -> None:
    view, t = scene.view, scene.t
    taken = [seat for seat in view.order if view.phase is not Phase.AUCTION or seat not in view.waiting]
    holders = {view.factories[seat].turn_tile: seat for seat in taken}
    heading(canvas, 118, t.gettext("Turn order"), t.gettext("and discounts"))
    for index, tile in enumerate(sorted((*view.turn_tiles, *holders))):
        box, bidding = Rect(LEFT + index * 108, 140, LEFT + index * 108 + 100, 238), view.bidding
        canvas.box(box, theme.CELL, 12, theme.GOLD if bidding and bidding.lot == tile else None, 3.5)
        canvas.text(tile, box.left + 12, box.top + 28, 36, 800)
        discount = view.setup.tiles.discounts[tile]
        canvas.text(
            terms.signed(-discount) if discount else "–",
            box.right - 10,
            box.top + 28,
            20,
            650,
            theme.SECONDARY,
            "right",
        )
        seat = bidding.leader if bidding and bidding.lot == tile else holders.get(tile)
        if seat is not None:
            bid = view.factories[seat].committed if tile in holders or not bidding else bidding.bid
            canvas.mark(scene.badge(seat), box.left + 27, box.bottom - 26, 32)
            canvas.text(bid, box.right - 32, box.bottom - 26, 20, 700, align="right")
            canvas.icon("workers", box.right - 19, box.bottom - 26, 17, theme.TEXT)


def _energy(canvas: Canvas, scene: Scene[View]) -> None:
    view, t, left = scene.view, scene.t, 590
    now, (lowest, _, highest) = energy.price(view), energy.outlook(view)
    canvas.text(t.gettext("Energy price"), left, 118, 22, 700)
    pitch = (RIGHT - left + 5) / len(view.setup.figures.energy_track)
    for index, price in enumerate(view.setup.figures.energy_track):
        box, may_come = Rect(left + index * pitch, 140, left + (index + 1) * pitch - 5, 198), lowest <= price <= highest
        canvas.box(box, theme.TEXT if price == now else theme.LIT_CELL if may_come else theme.EMPTY_CELL, 9)
        ink = theme.INK if price == now else theme.TEXT if may_come else theme.SECONDARY
        canvas.text(price, box.x, box.y, 32 if price == now else 24, 750, ink, "centre")
    canvas.text(terms.energy_text(t, view), left, 222, 18, 500, theme.SECONDARY, room=RIGHT - left)
