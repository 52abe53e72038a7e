"""The market: plants, fuel, companies, and how far the game has come."""

from functools import partial
from itertools import groupby

from engine.powergrid.components import FIGURES, FUELS, Fuel
from engine.powergrid.fuel import token_prices
from engine.powergrid.state import View
from render import theme
from render.canvas import Canvas, Rect
from render.frame import LEFT, RIGHT, WIDTH, caption, header, heading, seat_row
from render.plants.panels import company_headings, draw_holdings, draw_plant_market, marker_card
from render.plants.terms import fuel_name, phase_name
from render.powergrid import terms
from render.powergrid.track import TRACK_HEIGHT, draw_track
from render.scene import Scene

FUEL_TOP, COMPANIES_TOP = 494, 790
COMPANIES_HEIGHT = 354


def draw_market(scene: Scene[View]) -> Canvas:
    view, t, order = scene.view, scene.t, scene.view.order
    pitch = min(86, COMPANIES_HEIGHT // len(order))
    track_top = COMPANIES_TOP + pitch * len(order) + 8
    canvas = Canvas.blank(WIDTH, track_top + TRACK_HEIGHT, theme.PAGE)
    header(canvas, scene, t.gettext("Step {step}").format(step=view.step), partial(phase_name, t), terms.task(t, view))
    _plants(canvas, scene)
    _fuel(canvas, scene)
    company_headings(canvas, t, COMPANIES_TOP, t.gettext("Cities"), t.gettext("Capacity"))
    for place, seat in enumerate(order):
        top = COMPANIES_TOP + place * pitch
        row, company = Rect(LEFT, top, RIGHT, top + pitch - (8 if pitch > 80 else 4)), view.companies[seat]
        seat_row(canvas, scene, seat, place + 1, row)
        draw_holdings(canvas, view, company, row, len(company.cities), company.capacity)
    draw_track(canvas, scene, Rect(0, track_top, WIDTH, track_top + TRACK_HEIGHT))
    return canvas


def _fuel(canvas: Canvas, scene: Scene[View]) -> None:
    t, y = scene.t, FUEL_TOP - 21
    heading(canvas, y, t.gettext("Fuel"))
    caption(canvas, t.gettext("Cheapest"), 220, y)
    caption(canvas, t.gettext("Tokens on sale, by price"), 628, y)
    canvas.text(t.gettext("Next refill"), RIGHT - 4, y, 17, 500, theme.SECONDARY, "right")
    canvas.box(Rect(LEFT, FUEL_TOP, RIGHT, FUEL_TOP + 244), theme.PANEL, 12)
    for fuel, refill in zip(FUELS, scene.view.setup.limits.refill[scene.view.step - 1], strict=True):
        y, colour = FUEL_TOP + 35 + 58 * fuel, theme.FUELS[fuel.key]
        prices = token_prices(scene.view.fuel_market, fuel)
        canvas.icon(fuel.key, 56, y, 32, colour)
        canvas.text(fuel_name(t, fuel.key), 82, y, 22, 600, room=104)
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


def _plants(canvas: Canvas, scene: Scene[View]) -> None:
    view, t = scene.view, scene.t
    draw_plant_market(canvas, scene, terms.deck(t, view), is_all_on_offer=view.step == 3)
    if view.step3_in_market:
        marker_card(canvas, t.gettext("Step {step}").format(step=3), t.gettext("starts after the auction"))
