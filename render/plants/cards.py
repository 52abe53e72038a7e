"""Plants as cards, in both plant games: large on offer, short in the future row, and small in a company."""

from gettext import NullTranslations
from string import ascii_lowercase

from engine.plants.position import PlantPosition
from render import areas, theme
from render.canvas import Canvas, Rect, mixed
from render.plants.terms import fuel_name
from render.scene import Scene
from render.turn import has_ended, shown_bidding

RADIUS = 12
MOST_FUEL_ICONS = 3
NARROWEST_OWNED = 78
"""A company's plant that is narrower has its number on top."""


def _is_hybrid(view: PlantPosition, key: int) -> bool:
    return len(view.catalogue.burns(key)) > 1


def _colour(view: PlantPosition, key: int) -> str:
    return theme.FUELS[view.catalogue.burns(key)[-1]]


def name_colour(view: PlantPosition, key: int) -> str:
    """The colour of a plant's fuel as a word on a dark card."""
    return theme.TEXT if _is_hybrid(view, key) else _colour(view, key)


def paint(canvas: Canvas, card: Rect, radius: float, fuels: tuple[str, ...], area: Rect) -> None:
    """Paint an area of a card in the plant's colour. A hybrid's is split between its two fuels."""
    canvas.box_end(area, theme.FUELS[fuels[-1]], card, radius)
    if len(fuels) > 1:
        slant = area.height / 5
        top_edge = (area.left, area.top), (area.x + slant, area.top)
        bottom_edge = (area.x - slant, area.bottom), (area.left, area.bottom)
        canvas.polygon(theme.FUELS[fuels[0]], *top_edge, *bottom_edge, within=card, radius=radius)


def _number(canvas: Canvas, label: str, x: float, y: float, size: float, weight: int, colour: str) -> None:
    """Draw a plant's number, with a smaller letter where the number repeats."""
    number = label.rstrip(ascii_lowercase)
    x += canvas.text(number, x, y, size=size, weight=weight, colour=colour)
    if letter := label.removeprefix(number):
        canvas.text(letter, x + 2, y + size * 0.145, size=size * 0.6, weight=650, colour=colour)


def recipe(
    canvas: Canvas, t: NullTranslations, view: PlantPosition, key: int, strip: Rect, size: float, margin: float = 16
) -> None:
    """Draw what a run burns at the left of the strip, and what it gives at the right."""
    plant = view.catalogue.plants[key]
    left = _fuel_burnt(canvas, view, key, strip.left + margin, strip.y, size)
    right = strip.right - margin - size
    canvas.icon(_gives(view, key), right + size / 2, strip.y, size, theme.TEXT)
    right -= _gap(size)
    right -= canvas.text(view.output_of(key), right, strip.y, size=size, weight=700, align="right")
    arrow_size = min(18, size * 0.8)
    arrow_x = right - (_gap(size) - 1) - arrow_size / 2
    if arrow_x - arrow_size / 2 >= left:
        canvas.icon("arrow", arrow_x, strip.y, arrow_size, theme.SECONDARY)
    no_fuel = t.gettext("no fuel")
    if not plant.amount and not plant.mined and canvas.measure(no_fuel, 18) < right - left - 34:
        canvas.text(no_fuel, left + 7, strip.y, size=18, colour=theme.SECONDARY)


def _gives(view: PlantPosition, key: int) -> str:
    """The icon beside a plant's output. A mine's is the uranium that it exports."""
    return "uranium" if view.catalogue.plants[key].mined else view.catalogue.gives


def _gap(size: float) -> float:
    """The space between a figure of this size and its icon."""
    return 7 if size >= 22 else 3


