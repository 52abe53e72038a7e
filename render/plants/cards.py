"""Plants as cards: large on offer, short in the future row, and small in a company."""

from gettext import NullTranslations
from string import ascii_lowercase

from engine.plants.position import PlantPosition
from render import theme
from render.canvas import Canvas, Rect, mixed
from render.plants.terms import fuel_name

RADIUS = 12


def _colour(view: PlantPosition, key: int) -> str:
    return theme.FUELS[view.catalogue.burns(key)[-1]]


def _paint(canvas: Canvas, card: Rect, radius: float, fuels: tuple[str, ...], area: Rect) -> None:
    """An area of a card in the plant's colour. A hybrid's is split between its two fuels."""
    canvas.part(area, theme.FUELS[fuels[-1]], card, radius)
    if fuels[1:]:
        (left, top, _, bottom), slant = area, area.height / 5
        corners = (left, top), (area.x + slant, top), (area.x - slant, bottom), (left, bottom)
        canvas.polygon(theme.FUELS[fuels[0]], *corners, within=card, radius=radius)


def _number(canvas: Canvas, label: str, x: float, y: float, size: float, weight: int, colour: str) -> None:
    """With a smaller letter, where the number repeats."""
    number = label.rstrip(ascii_lowercase)
    x += canvas.text(number, x, y, size, weight, colour)
    if letter := label.removeprefix(number):
        canvas.text(letter, x + 2, y + size * 0.145, size * 0.6, 650, colour)


def _recipe(canvas: Canvas, t: NullTranslations, view: PlantPosition, key: int, strip: Rect, size: float) -> None:
    """What a run burns, and what it gives."""
    plant, fuels = view.catalogue.plants[key], view.catalogue.burns(key)
    x, y, icon = strip.left + 16, strip.y, size * 0.9
    if plant.amount:
        x += canvas.text(plant.amount, x, y, size, 700) + 7
    for index, name in enumerate(fuels if fuels[1:] else fuels * max(1, min(3, plant.amount))):
        if fuels[1:] and index:
            x += canvas.text("/", x, y, size * 0.8, 400, theme.SECONDARY)
        canvas.icon(name, x + icon / 2, y, icon, theme.FUELS[name])
        x += icon + 1
    right = strip.right - 16 - size
    canvas.icon(view.catalogue.gives, right + size / 2, y, size, theme.TEXT)
    right -= 7 + canvas.text(plant.output, right - 7, y, size, 700, align="right")
    canvas.icon("arrow", right - 15, y, 18, theme.SECONDARY)
    if not plant.amount and canvas.measure(t.gettext("no fuel"), 18) < right - x - 34:
        canvas.text(t.gettext("no fuel"), x + 7, y, 18, 500, theme.SECONDARY)


def offer_card(canvas: Canvas, t: NullTranslations, view: PlantPosition, key: int, card: Rect) -> None:
    plant, face = view.catalogue.plants[key], card._replace(bottom=card.bottom - 54)
    bid = view.bidding.bid if view.bidding and view.bidding.lot == key else None
    if bid is not None:
        canvas.box(card.grown(6), theme.PAGE, RADIUS + 6, theme.GOLD, 3.5)
    canvas.box(card, theme.CELL, RADIUS)
    _paint(canvas, card, RADIUS, view.catalogue.burns(key), face)
    _number(canvas, view.label(key), face.left + 16, face.top + 35, 54, 800, theme.INK)
    tag = Rect(face.right - 112, face.top + 10, face.right - 10, face.bottom - 10)
    name = fuel_name(t, view.catalogue.kind(key))
    canvas.text(name, face.left + 16, face.bottom - 18, 18, 600, theme.INK, room=tag.left - face.left - 20)
    if bid is None and view.lowest_bid(key) == plant.number:
        size, kind = face.height - 2, mixed(_colour(view, key), theme.INK, 0.33)
        canvas.shape(f"{plant.fuel} skyline", face.right - 14 - size / 2, face.bottom - size / 2, size, kind)
    else:
        title = t.gettext("Bid from") if bid is None else t.gettext("High bid")
        canvas.box(tag, theme.INK, 9)
        canvas.text(title, tag.x, tag.y - 21, 16, 500, theme.SECONDARY, "centre", room=tag.width - 8)
        figure, colour = (view.lowest_bid(key), theme.TEXT) if bid is None else (bid, theme.GOLD)
        canvas.text(figure, tag.x, tag.y + 11, 36, 800, colour, "centre")
    _recipe(canvas, t, view, key, card._replace(top=face.bottom), 30)


def future_card(canvas: Canvas, t: NullTranslations, view: PlantPosition, key: int, card: Rect) -> None:
    canvas.box(card, theme.PANEL, RADIUS)
    canvas.part(card._replace(bottom=card.y), theme.CELL, card, RADIUS)
    _number(canvas, view.label(key), card.left + 16, card.top + 23, 32, 720, theme.TEXT)
    colour = theme.TEXT if view.catalogue.burns(key)[1:] else _colour(view, key)
    canvas.text(fuel_name(t, view.catalogue.kind(key)), card.right - 16, card.top + 23, 18, 600, colour, "right")
    _recipe(canvas, t, view, key, card._replace(top=card.y), 24)


def owned_card(canvas: Canvas, view: PlantPosition, key: int, card: Rect) -> None:
    plant, fuels, label = view.catalogue.plants[key], view.catalogue.burns(key), view.label(key)
    roomy = card.width > 120
    block = card._replace(right=card.left + (44 if roomy else 32) + 7 * (len(label) > 2))
    canvas.box(card, theme.CELL, 8)
    _paint(canvas, card, 8, fuels, block)
    canvas.text(label, block.x, block.y, (25 if roomy else 20) - 2 * (len(label) > 2), 760, theme.INK, "centre")
    size = 21 if roomy and card.height > 52 else 17
    x, rise = block.right + size * (0.8 if roomy else 0.55), min(card.height / 4 - 0.5, 14)
    slash = 8 if roomy else 0
    icon = min(size, (card.right - x - size * 0.65 - slash - 2) / 2) if fuels[1:] else size
    canvas.text(plant.amount, x, card.y - rise, size, 700, align="centre")
    wider = size * 0.3 * (plant.output > 9)
    canvas.text(plant.output, x + wider, card.y + rise, size, 700, align="centre")
    x += size * (0.65 if roomy else 0.45)
    for index, name in enumerate(fuels):
        canvas.icon(name, x + icon / 2 + (icon + slash) * index, card.y - rise, icon, theme.FUELS[name])
        if index and slash:
            canvas.text("/", x + icon + slash / 2 + 1, card.y - rise, 17, 400, theme.SECONDARY, "centre")
    canvas.icon(view.catalogue.gives, x + size / 2 + 2.2 * wider, card.y + rise, size, theme.TEXT)
