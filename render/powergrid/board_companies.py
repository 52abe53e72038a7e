"""The companies on Power Grid's board, in turn order, as a row or as a column."""

from math import ceil

from engine.powergrid.state import TRUST, View
from engine.types import Seat
from render import theme
from render.canvas import Canvas, Rect
from render.common_parts import status_colour
from render.plants import cards
from render.powergrid import terms
from render.scene import Scene
from render.terms import auction_status
from render.turn import shown_turn

MARGIN = 12
GAP = 7
PADDING = 8
HEAD_HEIGHT = 50
STORE_HEIGHT = 30
LOWEST_PLANT = 44
TALLEST_COMPANY = 430
WIDE_COMPANY = 290
"""From this width on, cash and cities stand side by side."""


def draw_companies(canvas: Canvas, scene: Scene[View], area: Rect) -> None:
    canvas.box(area, theme.INK)
    inside = Rect(area.left + MARGIN, area.top, area.right - MARGIN, area.bottom - 9)
    lay_out = _column if area.height > area.width else _row
    for seat, panel in zip(terms.order(scene.view), lay_out(canvas, scene, inside), strict=True):
        _company(canvas, scene, seat, panel)


def _row(canvas: Canvas, scene: Scene[View], area: Rect) -> list[Rect]:
    """Write the title and the countdown on one line, and return the companies' places below it."""
    view, t = scene.view, scene.t
    y = area.top + 19
    headline, rest = terms.countdown(t, view, scene.is_over)
    canvas.text(t.gettext("Turn order"), area.left, y, size=20, weight=700)
    rest_width = canvas.text(rest, area.right, y, size=18, colour=theme.SECONDARY, align="right")
    canvas.text(headline, area.right - rest_width - 8, y, size=18, weight=720, align="right")
    pitch = (area.width + GAP) / len(terms.order(view))
    lefts = [area.left + place * pitch for place in range(len(terms.order(view)))]
    return [Rect(left, area.top + 37, left + pitch - GAP, area.bottom) for left in lefts]


def _column(canvas: Canvas, scene: Scene[View], area: Rect) -> list[Rect]:
    """Write the title at the top and the countdown at the bottom, and return the companies' places between them."""
    view, t = scene.view, scene.t
    headline, rest = terms.countdown(t, view, scene.is_over)
    canvas.text(t.gettext("Turn order"), area.left, area.top + 15, size=20, weight=700, squeeze_to=area.width)
    canvas.text(headline, area.left, area.bottom - 28, size=18, weight=720, squeeze_to=area.width)
    canvas.text(rest, area.left, area.bottom - 7, size=17, colour=theme.SECONDARY, squeeze_to=area.width)
    first_top = area.top + 32
    pitch = min(TALLEST_COMPANY, (area.bottom - 38 - first_top) / len(terms.order(view)))
    tops = [first_top + place * pitch for place in range(len(terms.order(view)))]
    return [area._replace(top=top, bottom=top + pitch - GAP + 1) for top in tops]


def _company(canvas: Canvas, scene: Scene[View], seat: Seat, panel: Rect) -> None:
    canvas.box(panel, theme.PANEL, 12, theme.GOLD if seat == shown_turn(scene) else None)
    inside = panel._replace(left=panel.left + PADDING, right=panel.right - PADDING)
    head = inside._replace(top=panel.top + 2, bottom=panel.top + HEAD_HEIGHT)
    store = inside._replace(top=panel.bottom - STORE_HEIGHT, bottom=panel.bottom - 2)
    figures_left = head.right if seat == TRUST else _cash_and_cities(canvas, scene.view, seat, head)
    _player(canvas, scene, seat, head._replace(right=figures_left - 5))
    _plants(canvas, scene.view, seat, inside._replace(top=head.bottom + 1, bottom=store.top))
    _stored_fuel(canvas, scene, seat, store)


