"""The market: plants, fuel, companies, and how far the game has come."""

from itertools import groupby

from engine.game import Seat
from engine.powergrid.components import FIGURES, FUELS, Fuel
from engine.powergrid.fuel import token_prices
from engine.powergrid.state import Phase, View
from render import theme
from render.canvas import Canvas, Rect
from render.powergrid import cards, terms
from render.powergrid.track import TRACK_HEIGHT, draw_track
from render.scene import Scene

WIDTH = 1100
LEFT, RIGHT = 24, WIDTH - 24
HEADER = 92
PLANTS_TOP, FUEL_TOP, COMPANIES_TOP = 142, 494, 790
COMPANIES_HEIGHT = 354


def draw_market(scene: Scene[View]) -> Canvas:
    order = scene.view.order
    pitch = min(86, COMPANIES_HEIGHT // len(order))
    track_top = COMPANIES_TOP + pitch * len(order) + 8
    canvas = Canvas.blank(WIDTH, track_top + TRACK_HEIGHT, theme.PAGE)
    _header(canvas, scene)
    _plants(canvas, scene)
    _fuel(canvas, scene)
    _company_headings(canvas, scene)
    for place, seat in enumerate(order):
        top = COMPANIES_TOP + place * pitch
        _company(canvas, scene, seat, place + 1, Rect(LEFT, top, RIGHT, top + pitch - (8 if pitch > 80 else 4)))
    draw_track(canvas, scene, Rect(0, track_top, WIDTH, track_top + TRACK_HEIGHT))
    return canvas


def _caption(canvas: Canvas, text: str, x: float, y: float) -> None:
    canvas.text(text, x, y, 17, 500, theme.SECONDARY, "centre")


def _heading(canvas: Canvas, y: float, title: str, note: str = "") -> None:
    width = canvas.text(title, LEFT, y, 22, 700)
    if note:
        canvas.text(note, LEFT + width + 12, y + 1, 18, 500, theme.SECONDARY)


def _header(canvas: Canvas, scene: Scene[View]) -> None:
    view, t = scene.view, scene.t
    canvas.box(Rect(0, 0, WIDTH, HEADER), theme.INK)
    width = canvas.text(t.gettext("Round {round}").format(round=view.round), LEFT, 32, 34, 780)
    canvas.text(t.gettext("Step {step}").format(step=view.step), LEFT + width + 14, 32, 34, 400, theme.SECONDARY)
    x: float = LEFT
    for phase in (Phase.AUCTION, Phase.FUEL, Phase.BUILD, Phase.POWER):
        if phase is not Phase.AUCTION:
            canvas.icon("chevron", x - 18, 69, 13, theme.FAINT)
        weight, colour = (700, theme.GOLD) if phase is view.phase else (500, theme.SECONDARY)
        width = canvas.text(terms.phase_name(t, phase), x, 69, 19, weight, colour)
        if phase is view.phase:
            canvas.box(Rect(x, HEADER - 5, x + width, HEADER), theme.GOLD, 2)
        x += width + 36
    if view.turn is None:
        canvas.text(terms.phase_name(t, view.phase), RIGHT, HEADER / 2, 30, 750, theme.GOLD, "right")
        return
    name, task = scene.names[view.turn], terms.task(t, view)
    width = max(min(canvas.measure(name, 26, 720), 380), canvas.measure(task, 18))
    box = Rect(RIGHT - width - 92, 11, RIGHT, HEADER - 11)
    canvas.box(box, theme.PANEL, 12, theme.GOLD)
    canvas.mark(scene.badge(view.turn), box.left + 37, box.y, 42)
    canvas.text(name, box.left + 70, 33, 26, 720, theme.GOLD, fit=380)
    canvas.text(task, box.left + 70, 62, 18)


def _grid(index: int, columns: int, top: float, height: float) -> Rect:
    gap = 14
    width = (RIGHT - LEFT + gap) / columns
    row, column = divmod(index, columns)
    left, top = LEFT + column * width, top + row * (height + gap)
    return Rect(left, top, left + width - gap, top + height)


def _plants(canvas: Canvas, scene: Scene[View]) -> None:
    view, t = scene.view, scene.t
    note = t.gettext("the number is the lowest bid") if view.offer else t.gettext("no plants are left")
    _heading(canvas, PLANTS_TOP - 24, t.gettext("On offer"), note)
    canvas.text(terms.deck(t, view), RIGHT, PLANTS_TOP - 23, 18, 500, theme.SECONDARY, "right")
    columns, height = (3, 143) if view.step == 3 else (4, 160)
    for index, number in enumerate(view.offer):
        bid = view.ring.bid if view.ring and view.ring.lot == number else None
        cards.offer_card(canvas, t, number, _grid(index, columns, PLANTS_TOP, height), bid)
    if view.step == 3:
        return
    _heading(canvas, PLANTS_TOP + 188, t.gettext("Future"), t.gettext("not for sale yet"))
    for index, number in enumerate(view.future):
        cards.future_card(canvas, t, number, _grid(index, 4, PLANTS_TOP + 210, 90))
    if view.step3_in_market:
        cards.step3_card(canvas, t, _grid(3, 4, PLANTS_TOP + 210, 90))


def _fuel(canvas: Canvas, scene: Scene[View]) -> None:
    t, y = scene.t, FUEL_TOP - 21
    _heading(canvas, y, t.gettext("Fuel"))
    _caption(canvas, t.gettext("Cheapest"), 220, y)
    _caption(canvas, t.gettext("Tokens on sale, by price"), 628, y)
    canvas.text(t.gettext("Next refill"), RIGHT - 4, y, 17, 500, theme.SECONDARY, "right")
    canvas.box(Rect(LEFT, FUEL_TOP, RIGHT, FUEL_TOP + 244), theme.PANEL, 12)
    for fuel, refill in zip(FUELS, scene.view.setup.limits.refill[scene.view.step - 1], strict=True):
        y, colour = FUEL_TOP + 35 + 58 * fuel, theme.FUELS[fuel.key]
        prices = token_prices(scene.view.fuel_market, fuel)
        canvas.icon(fuel.key, 56, y, 32, colour)
        canvas.text(terms.fuel_name(t, fuel.key), 82, y, 22, 600)
        canvas.box(Rect.around(220, y, 60, 44), colour if prices else theme.EMPTY_CELL, 9)
        canvas.text(prices[0] if prices else "–", 220, y, 32, 800, theme.INK if prices else theme.SECONDARY, "centre")
        _spaces(canvas, fuel, prices, Rect(268, y - 26, 990, y + 26))
        canvas.text(f"+{refill}", 1032, y, 25, 650, align="centre")


def _spaces(canvas: Canvas, fuel: Fuel, on_sale: tuple[int, ...], row: Rect) -> None:
    groups = [(price, len(list(spaces))) for price, spaces in groupby(FIGURES.tracks[fuel].prices)]
    width, colour = row.width / len(groups), theme.FUELS[fuel.key]
    for index, (price, spaces) in enumerate(groups):
        cell = row._replace(left=row.left + index * width, right=row.left + (index + 1) * width - 4)
        tokens, is_cheapest = on_sale.count(price), on_sale[:1] == (price,)
        canvas.box(cell, theme.CELL if tokens else theme.EMPTY_CELL, 8, colour if is_cheapest else None)
        weight, ink = (750, theme.TEXT) if is_cheapest else (500, theme.SECONDARY)
        canvas.text(price, cell.x, cell.top + 13, 17, weight, ink, "centre")
        for space in range(spaces):
            x = cell.x + 25 * (space - (spaces - 1) / 2)
            if space >= spaces - tokens:
                canvas.icon(fuel.key, x, cell.top + 36, 22, colour)
            else:
                canvas.shape("circle", x, cell.top + 36, 4.5, theme.FAINT)


CASH, CITIES, CAPACITY, OWNED, STORED = 306, 372, 446, 492, 934


def _company_headings(canvas: Canvas, scene: Scene[View]) -> None:
    t, y = scene.t, COMPANIES_TOP - 21
    _heading(canvas, y, t.gettext("Turn order"))
    _caption(canvas, t.gettext("Cash"), CASH, y)
    _caption(canvas, t.gettext("Cities"), CITIES, y)
    _caption(canvas, t.gettext("Capacity"), CAPACITY, y)
    _caption(canvas, t.gettext("Plants"), (OWNED + STORED) / 2, y)
    _caption(canvas, t.gettext("Stored fuel"), STORED + 68, y)


def _company(canvas: Canvas, scene: Scene[View], seat: Seat, place: int, row: Rect) -> None:
    view, name = scene.view, scene.names[seat]
    company, cash, is_acting = view.companies[seat], view.cash[seat], seat == view.turn
    canvas.box(row, theme.PANEL, 12, theme.GOLD if is_acting else None)
    canvas.part(row._replace(right=row.left + 32), theme.GOLD if is_acting else theme.CELL, row, 12)
    canvas.text(place, row.left + 17, row.y, 19, 650, theme.INK if is_acting else theme.SECONDARY, "centre")
    canvas.mark(scene.badge(seat), 86, row.y, 40)
    if standing := terms.standing(scene.t, view, seat):
        leads = view.ring and view.ring.leader == seat
        canvas.text(standing, 114, row.y + 17, 16, 500, theme.GOLD if leads else theme.SECONDARY)
    canvas.text(name, 114, row.y - (11 if standing else 0), 22 if standing else 24, 720, fit=152)
    for x, figure in (
        (CASH, "?" if cash is None else cash),
        (CITIES, len(company.cities)),
        (CAPACITY, company.capacity),
    ):
        canvas.text(figure, x, row.y, 30, 700, align="centre")

    pitch = (STORED - OWNED) / max(view.setup.limits.plant_limit, len(company.plants))
    inset = 10 if row.height > 70 else 5
    for index, number in enumerate(sorted(company.plants)):
        left = OWNED + index * pitch
        cards.owned_card(canvas, number, Rect(left, row.top + inset, left + pitch - 6, row.bottom - inset))
    for fuel in FUELS:
        x, held = STORED + 18 + 33 * fuel, company.fuel[fuel]
        canvas.icon(fuel.key, x, row.y - 12, 22, theme.FUELS[fuel.key] if held else theme.CELL)
        if held:
            canvas.text(held, x, row.y + 14, 21, 700, align="centre")
