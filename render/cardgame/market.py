"""The Card Game's market picture: the plants, the four columns of resource cards, and the companies."""

from functools import partial

from engine.cardgame.components import FUELS
from engine.cardgame.fuel import company_of
from engine.cardgame.state import PRICES, SINGLE_PRICE, Offer, View
from engine.types import Seat
from render import areas, theme
from render.canvas import Canvas, Rect
from render.cardgame import terms
from render.common_parts import LEFT, RIGHT, WIDTH, grid_cell, seat_row, section_title, top_bar, trust_row
from render.plants.panels import (
    company_headings,
    draw_figures,
    draw_owned_plants,
    draw_plant_market,
    draw_stored_fuel,
    marker_card,
)
from render.plants.terms import phase_name
from render.scene import Scene
from render.turn import has_ended

RESOURCES_TOP = 494
COLUMN_HEIGHT = 204
COMPANIES_TOP = 750
COMPANIES_HEIGHT = 420
TALLEST_ROW = 86
FOOTER_HEIGHT = 68


def draw_market(scene: Scene[View]) -> Canvas:
    view, t = scene.view, scene.t
    companies = len(terms.places(view))
    row_height = min(TALLEST_ROW, COMPANIES_HEIGHT // companies)
    footer_top = COMPANIES_TOP + row_height * companies + 8
    canvas = Canvas.blank(WIDTH, footer_top + FOOTER_HEIGHT, theme.PAGE)
    subtitle = t.gettext("the final one") if view.is_final else ""
    top_bar(canvas, scene, subtitle, partial(phase_name, t), terms.task(t, view))
    draw_plant_market(canvas, scene, terms.deck(t, view), is_all_on_offer=view.is_final)
    if view.final_card_in_market and not has_ended(scene):
        marker_card(canvas, t.gettext("Final round"), t.gettext("comes after this one"))
    _resource_market(canvas, scene)
    _companies(canvas, scene, row_height)
    _footer(canvas, scene, Rect(0, footer_top, WIDTH, footer_top + FOOTER_HEIGHT))
    return canvas


def _resource_market(canvas: Canvas, scene: Scene[View]) -> None:
    view, t = scene.view, scene.t
    note = "" if has_ended(scene) else t.gettext("the price is for a whole card")
    section_title(canvas, RESOURCES_TOP - 21, t.gettext("Fuel"), note, terms.resource_deck(t, view))
    prices = (SINGLE_PRICE, *PRICES)
    for index, price in enumerate(prices):
        _column(canvas, scene, price, grid_cell(index, len(prices), RESOURCES_TOP, COLUMN_HEIGHT))


def _column(canvas: Canvas, scene: Scene[View], price: int, panel: Rect) -> None:
    """A column's price and its cards. Only the columns of standard cards show their empty places."""
    view, t = scene.view, scene.t
    cards = [card for card in view.on_sale if card.price == price]
    if price == SINGLE_PRICE:
        note = t.gettext("singles")
        across = 4
        places = len(cards)
    else:
        note = t.gettext("a card")
        across = 3
        places = max(len(cards), view.setup.limits.column)
    canvas.name_area(areas.column(price), panel)
    canvas.box(panel, theme.PANEL, 12)
    canvas.box_end(panel._replace(bottom=panel.top + 44), theme.CELL, panel, 12)
    width = canvas.text(price, panel.left + 16, panel.top + 22, size=30, weight=800)
    canvas.icon("income", panel.left + width + 36, panel.top + 22, 24, theme.TEXT)
    canvas.text(note, panel.right - 16, panel.top + 22, size=18, colour=theme.SECONDARY, align="right")
    pitch = (panel.width - 10) / across
    for index in range(places):
        row, place = divmod(index, across)
        left = panel.left + 8 + place * pitch
        top = panel.top + 52 + row * 75
        box = Rect(left, top, left + pitch - 6, top + 69)
        if index < len(cards):
            canvas.name_area(areas.resource_card(price, index), box)
            _resource_card(canvas, cards[index], box)
        else:
            canvas.box(box, theme.EMPTY_CELL, 8)


def _resource_card(canvas: Canvas, card: Offer, box: Rect) -> None:
    fuel = FUELS[card.fuel]
    canvas.box(box, theme.FUELS[fuel], 8)
    canvas.text(card.amount, box.x, box.top + 21, size=28, weight=800, colour=theme.INK, align="centre")
    middle = (card.amount - 1) / 2
    for unit in range(card.amount):
        canvas.icon(fuel, box.x + 23 * (unit - middle), box.bottom - 18, 21, theme.INK)


def _companies(canvas: Canvas, scene: Scene[View], row_height: int) -> None:
    t = scene.t
    company_headings(canvas, t, COMPANIES_TOP, t.gettext("Earned"), t.gettext("Output"))
    gap = 8 if row_height > 80 else 4
    for index, seat in enumerate(terms.places(scene.view)):
        top = COMPANIES_TOP + index * row_height
        _company(canvas, scene, seat, index + 1, Rect(LEFT, top, RIGHT, top + row_height - gap))


def _company(canvas: Canvas, scene: Scene[View], seat: Seat | None, place: int, row: Rect) -> None:
    view = scene.view
    company = company_of(view, seat)
    if seat is None:
        trust_row(canvas, scene, place, row)
        draw_owned_plants(canvas, view, row, company.plants)  # oldest first, since that one leaves next
    else:
        seat_row(canvas, scene, seat, place, row)
        earned = company.last_income if company.history else "–"
        draw_figures(canvas, row, earned, view.catalogue.output(company.plants))
        draw_owned_plants(canvas, view, row, sorted(company.plants))
    draw_stored_fuel(canvas, view, row, company.fuel)


def _footer(canvas: Canvas, scene: Scene[View], strip: Rect) -> None:
    canvas.box(strip, theme.INK)
    headline, rest = terms.countdown(scene.t, scene.view, scene.is_over)
    colour = theme.GOLD if scene.view.last_round else theme.TEXT
    width = canvas.text(headline, LEFT, strip.y, size=27, weight=750, colour=colour)
    canvas.text(rest, LEFT + width + 12, strip.y + 3, size=19, colour=theme.SECONDARY)
