"""The parts that both plant games' market pictures share: the plant market, and the companies' plants and fuel."""

from collections.abc import Sequence
from gettext import NullTranslations

from engine.plants.position import PlantPosition
from engine.plants.storage import FuelCounts
from render import areas, theme
from render.canvas import Canvas, Rect
from render.common_parts import CASH_COLUMN_X, RIGHT, caption, grid_cell, section_title
from render.plants import cards
from render.plants.terms import offer_title, renovation_text
from render.scene import Scene
from render.turn import has_ended

PLANTS_TOP = 142
FUTURE_TOP = PLANTS_TOP + 210
FUTURE_HEIGHT = 90
CARDS_A_ROW = 4

FIGURE_COLUMNS = (372, 446)
"""The centres of the two columns in a company's row that each game fills with its own figures."""
OWNED_LEFT = 492
STORED_LEFT = 934


def draw_plant_market(
    canvas: Canvas, scene: Scene[PlantPosition], deck: str, is_all_on_offer: bool, deck_right: float = RIGHT
) -> None:
    """Draw the offer above the future row, or in two rows of three once there is no future row.

    `deck` is a note on the deck, which ends at `deck_right`.
    """
    view, t = scene.view, scene.t
    title = offer_title(scene)
    note = _offer_note(scene)
    renovation = "" if has_ended(scene) else renovation_text(t, view)
    if is_all_on_offer:
        section_title(canvas, PLANTS_TOP - 24, title, note, renovation or deck, deck_right)
        for index, key in enumerate(view.offer):
            cards.offer_card(canvas, scene, key, grid_cell(index, 3, PLANTS_TOP, 143))
        return
    section_title(canvas, PLANTS_TOP - 24, title, note, deck, deck_right)
    for index, key in enumerate(view.offer):
        cards.offer_card(canvas, scene, key, grid_cell(index, max(CARDS_A_ROW, len(view.offer)), PLANTS_TOP, 160))
    if not has_ended(scene):
        section_title(canvas, FUTURE_TOP - 22, t.gettext("Future"), t.gettext("not for sale yet"), renovation)
    for index, key in enumerate(view.future):
        cards.future_card(canvas, t, view, key, _future_place(index))


def _offer_note(scene: Scene[PlantPosition]) -> str:
    if not scene.view.offer:
        return scene.t.gettext("no plants are left")
    return "" if has_ended(scene) else scene.t.gettext("the number is the lowest bid")


def _future_place(index: int) -> Rect:
    return grid_cell(index, CARDS_A_ROW, FUTURE_TOP, FUTURE_HEIGHT)


def marker_card(canvas: Canvas, title: str, note: str) -> None:
    """Draw the Step 3 card or the final-round card, in the last place of the future row."""
    card = _future_place(CARDS_A_ROW - 1)
    canvas.name_area(areas.MARKER_CARD, card)
    canvas.box(card, theme.PANEL, cards.RADIUS, theme.GOLD)
    canvas.text(
        title, card.x, card.y - 13, size=28, weight=750, colour=theme.GOLD, align="centre", squeeze_to=card.width - 12
    )
    canvas.text(note, card.x, card.y + 20, size=17, colour=theme.SECONDARY, align="centre", squeeze_to=card.width - 12)


def company_headings(canvas: Canvas, t: NullTranslations, top: float, *figures: str) -> None:
    y = top - 21
    section_title(canvas, y, t.gettext("Turn order"))
    titles = (t.gettext("Cash"), *figures, t.gettext("Plants"), t.gettext("Stored fuel"))
    centres = (CASH_COLUMN_X, *FIGURE_COLUMNS, (OWNED_LEFT + STORED_LEFT) / 2, STORED_LEFT + 68)
    widths = (62, 62, 78, 300, 140)
    for title, x, room in zip(titles, centres, widths, strict=True):
        caption(canvas, title, x, y, room)


def draw_figures(canvas: Canvas, row: Rect, *figures: int | str) -> None:
    for figure, x in zip(figures, FIGURE_COLUMNS, strict=True):
        canvas.text(figure, x, row.y, size=30, weight=700, align="centre")


def draw_owned_plants(
    canvas: Canvas, view: PlantPosition, row: Rect, plants: Sequence[int], mines: tuple[int, ...] = ()
) -> None:
    """Draw a company's plants in the order given, and its mines in one more place at the right."""
    places = max(view.plant_limit, len(plants))
    if mines:
        places += 1
    pitch = (STORED_LEFT - OWNED_LEFT) / places
    inset = 10 if row.height > 70 else 5
    top, bottom = row.top + inset, row.bottom - inset
    for index, key in enumerate(plants):
        left = OWNED_LEFT + index * pitch
        cards.owned_card(canvas, view, key, Rect(left, top, left + pitch - 6, bottom))
    if mines:
        cards.mines_card(canvas, view, mines, Rect(STORED_LEFT - pitch, top, STORED_LEFT - 6, bottom))


def draw_stored_fuel(canvas: Canvas, view: PlantPosition, row: Rect, stock: FuelCounts) -> None:
    for index, (fuel, held) in enumerate(zip(view.catalogue.fuels, stock, strict=True)):
        x = STORED_LEFT + 18 + 33 * index
        canvas.icon(fuel, x, row.y - 12, 22, theme.FUELS[fuel] if held else theme.CELL)
        if held:
            canvas.text(held, x, row.y + 14, size=21, weight=700, align="centre")
