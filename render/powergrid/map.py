"""Power Grid's map picture: who has built where, and what is left."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from engine.powergrid.queries.city_prices import sites
from engine.powergrid.queries.city_slots import slots
from engine.powergrid.state import TRUST, View
from engine.types import Seat
from render import areas, theme
from render.canvas import Badge, Canvas, Rect
from render.plants.terms import city_count
from render.powergrid import terms
from render.powergrid.layout import HEADER, KEY, Crop, crop, layout_of
from render.powergrid.terms import local_board
from render.powergrid.terrain import draw_cost, terrain
from render.scene import Scene
from render.turn import has_ended, shown_turn

MARK = 27
MARGIN = 18
LONGEST_TITLE = 290

KeyEntry: TypeAlias = tuple[Callable[[float, float], None], str]
"""What draws a symbol at a point, and the words that explain it."""


def draw_map(scene: Scene[View]) -> Canvas:
    shown = crop(scene.view.rules)
    canvas = draw_land(scene, shown)
    _header(canvas, scene, shown.width)
    _key(canvas, shown, _key_entries(canvas, scene))
    return canvas


def draw_page_map(scene: Scene[View]) -> Canvas:
    """The map without its bars, in the units of its layout."""
    rules = scene.view.rules
    shown, places = crop(rules), layout_of(rules)
    land = draw_land(scene, shown).zoomed(shown.zoom, *shown.origin)
    land.name_area(areas.LAND, shown.window)
    for link, badge in places.badges_of(rules.board.connections_in(rules.regions)):
        land.name_area(areas.connection(areas.city(link.a), areas.city(link.b)), badge)
    return land


def draw_land(scene: Scene[View], shown: Crop) -> Canvas:
    """A new picture with the terrain and the cities, for bars and panels to be drawn over."""
    rules = scene.view.rules
    canvas = terrain(rules, shown, scene.t)
    land = canvas.zoomed(shown.zoom, *shown.origin)
    prices = viewer_prices(scene)
    fresh = fresh_houses(scene.view, scene.seen)
    for city in rules.cities:
        _plate(land, scene, city, is_fresh=any(city == built for built, _ in fresh))
        _slots(land, scene, city, prices.get(city), fresh)
    return canvas


def viewer_prices(scene: Scene[View]) -> dict[str, int]:
    """What each open city would cost the player who asked for the map."""
    if scene.viewer is None or has_ended(scene):
        return {}
    return sites(scene.view, scene.viewer)


def fresh_houses(view: View, seen: tuple[int, ...] | None = None) -> set[tuple[str, Seat]]:
    """The houses built since the map was last posted, or else in this round."""
    fresh: set[tuple[str, Seat]] = set()
    for seat, company in enumerate(view.companies):
        old = seen[seat] if seen else view.cities_before_this_round(seat)
        fresh.update((city, seat) for city in company.cities[old:])
    return fresh


def _viewer_cash(scene: Scene[View]) -> int | None:
    return None if scene.viewer is None else scene.view.cash[scene.viewer]


def _plate(canvas: Canvas, scene: Scene[View], city: str, is_fresh: bool) -> None:
    rules = scene.view.rules
    places = layout_of(rules)
    plate, style = places.plate_of(city), places.plate
    canvas.name_area(areas.city(city), plate)
    if is_fresh:
        canvas.plate(city, plate.grown(1.5), theme.PAGE, style.radius, theme.FRESH, 3)
    elif city in rules.notable_cities:
        edge = theme.NOTABLE_CITIES[rules.notable_cities[city]]
        canvas.plate(city, plate.grown(1.5), theme.PAGE, style.radius, edge, 3)
    else:
        canvas.plate(city, plate.grown(0.8), theme.PAGE, style.radius, theme.KEYLINE, 1.6)
    name = local_board(scene.t, rules).city_names[city]
    dx, dy = style.label
    canvas.text(
        name, plate.x + dx, plate.y + dy, size=style.label_size, weight=600, align="centre", squeeze_to=plate.width - 6
    )


def _slots(canvas: Canvas, scene: Scene[View], city: str, price: int | None, fresh: set[tuple[str, Seat]]) -> None:
    """A city's slots. The next one shows the viewer's price for the city, if there is one."""
    places = layout_of(scene.view.rules)
    plate = places.plate_of(city)
    city_slots = slots(scene.view, city)
    holders = city_slots.holders
    cash = _viewer_cash(scene)
    offsets = places.plate.slots[: len(city_slots.prices)]
    middle = (offsets[0][0] + offsets[-1][0]) / 2
    marker = _marked_by(scene.view, city)
    for slot, (dx, dy) in reversed(list(enumerate(offsets))):
        x, y = plate.x + dx - middle, plate.y + dy
        if slot == len(holders):
            canvas.name_area(areas.next_slot(areas.city(city)), Rect.around(x, y, MARK, MARK))
        if slot < len(holders):
            canvas.mark(terms.holder_badge(scene, holders[slot]), x, y, MARK)
            if (city, holders[slot]) in fresh:
                _pointer(canvas, x, plate.bottom)
        elif slot >= city_slots.open_count:
            _closed_slot(canvas, x, y)
        elif slot > len(holders):
            _open_slot(canvas, x, y)
        elif price is None and marker is not None:
            _start_mark(canvas, scene.badge(marker), x, y)
        elif price is None:
            _next_slot(canvas, x, y, city_slots.prices[slot])
        else:
            _price_tag(canvas, x, y, price, affordable=cash is None or price <= cash)


def _marked_by(view: View, city: str) -> Seat | None:
    """The seat that has marked this city, and has yet to start there."""
    seats = [seat for seat, marked in terms.marked_starts(view) if marked == city]
    return seats[0] if seats else None


def _start_mark(canvas: Canvas, badge: Badge, x: float, y: float) -> None:
    """The outline of a player's house."""
    canvas.shape(badge.shape, x, y, MARK, badge.colour)
    canvas.shape(badge.shape, x, y, MARK - 9, theme.PAGE)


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
    canvas.text(price, x, y, size=16, weight=600, align="centre")


