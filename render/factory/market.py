"""Factory Manager's picture of the market, with the turn-order tiles, the energy price and the supply."""

from collections import Counter
from functools import partial
from gettext import NullTranslations
from typing import TypeAlias

from engine.factory import energy
from engine.factory.components import KINDS, Tile, Tiles, of_kind
from engine.factory.state import Phase, View
from engine.types import Seat
from render import areas, theme
from render.canvas import Canvas, Rect
from render.common_parts import LEFT, RIGHT, WIDTH, caption, grid_cell, section_title, top_bar
from render.factory import terms, tiles
from render.scene import Scene
from render.turn import has_ended, shown_bidding

ROW_HEIGHT = 35
COLUMNS_TOP = 256
MARKET_TOP = COLUMNS_TOP + 90
MOST_ROWS = 23
"""The most rows that market and supply take together. The dearest tiles in the supply give way."""
TURN_TILE_WIDTH = 100
TURN_TILE_PITCH = 108
ENERGY_LEFT = 590

_Column: TypeAlias = list[tuple[Tile, int]]
"""The different tiles of one kind, each with its number of copies."""


def draw_market(scene: Scene[View]) -> Canvas:
    market_rows = longest_column(scene.view.market)
    supply_rows = min(MOST_ROWS - market_rows, longest_column(scene.view.supply))
    bottom = bottom_of(market_rows, supply_rows)
    canvas = Canvas.blank(WIDTH, bottom + tiles.KEY_HEIGHT, theme.PAGE)
    draw_tiles_and_prices(canvas, scene, market_rows, supply_rows)
    tiles.draw_key(canvas, scene.t, Rect(0, bottom, WIDTH, bottom + tiles.KEY_HEIGHT))
    return canvas


def longest_column(every: Tiles) -> int:
    return max(map(len, _columns(every)))


def bottom_of(market_rows: int, supply_rows: int) -> int:
    """Where the supply ends, with so many rows of tiles."""
    return _supply_top(market_rows) + supply_rows * ROW_HEIGHT + 12


def _supply_top(market_rows: int) -> int:
    return MARKET_TOP + market_rows * ROW_HEIGHT + 46


def draw_tiles_and_prices(canvas: Canvas, scene: Scene[View], market_rows: int, supply_rows: int) -> None:
    """Draw everything from the top bar down to the supply."""
    view, t = scene.view, scene.t
    market, supply = _columns(view.market), _columns(view.supply)
    supply_top = _supply_top(market_rows)
    draw_header(canvas, scene)
    _draw_turn_order(canvas, scene)
    _draw_energy_track(canvas, scene)
    for kind in range(len(KINDS)):
        _draw_column_title(canvas, t, kind)
        _draw_column(canvas, t, kind, market[kind], MARKET_TOP, market_rows, is_on_sale=True)
        _draw_column(canvas, t, kind, supply[kind], supply_top, supply_rows, is_on_sale=False)
    section_title(canvas, MARKET_TOP - 22, t.gettext("Market"), _market_note(scene))
    supply_note = "" if has_ended(scene) else t.gettext("each column's top tile goes to the market first")
    section_title(canvas, supply_top - 22, t.gettext("Supply"), supply_note)


def _market_note(scene: Scene[View]) -> str:
    if scene.view.market:
        return scene.t.gettext("price, and then effects")
    return "" if has_ended(scene) else scene.t.gettext("empty until it is stocked")


def draw_header(canvas: Canvas, scene: Scene[View]) -> None:
    view, t = scene.view, scene.t
    of_rounds = t.gettext("of {n}").format(n=view.setup.figures.rounds)
    top_bar(canvas, scene, of_rounds, partial(terms.phase_name, t), terms.task(t, view))


def _columns(every: Tiles) -> list[_Column]:
    return [list(Counter(of_kind(every, kind)).items()) for kind in range(len(KINDS))]


def _cell(kind: int, top: float, row: int) -> Rect:
    return grid_cell(kind, len(KINDS), top + row * ROW_HEIGHT, ROW_HEIGHT - 4, gap=5)


def _draw_column_title(canvas: Canvas, t: NullTranslations, kind: int) -> None:
    colour = theme.TILES[KINDS[kind]]
    box = _cell(kind, COLUMNS_TOP, 0)._replace(bottom=COLUMNS_TOP + 42)
    canvas.box(box, theme.PANEL, 10)
    canvas.icon(KINDS[kind], box.left + 21, box.y, 25, colour)
    canvas.text(
        terms.kind_name(t, kind), box.left + 40, box.y, size=19, weight=700, colour=colour, squeeze_to=box.width - 42
    )


