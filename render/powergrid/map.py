"""The map: who has built where, and what is left."""

from collections.abc import Callable
from functools import partial

from engine.powergrid.building import site_prices
from engine.powergrid.components import FIGURES
from engine.powergrid.state import Phase, View
from engine.types import Seat
from render import theme
from render.canvas import Canvas, Rect
from render.plants.terms import city_count
from render.powergrid import terms
from render.powergrid.layout import HEADER, KEY, Crop, Layout, crop, layout
from render.powergrid.terms import local_board
from render.powergrid.terrain import draw_cost, terrain
from render.scene import Scene

MARK = 27
MARGIN = 18


def draw_map(scene: Scene[View]) -> Canvas:
    setup = scene.view.setup
    canvas, shown = terrain(setup.map, setup.regions, scene.t), crop(setup.map, setup.regions)
    land = canvas.zoomed(shown.zoom, *shown.origin)
    prices, fresh = viewer_prices(scene), fresh_houses(scene)
    for city in setup.routes:
        _city(land, scene, layout(setup.map), city, prices.get(city), fresh)
    _header(canvas, scene, shown.width)
    _key(canvas, scene, shown, priced=bool(prices), fresh=bool(fresh))
    return canvas


def viewer_prices(scene: Scene[View]) -> dict[str, int]:
    return {} if scene.viewer is None or scene.view.phase is Phase.OVER else site_prices(scene.view, scene.viewer)


def fresh_houses(scene: Scene[View]) -> set[tuple[str, Seat]]:
    """Those built since the map was last posted; by default, in this round."""
    view = scene.view
    seen = scene.seen or [c.history[view.round - 2].cities if view.round > 1 else 0 for c in view.companies]
    return {(city, seat) for seat, company in enumerate(view.companies) for city in company.cities[seen[seat] :]}


def _city(
    canvas: Canvas, scene: Scene[View], places: Layout, city: str, price: int | None, fresh: set[tuple[str, Seat]]
) -> None:
    view, plate, style = scene.view, places.plate_of(city), places.plate
    owners = view.houses.get(city, ())
    is_fresh = any((city, seat) in fresh for seat in owners)
    edge = (theme.FRESH, 3) if is_fresh else (theme.KEYLINE, 1.6)
    canvas.plate(city, plate.grown(1.5 if is_fresh else 0.8), theme.PAGE, style.radius, *edge)
    name = local_board(scene.t, view.setup.map).city_names[city]
    canvas.text(
        name,
        plate.x + style.label[0],
        plate.y + style.label[1],
        style.label_size,
        600,
        align="centre",
        room=plate.width - 6,
    )
    for slot, (dx, dy) in reversed(list(enumerate(style.slots))):
        x, y = plate.x + dx, plate.y + dy
        if slot < len(owners):
            canvas.mark(scene.badge(owners[slot]), x, y, MARK)
            if (city, owners[slot]) in fresh:
                _pointer(canvas, x, plate.bottom)
        elif slot >= view.step:
            _closed_slot(canvas, x, y)
        elif slot > len(owners):
            _open_slot(canvas, x, y)
        elif price is None:
            _next_slot(canvas, x, y, FIGURES.slot_prices[slot])
        else:
            cash = None if scene.viewer is None else view.cash[scene.viewer]
            _price_tag(canvas, x, y, price, affordable=cash is None or price <= cash)


def _pointer(canvas: Canvas, x: float, bottom: float) -> None:
    """An arrowhead on the plate's edge, under a new house."""
    canvas.polygon(theme.PAGE, (x - 11, bottom + 7), (x, bottom - 6), (x + 11, bottom + 7))
    canvas.polygon(theme.FRESH, (x - 8, bottom + 5.5), (x, bottom - 4), (x + 8, bottom + 5.5))


def _closed_slot(canvas: Canvas, x: float, y: float) -> None:
    canvas.shape("circle", x, y, 6.5, theme.FAINT)