def _price_tag(canvas: Canvas, x: float, y: float, price: int, affordable: bool = True) -> None:
    width, weight = (29, 720) if price < 100 else (33, 560)
    fill, ink = (theme.GOLD, theme.INK) if affordable else (theme.PAGE, theme.GOLD)
    canvas.box(Rect.around(x, y, width, 23), fill, 4, theme.GOLD, 1)
    canvas.text(price, x, y, size=16, weight=weight, colour=ink, align="centre")


def _header(canvas: Canvas, scene: Scene[View], width: float) -> None:
    view, t = scene.view, scene.t
    canvas.box(Rect(0, 0, width + 1, HEADER), theme.INK)
    heading = terms.heading(t, view, scene.is_over)
    name = local_board(t, view.rules).name
    heading_width = max(
        canvas.text(name, MARGIN, 24, size=26, weight=750, squeeze_to=LONGEST_TITLE),
        canvas.text(heading, MARGIN, 53, size=17, colour=theme.SECONDARY),
    )
    left = MARGIN + heading_width + 12
    widest = (width - MARGIN - left) / len(view.order) - 6
    right = width - MARGIN
    for seat in reversed(view.order):
        name = scene.names[seat]
        count = city_count(t, len(view.companies[seat].cities))
        wanted = 56 + max(canvas.measure(name, 18, 700), canvas.measure(count, 16))
        chip = Rect(right - min(wanted, widest, 220), 10, right, 62)
        canvas.box(chip, theme.PANEL, 10, theme.GOLD if seat == shown_turn(scene) else None)
        canvas.mark(scene.badge(seat), chip.left + 24, chip.y, 32)
        canvas.text(name, chip.left + 46, 26, size=18, weight=700, cut_to=chip.width - 52)
        canvas.text(count, chip.left + 46, 48, size=16, colour=theme.SECONDARY, squeeze_to=chip.width - 50)
        right = chip.left - 6


def _key_entries(canvas: Canvas, scene: Scene[View]) -> list[KeyEntry]:
    """The symbols that this picture uses. Their figures are only examples."""
    view, t = scene.view, scene.t
    entries: list[KeyEntry] = []
    if fresh_houses(view, scene.seen):
        entries.append((partial(_fresh_sample, canvas), t.gettext("Just built")))
    if viewer_prices(scene):
        entries.append((partial(_price_tag, canvas, price=21), t.gettext("Your price, route included")))
        if _viewer_cash(scene) is not None:
            entries.append((partial(_price_tag, canvas, price=64, affordable=False), t.gettext("Too dear")))
    else:
        entries.append((partial(_next_slot, canvas, price=10), t.gettext("Price of the next slot")))
    all_slots = [slots(view, city) for city in view.rules.cities]
    if any(city.open_count > 1 for city in all_slots):
        entries.append((partial(_open_slot, canvas), t.gettext("Also open")))
    if any(city.open_count < len(city.prices) for city in all_slots):
        entries.append((partial(_closed_slot, canvas), t.gettext("Not open yet")))
    entries.append((partial(_cost_sample, canvas), t.gettext("Connection cost")))
    return _special_entries(canvas, scene) + entries


def _special_entries(canvas: Canvas, scene: Scene[View]) -> list[KeyEntry]:
    view, t = scene.view, scene.t
    notable = {view.rules.notable_cities.get(city) for city in view.rules.cities}
    entries: list[KeyEntry] = [
        (partial(_edge_sample, canvas, theme.NOTABLE_CITIES[kind]), words)
        for kind, words in terms.notable_kinds(t).items()
        if kind in notable
    ]
    if view.rules.crossing:
        entries.append(
            (partial(_cost_sample, canvas, cost=view.rules.crossing), t.gettext("Where no connection leads"))
        )
    if view.trust:
        entries.append((partial(canvas.mark, terms.holder_badge(scene, TRUST), size=MARK), t.gettext("The Trust")))
    if waiting := [seat for seat, _ in terms.marked_starts(view)]:
        entries.append((partial(_start_mark, canvas, scene.badge(waiting[0])), t.gettext("Marked start")))
    return entries


def _key(canvas: Canvas, shown: Crop, entries: list[KeyEntry]) -> None:
    canvas.box(Rect(0, shown.height - KEY, shown.width + 1, shown.height + 1), theme.INK)
    widths = [38 + canvas.measure(words, 16) + 24 for _, words in entries]
    while sum(widths) > shown.width:  # the last entries are the ones that least need explaining
        widths.pop()
    x = (shown.width - sum(widths) + 24) / 2
    y = shown.height - KEY / 2
    for (sample, words), width in zip(entries, widths, strict=False):
        sample(x + 15, y)
        canvas.text(words, x + 38, y, size=16, colour=theme.SECONDARY)
        x += width


def _edge_sample(canvas: Canvas, colour: str, x: float, y: float) -> None:
    canvas.box(Rect.around(x, y, 32, 24), theme.PAGE, 7, colour, 3)


def _cost_sample(canvas: Canvas, x: float, y: float, cost: int = 8) -> None:
    draw_cost(canvas, cost, Rect.around(x, y, 26 if cost < 10 else 31, 23))


def _fresh_sample(canvas: Canvas, x: float, y: float) -> None:
    _edge_sample(canvas, theme.FRESH, x, y)
    _pointer(canvas, x, y + 9)