def _fuel_burnt(canvas: Canvas, view: PlantPosition, key: int, x: float, y: float, size: float) -> float:
    """Draw the amount and the icons of a plant's fuel from `x` on, and return where they end."""
    amount = view.catalogue.plants[key].amount
    icons = view.catalogue.burns(key)
    is_hybrid = _is_hybrid(view, key)
    if amount:
        x += canvas.text(amount, x, y, size=size, weight=700) + _gap(size)
        if not is_hybrid:
            icons *= min(amount, MOST_FUEL_ICONS)
    icon_size = size * 0.9
    for index, name in enumerate(icons):
        if is_hybrid and index > 0:
            x += canvas.text("/", x, y, size=max(16, size * 0.8), weight=400, colour=theme.SECONDARY)
        canvas.icon(name, x + icon_size / 2, y, icon_size, theme.FUELS[name])
        x += icon_size + 1
    return x


def high_bid_on(scene: Scene[PlantPosition], key: int) -> int | None:
    bidding = shown_bidding(scene)
    return bidding.bid if bidding and bidding.lot == key else None


def offer_card(canvas: Canvas, scene: Scene[PlantPosition], key: int, card: Rect) -> None:
    """Draw a plant on offer. Its bid is shown where that is not simply its number, and otherwise a skyline."""
    view, t = scene.view, scene.t
    plant = view.catalogue.plants[key]
    face = card._replace(bottom=card.bottom - 54)
    canvas.name_area(areas.lot(key), card)
    high_bid = high_bid_on(scene, key)
    if high_bid is not None:
        canvas.box(card.grown(6), theme.PAGE, RADIUS + 6, theme.GOLD, 3.5)
    canvas.box(card, theme.CELL, RADIUS)
    paint(canvas, card, RADIUS, view.catalogue.burns(key), face)
    _number(canvas, view.label(key), face.left + 16, face.top + 35, 54, 800, theme.INK)
    tag = Rect(face.right - 112, face.top + 10, face.right - 10, face.bottom - 10)
    name = fuel_name(t, view.catalogue.kind(key))
    canvas.text(
        name,
        face.left + 16,
        face.bottom - 18,
        size=18,
        weight=600,
        colour=theme.INK,
        squeeze_to=tag.left - face.left - 20,
    )
    if high_bid is not None:
        _bid_tag(canvas, tag, t.gettext("High bid"), high_bid, theme.GOLD)
    elif view.lowest_bid(key) != plant.number and not has_ended(scene):
        _bid_tag(canvas, tag, t.gettext("Bid from"), view.lowest_bid(key), theme.TEXT)
    else:
        size = face.height - 2
        shade = mixed(_colour(view, key), theme.INK, 0.33)
        canvas.shape(f"{plant.fuel} skyline", face.right - 14 - size / 2, face.bottom - size / 2, size, shade)
    recipe(canvas, t, view, key, card._replace(top=face.bottom), 30)


def _bid_tag(canvas: Canvas, tag: Rect, title: str, bid: int, colour: str) -> None:
    canvas.box(tag, theme.INK, 9)
    canvas.text(title, tag.x, tag.y - 21, size=16, colour=theme.SECONDARY, align="centre", squeeze_to=tag.width - 8)
    canvas.text(bid, tag.x, tag.y + 11, size=36, weight=800, colour=colour, align="centre")


def future_card(canvas: Canvas, t: NullTranslations, view: PlantPosition, key: int, card: Rect) -> None:
    canvas.name_area(areas.lot(key), card)
    canvas.box(card, theme.PANEL, RADIUS)
    canvas.box_end(card._replace(bottom=card.y), theme.CELL, card, RADIUS)
    _number(canvas, view.label(key), card.left + 16, card.top + 23, 32, 720, theme.TEXT)
    canvas.text(
        fuel_name(t, view.catalogue.kind(key)),
        card.right - 16,
        card.top + 23,
        size=18,
        weight=600,
        colour=name_colour(view, key),
        align="right",
    )
    recipe(canvas, t, view, key, card._replace(top=card.y), 24)


