"""The plant market, and the companies' plants and fuel."""

from gettext import NullTranslations

from engine.plants.position import Owner, PlantPosition
from render import theme
from render.canvas import Canvas, Rect
from render.frame import CASH, caption, grid, heading
from render.plants import cards
from render.plants.terms import renovation_text
from render.scene import Scene

PLANTS_TOP = 142
FIGURE_COLUMNS, OWNED, STORED = (372, 446), 492, 934


def draw_plant_market(canvas: Canvas, scene: Scene[PlantPosition], deck: str, is_all_on_offer: bool) -> None:
    view, t = scene.view, scene.t
    note = t.gettext("the number is the lowest bid") if view.offer else t.gettext("no plants are left")
    aside = renovation_text(t, view)
    heading(canvas, PLANTS_TOP - 24, t.gettext("On offer"), note, (aside or deck) if is_all_on_offer else deck)
    columns, height = (3, 143) if is_all_on_offer else (4, 160)
    for index, key in enumerate(view.offer):
        cards.offer_card(canvas, t, view, key, grid(index, columns, PLANTS_TOP, height))
    if not is_all_on_offer:
        heading(canvas, PLANTS_TOP + 188, t.gettext("Future"), t.gettext("not for sale yet"), aside)
        for index, key in enumerate(view.future):
            cards.future_card(canvas, t, view, key, grid(index, 4, PLANTS_TOP + 210, 90))


def marker_card(canvas: Canvas, title: str, note: str) -> None:
    """The card that is no plant, in the last place of the future row."""
    card = grid(3, 4, PLANTS_TOP + 210, 90)
    canvas.box(card, theme.PANEL, cards.RADIUS, theme.GOLD)
    canvas.text(title, card.x, card.y - 13, 28, 750, theme.GOLD, "centre", room=card.width - 12)
    canvas.text(note, card.x, card.y + 20, 17, 500, theme.SECONDARY, "centre", room=card.width - 12)


def company_headings(canvas: Canvas, t: NullTranslations, top: float, *figures: str) -> None:
    y = top - 21
    heading(canvas, y, t.gettext("Turn order"))
    titles = (t.gettext("Cash"), *figures, t.gettext("Plants"), t.gettext("Stored fuel"))
    places = (CASH, *FIGURE_COLUMNS, (OWNED + STORED) / 2, STORED + 68)
    for title, x, room in zip(titles, places, (62, 62, 78, 300, 140), strict=True):
        caption(canvas, title, x, y, room)


def draw_holdings(canvas: Canvas, view: PlantPosition, company: Owner, row: Rect, *figures: int | str) -> None:
    for figure, x in zip(figures, FIGURE_COLUMNS, strict=False):
        canvas.text(figure, x, row.y, 30, 700, align="centre")
    pitch = (STORED - OWNED) / max(view.plant_limit, len(company.plants))
    inset = 10 if row.height > 70 else 5
    for index, key in enumerate(sorted(company.plants) if figures else company.plants):
        left = OWNED + index * pitch
        cards.owned_card(canvas, view, key, Rect(left, row.top + inset, left + pitch - 6, row.bottom - inset))
    for index, (fuel, held) in enumerate(zip(view.catalogue.fuels, company.fuel, strict=True)):
        x = STORED + 18 + 33 * index
        canvas.icon(fuel, x, row.y - 12, 22, theme.FUELS[fuel] if held else theme.CELL)
        if held:
            canvas.text(held, x, row.y + 14, 21, 700, align="centre")
