"""The market's plants as small cards, for a picture that they share with a map."""

from engine.plants.position import PlantPosition
from render import lettering, theme
from render.canvas import Canvas, Rect
from render.plants import cards
from render.plants.terms import fuel_name
from render.scene import Scene
from render.turn import has_ended

RADIUS = 10


def offer_card(canvas: Canvas, scene: Scene[PlantPosition], key: int, card: Rect) -> None:
    view = scene.view
    face = card._replace(bottom=card.top + card.height * 0.56)
    high_bid = cards.high_bid_on(scene, key)
    if high_bid is not None:
        canvas.box(card.grown(4.5), theme.PAGE, RADIUS + 4, theme.GOLD, 2.5)
    canvas.box(card, theme.CELL, RADIUS)
    cards.paint(canvas, card, RADIUS, view.catalogue.burns(key), face)
    beside_number = _number(canvas, view, key, face, 800, theme.INK)
    if high_bid is not None:
        _bid_tag(canvas, scene.t.gettext("High bid"), high_bid, beside_number)
    elif key == view.discounted and not has_ended(scene):
        _bid_tag(canvas, scene.t.gettext("Bid from"), view.lowest_bid(key), beside_number)
    else:
        _fuel_name(canvas, scene, key, beside_number, theme.INK)
    _recipe(canvas, scene, key, card._replace(top=face.bottom))


def future_card(canvas: Canvas, scene: Scene[PlantPosition], key: int, card: Rect) -> None:
    view = scene.view
    face = card._replace(bottom=card.top + card.height * 0.52)
    canvas.box(card, theme.PANEL, RADIUS)
    canvas.box_end(face, theme.CELL, card, RADIUS)
    beside_number = _number(canvas, view, key, face, 720, theme.TEXT)
    _fuel_name(canvas, scene, key, beside_number, cards.name_colour(view, key))
    _recipe(canvas, scene, key, card._replace(top=face.bottom))


def marker_card(canvas: Canvas, title: str, note: str, card: Rect) -> None:
    """A card that is no plant. Its note is left out where it cannot be read."""
    room = card.width - 12
    has_note = _can_squeeze(canvas, note, 500, room)
    canvas.box(card, theme.PANEL, RADIUS, theme.GOLD)
    title_y = card.y - 11 if has_note else card.y
    canvas.text(title, card.x, title_y, size=22, weight=750, colour=theme.GOLD, align="centre", squeeze_to=room)
    if has_note:
        canvas.text(note, card.x, card.y + 14, size=16, colour=theme.SECONDARY, align="centre", squeeze_to=room)


def _margin(card: Rect) -> float:
    return 12 if card.width > 170 else 7


def _can_squeeze(canvas: Canvas, text: str, weight: int, room: float) -> bool:
    return canvas.measure(text, 16, weight) * lettering.NARROWEST <= room


def _number(canvas: Canvas, view: PlantPosition, key: int, face: Rect, weight: int, colour: str) -> Rect:
    """Write the plant's number, and return the rest of its face."""
    size = round(min(face.height * 0.8, face.width * 0.24, 42))
    left = face.left + _margin(face)
    width = canvas.text(view.label(key), left, face.y, size=size, weight=weight, colour=colour)
    return face._replace(left=left + width + 6, right=face.right - _margin(face))


def _fuel_name(canvas: Canvas, scene: Scene[PlantPosition], key: int, room: Rect, colour: str) -> None:
    """The name is left out where it cannot be read, since the icons below say the same."""
    name = fuel_name(scene.t, scene.view.catalogue.kind(key))
    if _can_squeeze(canvas, name, 600, room.width):
        canvas.text(name, room.right, room.y, size=16, weight=600, colour=colour, align="right", squeeze_to=room.width)


def _bid_tag(canvas: Canvas, title: str, bid: int, room: Rect) -> None:
    height = min(room.height - 6, 38)
    size = round(height * 0.72)
    digits = canvas.measure(str(bid), size, 800)
    title_room = min(canvas.measure(title, 16), room.width - digits - 16)
    has_title = _can_squeeze(canvas, title, 500, title_room)
    width = digits + 14 + (title_room + 5 if has_title else 0)
    right = room.right + 3
    tag = Rect(right - width, room.y - height / 2, right, room.y + height / 2)
    canvas.box(tag, theme.INK, 7)
    canvas.text(bid, tag.right - 7, tag.y, size=size, weight=800, colour=theme.GOLD, align="right")
    if has_title:
        canvas.text(title, tag.left + 7, tag.y, size=16, colour=theme.SECONDARY, squeeze_to=title_room)


def _recipe(canvas: Canvas, scene: Scene[PlantPosition], key: int, strip: Rect) -> None:
    size = round(min(strip.height * 0.7, strip.width * 0.13, 23))
    cards.recipe(canvas, scene.t, scene.view, key, strip, max(16, size), _margin(strip))
