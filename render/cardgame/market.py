"""The table: plants, the four columns of resource cards, and the companies."""

from functools import partial

from engine.cardgame.components import FUELS
from engine.cardgame.fuel import company_of
from engine.cardgame.state import PRICES, Offer, View
from engine.types import Seat
from render import theme
from render.canvas import Canvas, Rect
from render.cardgame import terms
from render.frame import LEFT, RIGHT, WIDTH, grid, header, heading, numbered_row, seat_row
from render.plants.panels import company_headings, draw_holdings, draw_plant_market, marker_card
from render.plants.terms import phase_name
from render.scene import Scene

RESOURCES_TOP, COLUMN_HEIGHT, COMPANIES_TOP = 494, 204, 750
COMPANIES_HEIGHT, FOOTER = 420, 68


def draw_market(scene: Scene[View]) -> Canvas:
    view, t, places = scene.view, scene.t, terms.places(scene.view)
    pitch = min(86, COMPANIES_HEIGHT // len(places))
    bottom = COMPANIES_TOP + pitch * len(places) + 8
    canvas = Canvas.blank(WIDTH, bottom + FOOTER, theme.PAGE)
    header(
        canvas, scene, t.gettext("the final one") if view.is_final else "", partial(phase_name, t), terms.task(t, view)
    )
    draw_plant_market(canvas, scene, terms.deck(t, view), is_all_on_offer=view.is_final)
    if view.final_card_in_market:
        marker_card(canvas, t.gettext("Final round"), t.gettext("comes after this one"))
    heading(
        canvas,
        RESOURCES_TOP - 21,
        t.gettext("Fuel"),
        t.gettext("the price is for a whole card"),
        terms.resource_deck(t, view),
    )
    for index, price in enumerate((1, *PRICES)):
        _column(canvas, scene, price, grid(index, 4, RESOURCES_TOP, COLUMN_HEIGHT))
    company_headings(canvas, t, COMPANIES_TOP, t.gettext("Earned"), t.gettext("Output"))
    for place, seat in enumerate(places):
        top = COMPANIES_TOP + place * pitch
        _company(canvas, scene, seat, place + 1, Rect(LEFT, top, RIGHT, top + pitch - (8 if pitch > 80 else 4)))
    canvas.box(Rect(0, bottom, WIDTH, bottom + FOOTER), theme.INK)
    headline, rest = terms.countdown(t, view)
    width = canvas.text(headline, LEFT, bottom + FOOTER / 2, 27, 750, theme.GOLD if view.last_round else theme.TEXT)
    canvas.text(rest, LEFT + width + 12, bottom + FOOTER / 2 + 3, 19, 500, theme.SECONDARY)
    return canvas


def _column(canvas: Canvas, scene: Scene[View], price: int, panel: Rect) -> None:
    cards, across = [card for card in scene.view.on_sale if card.price == price], 4 if price == 1 else 3
    canvas.box(panel, theme.PANEL, 12)
    canvas.part(panel._replace(bottom=panel.top + 44), theme.CELL, panel, 12)
    width = canvas.text(price, panel.left + 16, panel.top + 22, 30, 800)
    canvas.icon("income", panel.left + width + 36, panel.top + 22, 24, theme.TEXT)
    note = scene.t.gettext("singles") if price == 1 else scene.t.gettext("a card")
    canvas.text(note, panel.right - 16, panel.top + 22, 18, 500, theme.SECONDARY, "right")
    pitch = (panel.width - 10) / across
    for index in range(max(len(cards), scene.view.setup.limits.column * (price > 1))):
        row, place = divmod(index, across)
        left, top = panel.left + 8 + place * pitch, panel.top + 52 + row * 75
        box = Rect(left, top, left + pitch - 6, top + 69)
        if index < len(cards):
            _resource_card(canvas, cards[index], box)
        else:
            canvas.box(box, theme.EMPTY_CELL, 8)


def _resource_card(canvas: Canvas, card: Offer, box: Rect) -> None:
    fuel = FUELS[card.fuel]
    canvas.box(box, theme.FUELS[fuel], 8)
    canvas.text(card.amount, box.x, box.top + 21, 28, 800, theme.INK, "centre")
    for unit in range(card.amount):
        canvas.icon(fuel, box.x + 23 * (unit - (card.amount - 1) / 2), box.bottom - 18, 21, theme.INK)


def _company(canvas: Canvas, scene: Scene[View], seat: Seat | None, place: int, row: Rect) -> None:
    view, t, company = scene.view, scene.t, company_of(scene.view, seat)
    if seat is None:
        numbered_row(canvas, place, row)
        canvas.text(t.gettext("The Trust"), 68, row.y - 11, 22, 720, theme.SECONDARY)
        canvas.text(t.gettext("pays nothing, and cannot win"), 68, row.y + 17, 16, 500, theme.SECONDARY)
        draw_holdings(canvas, view, company, row)
    else:
        seat_row(canvas, scene, seat, place, row)
        earned = company.history[-1].income if company.history else "–"
        draw_holdings(canvas, view, company, row, earned, view.catalogue.output(company.plants))
