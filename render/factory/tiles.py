"""Drawing a Factory Manager tile: as a strip in a column, and as a block on a factory's floor."""

from gettext import NullTranslations

from engine.factory.components import KINDS, Tile
from render import areas, theme
from render.canvas import Canvas, Rect, mixed
from render.common_parts import LEFT, RIGHT
from render.factory import terms

KEY_HEIGHT = 44


def _label(tile: Tile) -> str:
    return f"{tile.price}{tile.letter}"


def _draw_effects(canvas: Canvas, tile: Tile, left: float, right: float, y: float, ink: str) -> None:
    figures = {name: terms.signed(value).removeprefix("+") for name, value in terms.effects(tile).items()}
    width = sum(canvas.measure(text, 17, 700) + 17 for text in figures.values())
    spare_width = right - left - width
    gap = max(0, min(12, spare_width / max(1, len(figures))))
    x = left
    for name, text in figures.items():
        x += canvas.text(text, x, y, size=17, weight=700, colour=ink)
        canvas.icon(name, x + 9, y, 15, ink)
        x += 17 + gap


def draw_strip(canvas: Canvas, tile: Tile, copies: int, box: Rect, is_on_sale: bool) -> None:
    """Draw a tile's price, its effects, and its number of copies."""
    colour = theme.TILES[KINDS[tile.kind]]
    fill, ink = (colour, theme.INK) if is_on_sale else (theme.CELL, theme.TEXT)
    canvas.box(box, fill, 7)
    tab = box._replace(right=box.left + (40 if tile.letter else 31))
    canvas.box_end(tab, mixed(fill, theme.INK, 0.25 if is_on_sale else 0.5), box, 7)
    canvas.text(
        _label(tile),
        tab.x,
        box.y,
        size=18,
        weight=800,
        colour=ink if is_on_sale else colour,
        align="centre",
    )
    copies_width = 0.0
    if copies > 1:
        copies_width = canvas.text(f"×{copies}", box.right - 3, box.y, size=16, colour=ink, align="right")
    _draw_effects(canvas, tile, tab.right + 5, box.right - copies_width - 2, box.y, ink)


def draw_block(canvas: Canvas, tile: Tile, box: Rect, off_label: str | None = None) -> None:
    """Draw an installed tile. With a label, it is drawn as switched off."""
    colour = theme.TILES[KINDS[tile.kind]]
    fill, ink = (colour, theme.INK) if off_label is None else (theme.CELL, theme.SECONDARY)
    canvas.box(box, fill, 8)
    canvas.icon(KINDS[tile.kind], box.left + 19, box.top + 16, 21, ink)
    if not tile.is_old:
        canvas.text(_label(tile), box.left + 36, box.top + 16, size=19, weight=800, colour=ink)
    if off_label is not None:
        canvas.text(off_label, box.right - 8, box.top + 16, size=16, weight=600, colour=theme.TEXT, align="right")
    _draw_effects(canvas, tile, box.left + 9, box.right, box.bottom - 14, ink)


def draw_chip(canvas: Canvas, tile: Tile, box: Rect, is_off: bool) -> None:
    """Draw an installed tile as its type and price alone. One that is switched off is dark."""
    fill, ink = (theme.CELL, theme.SECONDARY) if is_off else (theme.TILES[KINDS[tile.kind]], theme.INK)
    canvas.box(box, fill, 7)
    if tile.is_old:
        canvas.icon(KINDS[tile.kind], box.x, box.y, 19, ink)
        return
    canvas.icon(KINDS[tile.kind], box.left + 16, box.y, 19, ink)
    room = box._replace(left=box.left + 28, right=box.right - 3)
    canvas.text(_label(tile), room.x, box.y, size=18, weight=800, colour=ink, align="centre", squeeze_to=room.width)


def draw_key(canvas: Canvas, t: NullTranslations, bar: Rect) -> None:
    """Draw the bar that says what the icons mean."""
    canvas.box(bar, theme.INK)
    names = {
        "production": t.gettext("Production"),
        "storage": t.gettext("Storage"),
        "energy": t.gettext("Energy used"),
        "workers": t.gettext("Workers needed"),
    }
    x: float = LEFT
    for name, text in names.items():
        canvas.icon(name, x + 9, bar.y, 18, theme.TEXT)
        x += 48 + canvas.text(text, x + 24, bar.y, size=17, colour=theme.SECONDARY)
    canvas.name_area(areas.KEY, bar._replace(right=x))
    canvas.text(t.gettext("A minus saves"), RIGHT, bar.y, size=17, colour=theme.SECONDARY, align="right")
