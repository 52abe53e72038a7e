"""Plants as cards: large on offer, short in the future row, and small in a company."""

from gettext import NullTranslations

from engine.powergrid.components import PLANTS, Plant
from render import theme
from render.canvas import Canvas, Rect, mixed
from render.powergrid import terms

RADIUS = 12


def _colour(plant: Plant) -> str:
    return theme.FUELS["oil" if plant.fuel == "hybrid" else plant.fuel]


def _paint(canvas: Canvas, card: Rect, radius: float, plant: Plant, area: Rect) -> None:
    """An area of a card in the plant's colour. A hybrid's is split between coal and oil."""
    canvas.part(area, _colour(plant), card, radius)
    if plant.fuel == "hybrid":
        (left, top, _, bottom), slant = area, area.height / 5
        corners = (left, top), (area.x + slant, top), (area.x - slant, bottom), (left, bottom)
        canvas.polygon(theme.FUELS["coal"], *corners, within=card, radius=radius)


def _fuel_icons(plant: Plant, most: int) -> list[str]:
    return ["coal", "oil"] if plant.fuel == "hybrid" else [plant.fuel] * max(1, min(most, plant.amount))


def _recipe(canvas: Canvas, t: NullTranslations, plant: Plant, strip: Rect, size: float) -> None:
    """What a run burns, and the cities that it powers."""
    x, y, icon = strip.left + 16, strip.y, size * 0.9
    if plant.amount:
        x += canvas.text(plant.amount, x, y, size, 700) + 7
    for index, name in enumerate(_fuel_icons(plant, 3)):
        if plant.fuel == "hybrid" and index:
            x += canvas.text("/", x, y, size * 0.8, 400, theme.SECONDARY)
        canvas.icon(name, x + icon / 2, y, icon, theme.FUELS[name])
        x += icon + 1
    if not plant.amount:
        canvas.text(t.gettext("no fuel"), x + 7, y, 18, 500, theme.SECONDARY)
    x = strip.right - 16 - size
    canvas.icon("cities", x + size / 2, y, size, theme.TEXT)
    x -= 7 + canvas.text(plant.cities, x - 7, y, size, 700, align="right")
    canvas.icon("arrow", x - 17, y, 18, theme.SECONDARY)


def offer_card(canvas: Canvas, t: NullTranslations, number: int, card: Rect, bid: int | None = None) -> None:
    plant = PLANTS[number]
    face = card._replace(bottom=card.bottom - 54)
    if bid is not None:
        canvas.box(card.grown(6), theme.PAGE, RADIUS + 6, theme.GOLD, 3.5)
    canvas.box(card, theme.CELL, RADIUS)
    _paint(canvas, card, RADIUS, plant, face)
    canvas.text(number, face.left + 16, face.top + 35, 54, 800, theme.INK)
    canvas.text(terms.fuel_name(t, plant.fuel), face.left + 16, face.bottom - 18, 18, 600, theme.INK)
    if bid is None:
        size = face.height - 2
        tone = mixed(_colour(plant), theme.INK, 0.33)
        canvas.shape(f"{plant.fuel} skyline", face.right - 14 - size / 2, face.bottom - size / 2, size, tone)
    else:
        tag = Rect(face.right - 118, face.top + 10, face.right - 10, face.bottom - 10)
        canvas.box(tag, theme.INK, 9)
        canvas.text(t.gettext("High bid"), tag.x, tag.y - 21, 16, 500, theme.SECONDARY, "centre")
        canvas.text(bid, tag.x, tag.y + 11, 36, 800, theme.GOLD, "centre")
    _recipe(canvas, t, plant, card._replace(top=face.bottom), 30)


def future_card(canvas: Canvas, t: NullTranslations, number: int, card: Rect) -> None:
    plant = PLANTS[number]
    canvas.box(card, theme.PANEL, RADIUS)
    canvas.part(card._replace(bottom=card.y), theme.CELL, card, RADIUS)
    canvas.text(number, card.left + 16, card.top + 23, 32, 720)
    colour = theme.TEXT if plant.fuel == "hybrid" else _colour(plant)
    canvas.text(terms.fuel_name(t, plant.fuel), card.right - 16, card.top + 23, 18, 600, colour, "right")
    _recipe(canvas, t, plant, card._replace(top=card.y), 24)


def step3_card(canvas: Canvas, t: NullTranslations, card: Rect) -> None:
    canvas.box(card, theme.PANEL, RADIUS, theme.GOLD)
    canvas.text(t.gettext("Step {step}").format(step=3), card.x, card.y - 13, 30, 750, theme.GOLD, "centre")
    canvas.text(t.gettext("starts after the auction"), card.x, card.y + 20, 17, 500, theme.SECONDARY, "centre")


def owned_card(canvas: Canvas, number: int, card: Rect) -> None:
    plant = PLANTS[number]
    roomy = card.width > 120
    block = card._replace(right=card.left + (44 if roomy else 32))
    canvas.box(card, theme.CELL, 8)
    _paint(canvas, card, 8, plant, block)
    canvas.text(number, block.x, block.y, 25 if roomy else 20, 760, theme.INK, "centre")
    size = 21 if roomy and card.height > 52 else 17
    x, rise = block.right + size * (0.8 if roomy else 0.55), min(card.height / 4 - 0.5, 14)
    icon = min(size, (card.right - x - size / 2 - 2) / 2) if plant.fuel == "hybrid" else size
    canvas.text(plant.amount, x, card.y - rise, size, 700, align="centre")
    canvas.text(plant.cities, x, card.y + rise, size, 700, align="centre")
    x += size * (0.65 if roomy else 0.45)
    slash = 8 if roomy else 0
    for index, name in enumerate(_fuel_icons(plant, 1)):
        canvas.icon(name, x + icon / 2 + (icon + slash) * index, card.y - rise, icon, theme.FUELS[name])
        if index and slash:
            canvas.text("/", x + icon + slash / 2 + 1, card.y - rise, 17, 400, theme.SECONDARY, "centre")
    canvas.icon("cities", x + size / 2, card.y + rise, size, theme.TEXT)
