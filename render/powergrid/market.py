"""Power Grid's market picture: plants, fuel, companies, and how far the game has come."""

from collections import Counter
from functools import partial

from engine.powergrid.queries.fuel_prices import Stall, stalls
from engine.powergrid.rounds import fuel_refill
from engine.powergrid.state import View
from render import theme
from render.canvas import Canvas, Rect
from render.common_parts import LEFT, RIGHT, WIDTH, caption, seat_row, section_title, top_bar
from render.plants.panels import company_headings, draw_holdings, draw_plant_market, marker_card
from render.plants.terms import fuel_name, phase_name
from render.powergrid import terms
from render.powergrid.track import TRACK_HEIGHT, draw_track
from render.scene import Scene
from render.turn import has_ended

FUEL_TOP, COMPANIES_TOP = 494, 790
COMPANIES_HEIGHT = 354


def draw_market(scene: Scene[View]) -> Canvas:
    view, t = scene.view, scene.t
    pitch = min(86, COMPANIES_HEIGHT // len(view.order))
    track_top = COMPANIES_TOP + pitch * len(view.order) + 8
    canvas = Canvas.blank(WIDTH, track_top + TRACK_HEIGHT, theme.PAGE)
    top_bar(canvas, scene, t.gettext("Step {step}").format(step=view.step), partial(phase_name, t), terms.task(t, view))
    _plants(canvas, scene)
    _fuel(canvas, scene)
    _companies(canvas, scene, pitch)
    draw_track(canvas, scene, Rect(0, track_top, WIDTH, track_top + TRACK_HEIGHT))
    return canvas


def _plants(canvas: Canvas, scene: Scene[View]) -> None:
    view, t = scene.view, scene.t
    draw_plant_market(canvas, scene, terms.deck(scene), is_all_on_offer=view.is_all_on_offer)
    if view.step3_in_market and not has_ended(scene):
        marker_card(canvas, t.gettext("Step {step}").format(step=3), t.gettext("starts after the auction"))


def _fuel(canvas: Canvas, scene: Scene[View]) -> None:
    view, t = scene.view, scene.t
    y = FUEL_TOP - 21
    section_title(canvas, y, t.gettext("Fuel"))
    caption(canvas, t.gettext("Cheapest"), 220, y)
    if not has_ended(scene):
        caption(canvas, t.gettext("Tokens on sale, by price"), 628, y)
        canvas.text(t.gettext("Next refill"), RIGHT - 4, y, size=17, weight=500, colour=theme.SECONDARY, align="right")
    canvas.box(Rect(LEFT, FUEL_TOP, RIGHT, FUEL_TOP + 244), theme.PANEL, 12)
    spaces_right = RIGHT - 6 if has_ended(scene) else 990
    for stall, refill in zip(stalls(view), fuel_refill(view), strict=True):
        fuel = stall.fuel
        y = FUEL_TOP + 35 + 58 * fuel
        canvas.icon(fuel.key, 56, y, 32, theme.FUELS[fuel.key])
        canvas.text(fuel_name(t, fuel.key), 82, y, size=22, weight=600, squeeze_to=104)
        cheapest_price(canvas, stall, Rect.around(220, y, 60, 44), size=32)
        _spaces(canvas, stall, Rect(268, y - 26, spaces_right, y + 26))
        if not has_ended(scene):
            canvas.text(f"+{refill}", 1032, y, size=25, weight=650, align="centre")


def cheapest_price(canvas: Canvas, stall: Stall, box: Rect, size: float) -> None:
    if stall.prices:
        canvas.box(box, theme.FUELS[stall.fuel.key], 9)
        canvas.text(stall.prices[0], box.x, box.y, size=size, weight=800, colour=theme.INK, align="centre")
    else:
        canvas.box(box, theme.EMPTY_CELL, 9)
        canvas.text("–", box.x, box.y, size=size, weight=800, colour=theme.SECONDARY, align="centre")


def _spaces(canvas: Canvas, stall: Stall, row: Rect) -> None:
    """A cell for each price, with its spaces and the tokens on them."""
    spaces_by_price = Counter(stall.spaces)
    width = row.width / len(spaces_by_price)
    colour = theme.FUELS[stall.fuel.key]
    for index, (price, spaces) in enumerate(spaces_by_price.items()):
        cell = row._replace(left=row.left + index * width, right=row.left + (index + 1) * width - 4)
        tokens = stall.prices.count(price)
        is_cheapest = tokens > 0 and price == stall.prices[0]
        canvas.box(cell, theme.CELL if tokens else theme.EMPTY_CELL, 8, colour if is_cheapest else None)
        weight, ink = (750, theme.TEXT) if is_cheapest else (500, theme.SECONDARY)
        canvas.text(price, cell.x, cell.top + 13, size=17, weight=weight, colour=ink, align="centre")
        for space in range(spaces):
            x = cell.x + 25 * (space - (spaces - 1) / 2)
            if space >= spaces - tokens:
                canvas.icon(stall.fuel.key, x, cell.top + 36, 22, colour)
            else:
                canvas.shape("circle", x, cell.top + 36, 4.5, theme.FAINT)


def _companies(canvas: Canvas, scene: Scene[View], pitch: int) -> None:
    view, t = scene.view, scene.t
    company_headings(canvas, t, COMPANIES_TOP, t.gettext("Cities"), t.gettext("Capacity"))
    gap = 8 if pitch > 80 else 4
    for place, seat in enumerate(view.order):
        company = view.companies[seat]
        top = COMPANIES_TOP + place * pitch
        row = Rect(LEFT, top, RIGHT, top + pitch - gap)
        seat_row(canvas, scene, seat, place + 1, row)
        draw_holdings(canvas, view, company, row, len(company.cities), view.capacity(seat))
