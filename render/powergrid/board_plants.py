"""The plant market on Power Grid's board, as a column or as a strip."""

from engine.powergrid.state import View
from render import theme
from render.canvas import Canvas, Rect
from render.plants import small_cards
from render.plants.terms import offer_title
from render.powergrid import terms
from render.powergrid.card_back import draw_back
from render.scene import Scene
from render.turn import has_ended

MARGIN = 12
GAP = 8
TITLE_HEIGHT = 38
NOTE_HEIGHT = 24
FUTURE_HEIGHT = 70
TALLEST_OFFER = 112
FEWEST_PLACES = 6
"""Cards keep their size when the market runs out of plants."""


def draw_plants(canvas: Canvas, scene: Scene[View], area: Rect) -> None:
    canvas.box(area, theme.PAGE)
    inside = area._replace(left=area.left + MARGIN, right=area.right - MARGIN)
    if area.height > area.width:
        _column(canvas, scene, inside)
    else:
        _strip(canvas, scene, inside)


def _column(canvas: Canvas, scene: Scene[View], area: Rect) -> None:
    view = scene.view
    future = _future(scene)
    notes = _column_notes(scene)
    future_height = TITLE_HEIGHT - GAP + len(future) * (FUTURE_HEIGHT + GAP) if future else 0
    for_offer = area.height - TITLE_HEIGHT - future_height - len(notes) * NOTE_HEIGHT
    pitch = min(TALLEST_OFFER + GAP, for_offer / max(1, len(view.offer)))

    _title(canvas, offer_title(scene), area.left, area.top + 21, area.width)
    y = area.top + TITLE_HEIGHT
    for key in view.offer:
        small_cards.offer_card(canvas, scene, key, area._replace(top=y, bottom=y + pitch - GAP))
        y += pitch
    if future and not has_ended(scene):
        _title(canvas, scene.t.gettext("Future"), area.left, y + 13, area.width)
        y += TITLE_HEIGHT - GAP
    for place in future:
        _future_card(canvas, scene, place, area._replace(top=y, bottom=y + FUTURE_HEIGHT))
        y += FUTURE_HEIGHT + GAP
    right = draw_back(canvas, scene, area.right, y + 10)
    for note in notes:
        canvas.text(note, area.left, y + 10, size=16, colour=theme.SECONDARY, squeeze_to=right - area.left)
        y += NOTE_HEIGHT
        right = area.right


def _column_notes(scene: Scene[View]) -> list[str]:
    """The column is too narrow for both halves of the deck's note on one line."""
    notes = terms.deck(scene).split(" · ")
    if renovation := _renovation(scene):
        notes.append(renovation)
    return notes


def _renovation(scene: Scene[View]) -> str:
    renovation = scene.view.renovation
    if renovation is None or has_ended(scene):
        return ""
    return scene.t.gettext("Renovation pays {n}").format(n=renovation.payout)


def _strip(canvas: Canvas, scene: Scene[View], area: Rect) -> None:
    view, t = scene.view, scene.t
    future = _future(scene)
    between = GAP if future else 0
    pitch = (area.width + GAP - between) / max(FEWEST_PLACES, len(view.offer) + len(future))
    title_y, row = strip_parts(area)
    future_left = area.left + len(view.offer) * pitch + between
    for index, key in enumerate(view.offer):
        left = area.left + index * pitch
        small_cards.offer_card(canvas, scene, key, row._replace(left=left, right=left + pitch - GAP))
    for index, place in enumerate(future):
        left = future_left + index * pitch
        _future_card(canvas, scene, place, row._replace(left=left, right=left + pitch - GAP))

    middle = future_left if future else area.x
    offer_end = _title(canvas, offer_title(scene), area.left, title_y, middle - area.left - GAP)
    future_end = middle
    if note := _renovation(scene):
        room = middle - offer_end - 28
        canvas.text(note, offer_end + 14, title_y, size=16, colour=theme.SECONDARY, squeeze_to=room)
    if future and not has_ended(scene):
        future_end = _title(canvas, t.gettext("Future"), middle, title_y, (area.right - middle) / 2)
    right = draw_back(canvas, scene, area.right, title_y)
    room = right - future_end - 14
    note = terms.deck(scene)
    if canvas.measure(note, 16) > room:
        note = terms.deck(scene, with_back=False)
    canvas.text(note, right, title_y, size=16, colour=theme.SECONDARY, align="right", squeeze_to=room)


def strip_parts(strip: Rect) -> tuple[float, Rect]:
    """The y of a strip's titles, and the row below them."""
    is_low = strip.height < 104
    title_height, margin = (28, 5) if is_low else (36, 10)
    return strip.top + title_height / 2, strip._replace(top=strip.top + title_height, bottom=strip.bottom - margin)


def _title(canvas: Canvas, title: str, x: float, y: float, room: float) -> float:
    """Write a title, and return where it ends."""
    return x + canvas.text(title, x, y, size=20, weight=700, squeeze_to=room)


def _future(scene: Scene[View]) -> list[int | None]:
    """The plants that are not on offer, with `None` for the Step 3 card."""
    if scene.view.step_in_market and not has_ended(scene):
        return [*scene.view.future, None]
    return list(scene.view.future)


def _future_card(canvas: Canvas, scene: Scene[View], key: int | None, card: Rect) -> None:
    if key is not None:
        small_cards.future_card(canvas, scene, key, card)
        return
    t = scene.t
    title, note = t.gettext("Step {step}").format(step=scene.view.step_in_market), t.gettext("starts after the auction")
    small_cards.marker_card(canvas, title, note, card)