def owned_card(canvas: Canvas, view: PlantPosition, key: int, card: Rect) -> None:
    """Draw a company's plant: its number on a coloured block, and beside that what it burns above what it gives."""
    canvas.name_area(areas.owned_plant(key), card)
    if card.width < NARROWEST_OWNED:
        _upright_card(canvas, view, key, card)
        return
    label = view.label(key)
    is_wide = card.width > 120
    block_width = 44 if is_wide else 32
    label_size = 25 if is_wide else 20
    if len(label) > 2:
        block_width += 7
        label_size -= 2
    block = card._replace(right=card.left + block_width)
    canvas.box(card, theme.CELL, 8)
    paint(canvas, card, 8, view.catalogue.burns(key), block)
    canvas.text(label, block.x, block.y, size=label_size, weight=760, colour=theme.INK, align="centre")
    _small_recipe(canvas, view, key, card._replace(left=block.right), is_wide)


def mines_card(canvas: Canvas, view: PlantPosition, mines: tuple[int, ...], card: Rect) -> None:
    """Draw all of a company's mines as one card: the highest number, and the uranium that they export together."""
    canvas.name_area(areas.owned_plant(max(mines)), card)
    is_upright = card.width < NARROWEST_OWNED
    block = card._replace(bottom=card.y) if is_upright else card._replace(right=card.left + min(44, card.width * 0.4))
    rest = card._replace(top=block.bottom) if is_upright else card._replace(left=block.right)
    canvas.box(card, theme.CELL, 8)
    paint(canvas, card, 8, ("mine",), block)
    canvas.text(max(mines), block.x, block.y, size=19, weight=760, colour=theme.INK, align="centre")
    mined = str(view.catalogue.mined(mines))
    left = rest.x - (canvas.measure(mined, 17, 700) + 17) / 2
    right = left + canvas.text(mined, left, rest.y, size=17, weight=700)
    canvas.icon("mine", right + 9, rest.y, 15, theme.FUELS["mine"])


def _upright_card(canvas: Canvas, view: PlantPosition, key: int, card: Rect) -> None:
    block = card._replace(bottom=card.top + max(20, card.height * 0.35))
    canvas.box(card, theme.CELL, 8)
    paint(canvas, card, 8, view.catalogue.burns(key), block)
    canvas.text(view.label(key), block.x, block.y, size=19, weight=760, colour=theme.INK, align="centre")
    recipe_width = 52 if _is_hybrid(view, key) else 36
    left = max(card.left, card.x - recipe_width / 2 - 1)
    _small_recipe(canvas, view, key, card._replace(left=left, top=block.bottom), is_wide=False)


def _small_recipe(canvas: Canvas, view: PlantPosition, key: int, area: Rect, is_wide: bool) -> None:
    plant = view.catalogue.plants[key]
    size = 21 if is_wide and area.height > 52 else 17
    rise = min(area.height / 4 - 0.5, 14)
    fuel_y = area.y - rise
    output_y = area.y + rise
    figures_x = area.left + size * (0.8 if is_wide else 0.55)
    icons_x = figures_x + size * (0.65 if is_wide else 0.45)
    second_digit = size * 0.3 if plant.output > 9 else 0
    canvas.text(plant.amount, figures_x, fuel_y, size=size, weight=700, align="centre")
    canvas.text(plant.output, figures_x + second_digit, output_y, size=size, weight=700, align="centre")
    slash_width = 8 if is_wide else 0
    icon_size: float = size
    if _is_hybrid(view, key):
        room = area.right - figures_x - size * 0.65 - slash_width - 2
        icon_size = min(size, room / 2)
    for index, name in enumerate(view.catalogue.burns(key)):
        x = icons_x + icon_size / 2 + (icon_size + slash_width) * index
        canvas.icon(name, x, fuel_y, icon_size, theme.FUELS[name])
        if index > 0 and is_wide:
            canvas.text(
                "/",
                icons_x + icon_size + slash_width / 2 + 1,
                fuel_y,
                size=17,
                weight=400,
                colour=theme.SECONDARY,
                align="centre",
            )
    canvas.icon(view.catalogue.gives, icons_x + size / 2 + 2.2 * second_digit, output_y, size, theme.TEXT)