def _open_slot(canvas: Canvas, x: float, y: float) -> None:
    canvas.shape("ring", x, y, MARK - 3, theme.FAINT)


def _next_slot(canvas: Canvas, x: float, y: float, price: int) -> None:
    canvas.shape("circle", x, y, MARK + 1, theme.NEXT_SLOT)
    canvas.text(price, x, y, 16, 600, align="centre")


def _price_tag(canvas: Canvas, x: float, y: float, price: int, affordable: bool = True) -> None:
    tag = Rect.around(x, y, 29 if price < 100 else 33, 23)
    canvas.box(tag, theme.GOLD if affordable else theme.PAGE, 4, theme.GOLD, 1)
    canvas.text(price, x, y, 16, 720 if price < 100 else 560, theme.INK if affordable else theme.GOLD, "centre")


def _header(canvas: Canvas, scene: Scene[View], width: float) -> None:
    view, t = scene.view, scene.t
    canvas.box(Rect(0, 0, width + 1, HEADER), theme.INK)
    canvas.text(local_board(scene.t, view.setup.map).name, MARGIN, 24, 26, 750)
    left = MARGIN + canvas.text(terms.heading(t, view), MARGIN, 53, 17, 500, theme.SECONDARY) + 12
    widest = (width - MARGIN - left) / len(view.order) - 6
    right = width - MARGIN
    for seat in reversed(view.order):
        name, count = scene.names[seat], city_count(t, len(view.companies[seat].cities))
        wanted = 56 + max(canvas.measure(name, 18, 700), canvas.measure(count, 16))
        chip = Rect(right - min(wanted, widest, 220), 10, right, 62)
        canvas.box(chip, theme.PANEL, 10, theme.GOLD if seat == view.turn else None)
        canvas.mark(scene.badge(seat), chip.left + 24, chip.y, 32)
        canvas.text(name, chip.left + 46, 26, 18, 700, fit=chip.width - 52)
        canvas.text(count, chip.left + 46, 48, 16, 500, theme.SECONDARY, room=chip.width - 50)
        right = chip.left - 6


def _key(canvas: Canvas, scene: Scene[View], shown: Crop, priced: bool, fresh: bool) -> None:
    view, t = scene.view, scene.t
    entries: list[tuple[Callable[[float, float], object], str]] = []
    if fresh:
        entries.append((partial(_fresh_sample, canvas), t.gettext("Just built")))
    if priced:
        entries.append((lambda x, y: _price_tag(canvas, x, y, 21), t.gettext("Your price, route included")))
        if scene.viewer is not None and view.cash[scene.viewer] is not None:
            entries.append((lambda x, y: _price_tag(canvas, x, y, 64, affordable=False), t.gettext("Too dear")))
    else:
        entries.append((lambda x, y: _next_slot(canvas, x, y, 10), t.gettext("Price of the next slot")))
    if view.step > 1:
        entries.append((partial(_open_slot, canvas), t.gettext("Also open")))
    if view.step < 3:
        entries.append((partial(_closed_slot, canvas), t.gettext("Not open yet")))
    entries.append((lambda x, y: draw_cost(canvas, 8, Rect.around(x, y, 26, 23)), t.gettext("Connection cost")))

    canvas.box(Rect(0, shown.height - KEY, shown.width + 1, shown.height + 1), theme.INK)
    widths = [38 + canvas.measure(words, 16) + 24 for _, words in entries]
    x, y = (shown.width - sum(widths) + 24) / 2, shown.height - KEY / 2
    for (sample, words), width in zip(entries, widths, strict=True):
        sample(x + 15, y)
        canvas.text(words, x + 38, y, 16, 500, theme.SECONDARY)
        x += width


def _fresh_sample(canvas: Canvas, x: float, y: float) -> None:
    canvas.box(Rect.around(x, y, 32, 24), theme.PAGE, 7, theme.FRESH, 3)
    _pointer(canvas, x, y + 9)
