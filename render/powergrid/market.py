"""Power Grid's market picture: plants, fuel, companies, and how far the game has come."""

from functools import partial

from engine.powergrid.state import TRUST, View
from render import theme
from render.canvas import Canvas, Rect
from render.common_parts import LEFT, RIGHT, WIDTH, seat_row, top_bar, trust_row
from render.plants.panels import (
    PLANTS_TOP,
    company_headings,
    draw_figures,
    draw_owned_plants,
    draw_plant_market,
    draw_stored_fuel,
    marker_card,
)
from render.plants.terms import phase_name
from render.powergrid import terms
from render.powergrid.card_back import draw_back
from render.powergrid.market_fuel import draw_fuel
from render.powergrid.track import TRACK_HEIGHT, draw_track
from render.scene import Scene
from render.turn import has_ended

COMPANIES_TOP = 790
COMPANIES_HEIGHT = 354


def draw_market(scene: Scene[View]) -> Canvas:
    view, t = scene.view, scene.t
    rows = len(terms.order(view))
    pitch = min(86, COMPANIES_HEIGHT // rows)
    track_top = COMPANIES_TOP + pitch * rows + 8
    canvas = Canvas.blank(WIDTH, track_top + TRACK_HEIGHT, theme.PAGE)
    top_bar(canvas, scene, t.gettext("Step {step}").format(step=view.step), partial(phase_name, t), terms.task(t, view))
    _plants(canvas, scene)
    draw_fuel(canvas, scene)
    _companies(canvas, scene, pitch)
    draw_track(canvas, scene, Rect(0, track_top, WIDTH, track_top + TRACK_HEIGHT))
    return canvas


def _plants(canvas: Canvas, scene: Scene[View]) -> None:
    view, t = scene.view, scene.t
    deck_right = draw_back(canvas, scene, RIGHT, PLANTS_TOP - 23)
    draw_plant_market(canvas, scene, terms.deck(scene), view.is_all_on_offer, deck_right)
    if view.step_in_market and not has_ended(scene):
        marker_card(
            canvas, t.gettext("Step {step}").format(step=view.step_in_market), t.gettext("starts after the auction")
        )


def _companies(canvas: Canvas, scene: Scene[View], pitch: int) -> None:
    view, t = scene.view, scene.t
    company_headings(canvas, t, COMPANIES_TOP, t.gettext("Cities"), t.gettext("Capacity"))
    gap = 8 if pitch > 80 else 4
    for place, seat in enumerate(terms.order(view)):
        company = terms.company_of(view, seat)
        top = COMPANIES_TOP + place * pitch
        row = Rect(LEFT, top, RIGHT, top + pitch - gap)
        if seat == TRUST:
            trust_row(canvas, scene, place + 1, row)
        else:
            seat_row(canvas, scene, seat, place + 1, row)
            draw_figures(canvas, row, len(company.cities), view.capacity(seat))
        draw_owned_plants(canvas, view, row, sorted(company.plants), company.mines)
        draw_stored_fuel(canvas, view, row, company.fuel)