def _draw_column(
    canvas: Canvas, t: NullTranslations, kind: int, column: _Column, top: int, rows: int, is_on_sale: bool
) -> None:
    """Draw a column in so many rows. If it is longer, the last row counts the tiles that are left out."""
    shown = column if len(column) <= rows else column[: rows - 1]
    for row, (tile, copies) in enumerate(shown):
        box = _cell(kind, top, row)
        canvas.name_area(areas.tile(str(tile), is_on_sale), box)
        tiles.draw_strip(canvas, tile, copies, box, is_on_sale)
    left_out = sum(copies for _, copies in column[len(shown) :])
    if left_out:
        box = _cell(kind, top, len(shown))
        caption(canvas, t.gettext("{n} more").format(n=left_out), box.x, box.y)


def _draw_turn_order(canvas: Canvas, scene: Scene[View]) -> None:
    view, t = scene.view, scene.t
    bidding = shown_bidding(scene)
    served = [seat for seat in view.order if view.phase is not Phase.AUCTION or seat not in view.waiting]
    holders = {view.factories[seat].turn_tile: seat for seat in served}
    section_title(canvas, 118, t.gettext("Turn order"), t.gettext("and discounts"))
    for index, tile in enumerate(sorted((*view.turn_tiles, *holders))):
        left = LEFT + index * TURN_TILE_PITCH
        box = Rect(left, 140, left + TURN_TILE_WIDTH, 238)
        if bidding and bidding.lot == tile:
            _draw_turn_tile(canvas, view, tile, box, outline=theme.GOLD)
            _draw_bid(canvas, scene, bidding.leader, bidding.bid, box)
        else:
            _draw_turn_tile(canvas, view, tile, box, outline=None)
            if tile in holders:
                _draw_bid(canvas, scene, holders[tile], view.factories[holders[tile]].committed, box)


def _draw_turn_tile(canvas: Canvas, view: View, tile: int, box: Rect, outline: str | None) -> None:
    canvas.name_area(areas.lot(tile), box)
    canvas.box(box, theme.CELL, 12, outline, 3.5)
    canvas.text(tile, box.left + 12, box.top + 28, size=36, weight=800)
    discount = view.setup.tiles.discounts[tile]
    text = terms.signed(-discount) if discount else "–"
    canvas.text(text, box.right - 10, box.top + 28, size=20, weight=650, colour=theme.SECONDARY, align="right")


def _draw_bid(canvas: Canvas, scene: Scene[View], seat: Seat, workers: int, box: Rect) -> None:
    y = box.bottom - 26
    canvas.mark(scene.badge(seat), box.left + 27, y, 32)
    canvas.text(workers, box.right - 32, y, size=20, weight=700, align="right")
    canvas.icon("workers", box.right - 19, y, 17, theme.TEXT)


def _draw_energy_track(canvas: Canvas, scene: Scene[View]) -> None:
    """Draw the track, with the price now marked, and the prices that may come next lit."""
    view, t = scene.view, scene.t
    track = view.setup.figures.energy_track
    outlook = energy.outlook(view)
    canvas.text(t.gettext("Energy price"), ENERGY_LEFT, 118, size=22, weight=700)
    canvas.name_area(areas.ENERGY, Rect(ENERGY_LEFT, 140, RIGHT, 198))
    pitch = (RIGHT - ENERGY_LEFT + 5) / len(track)
    for index, price in enumerate(track):
        if price == energy.price(view):
            fill, ink, size = theme.TEXT, theme.INK, 32
        elif outlook.lowest <= price <= outlook.highest and not has_ended(scene):
            fill, ink, size = theme.LIT_CELL, theme.TEXT, 24
        else:
            fill, ink, size = theme.EMPTY_CELL, theme.SECONDARY, 24
        box = Rect(ENERGY_LEFT + index * pitch, 140, ENERGY_LEFT + (index + 1) * pitch - 5, 198)
        canvas.box(box, fill, 9)
        canvas.text(price, box.x, box.y, size=size, weight=750, colour=ink, align="centre")
    canvas.text(
        terms.energy_text(t, view, scene.is_over),
        ENERGY_LEFT,
        222,
        size=18,
        colour=theme.SECONDARY,
        squeeze_to=RIGHT - ENERGY_LEFT,
    )