def _player(canvas: Canvas, scene: Scene[View], seat: Seat, head: Rect) -> None:
    mark, size = (36, 22) if head.width > 150 else (30, 19)
    canvas.mark(terms.holder_badge(scene, seat), head.left + mark / 2 + 1, head.y, mark)
    x = head.left + mark + 8
    name_y = head.y
    if seat != TRUST and (status := auction_status(scene, seat)):
        name_y -= 10
        colour = status_colour(scene.view, seat)
        canvas.text(status, x, head.y + 13, size=16, colour=colour, squeeze_to=head.right - x)
    canvas.text(terms.holder_name(scene, seat), x, name_y, size=size, weight=720, cut_to=head.right - x)


def _cash_and_cities(canvas: Canvas, view: View, seat: Seat, head: Rect) -> float:
    """Draw both figures at the right of a company's head, and return where they start."""
    cash = "?" if view.cash[seat] is None else str(view.cash[seat])
    cities = str(len(terms.company_of(view, seat).cities))
    if head.width >= WIDE_COMPANY:
        cities_left = _figure(canvas, cities, "cities", head.right, head.y, 25)
        return _figure(canvas, cash, "income", cities_left - 12, head.y, 25)
    cash_left = _figure(canvas, cash, "income", head.right, head.y - 10, 20)
    cities_left = _figure(canvas, cities, "cities", head.right, head.y + 12, 20)
    return min(cash_left, cities_left)


def _figure(canvas: Canvas, figure: str, icon: str, right: float, y: float, size: float) -> float:
    """Draw a figure with its icon after it, and return where it starts."""
    icon_size = size * 0.85
    canvas.icon(icon, right - icon_size / 2, y, icon_size, theme.SECONDARY)
    right -= icon_size + 3
    return right - canvas.text(figure, right, y, size=size, weight=720, align="right")


def _plants(canvas: Canvas, view: View, seat: Seat, area: Rect) -> None:
    """A company's plants and its empty places. Until it scraps one, it may have a plant too many."""
    company = terms.company_of(view, seat)
    plants = sorted(company.plants)
    count = max(view.plant_limit, len(plants))
    places = _plant_places(area, count + 1 if company.mines else count)
    if company.mines:
        cards.mines_card(canvas, view, company.mines, places.pop())
    for key, card in zip(plants, places, strict=False):
        cards.owned_card(canvas, view, key, card)
    for card in places[len(plants) :]:
        canvas.box(card, theme.EMPTY_CELL, 8)


def _plant_places(area: Rect, count: int) -> list[Rect]:
    """Places side by side, or in one or two columns where a company is tall enough for that."""
    gap = 4
    most_rows = area.height // LOWEST_PLANT
    if count <= most_rows:
        across = 1
    elif count <= 2 * most_rows:
        across = 2
    else:
        across = count
    rows = ceil(count / across)
    width = (area.width + gap) / across
    height = (area.height + gap) / rows
    places = []
    for index in range(count):
        row, column = divmod(index, across)
        left, top = area.left + column * width, area.top + row * height
        places.append(Rect(left, top, left + width - gap, top + height - gap))
    return places


def _stored_fuel(canvas: Canvas, scene: Scene[View], seat: Seat, row: Rect) -> None:
    """The fuel in store, with a caption if there is room for one."""
    view, t = scene.view, scene.t
    stock = zip(view.catalogue.fuels, terms.company_of(view, seat).fuel, strict=True)
    held = [(fuel, amount) for fuel, amount in stock if amount]
    if not held:
        canvas.text(t.gettext("no fuel"), row.left + 2, row.y, size=16, colour=theme.SECONDARY)
        return
    widths = [canvas.measure(str(amount), 18, 700) + 27 for _, amount in held]
    caption = t.gettext("Stored fuel")
    x = row.left + 2
    if canvas.measure(caption, 16) + 8 + sum(widths) <= row.width + 4:
        x += canvas.text(caption, x, row.y, size=16, colour=theme.SECONDARY) + 8
    for (fuel, amount), width in zip(held, widths, strict=True):
        digits = canvas.text(amount, x, row.y, size=18, weight=700)
        canvas.icon(fuel, x + digits + 11, row.y, 18, theme.FUELS[fuel])
        x += width
