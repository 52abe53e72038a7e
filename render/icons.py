"""Icons and players' shapes, kept as smooth masks."""

from collections.abc import Callable
from functools import lru_cache

from PIL import Image, ImageDraw

from render.pen import CUT, Pen, arc, polar
from render.skylines import SKYLINES

OVERSAMPLE = 4


def _coal(pen: Pen) -> None:
    pen.polygon(2, 56, 20, 20, 60, 8, 90, 30, 99, 64, 72, 92, 26, 90)
    pen.line(20, 20, 46, 44, 90, 30, width=5, ink=CUT)
    pen.line(46, 44, 52, 92, width=5, ink=CUT)
    pen.line(46, 44, 2, 58, width=5, ink=CUT)


def _oil(pen: Pen) -> None:
    pen.disc(50, 65, 34)
    pen.polygon(50, 0, 79, 47, 21, 47)


def _gas(pen: Pen) -> None:
    pen.disc(50, 62, 37)
    pen.polygon(56, 0, 60, 22, 72, 34, 80, 20, 87, 62, 13, 62, 18, 36, 30, 44, 36, 18)
    pen.disc(50, 84, 16, ink=CUT)
    pen.polygon(50, 50, 64, 76, 36, 76, ink=CUT)


def _coin(pen: Pen) -> None:
    pen.disc(50, 50, 48)
    pen.polygon(58, 14, 28, 56, 47, 56, 42, 86, 72, 44, 53, 44, ink=CUT)


def _garbage(pen: Pen) -> None:
    pen.block(36, 2, 64, 16, 4)
    pen.block(10, 13, 90, 26, 4)
    pen.polygon(18, 33, 82, 33, 75, 98, 25, 98)
    pen.block(36, 46, 44, 85, 3, ink=CUT)
    pen.block(56, 46, 64, 85, 3, ink=CUT)


def _uranium(pen: Pen) -> None:
    for start in (60, 180, 300):
        pen.wedge(50, 46, 50, start, start + 60)
    pen.disc(50, 46, 17, ink=CUT)
    pen.disc(50, 46, 10)


def _eco(pen: Pen) -> None:
    pen.polygon(*arc(94, 84, 78, 180, 270), 94, 6, 50, 50)
    pen.polygon(*arc(16, 6, 78, 0, 90))
    pen.line(26, 74, 70, 30, width=5, ink=CUT)
    pen.line(4, 96, 24, 76, width=7)


def _fusion(pen: Pen) -> None:
    pen.disc(50, 50, 23)
    for angle in range(0, 360, 45):
        pen.line(*polar(50, 50, 32, angle), *polar(50, 50, 49, angle), width=9)


def _pickaxe(pen: Pen) -> None:
    pen.line(10, 92, 68, 32, width=13)
    pen.polygon(16, 8, 52, 8, 78, 22, 92, 48, 93, 84, 78, 50, 50, 22)


def _plug(pen: Pen) -> None:
    pen.block(28, 2, 40, 34, 4)
    pen.block(60, 2, 72, 34, 4)
    pen.polygon(14, 30, 86, 30, 86, 52, 60, 76, 40, 76, 14, 52)
    pen.block(43, 72, 57, 100)


def _socket(pen: Pen) -> None:
    pen.disc(50, 50, 48)
    pen.disc(32, 50, 11, ink=CUT)
    pen.disc(68, 50, 11, ink=CUT)


def _gear(pen: Pen) -> None:
    for angle in range(0, 180, 45):
        pen.line(*polar(50, 50, 48, angle), *polar(50, 50, 48, angle + 180), width=20)
    pen.disc(50, 50, 36)
    pen.disc(50, 50, 15, ink=CUT)


def _crates(pen: Pen) -> None:
    for left, top in ((3, 53), (53, 53), (28, 4)):
        pen.block(left, top, left + 44, top + 43, 4)
        pen.block(left + 17, top - 1, left + 27, top + 15, ink=CUT)


def _person(pen: Pen) -> None:
    pen.disc(50, 24, 22)
    pen.block(12, 53, 88, 130, 30)


def _press(pen: Pen) -> None:
    pen.polygon(4, 96, 4, 44, 30, 26, 30, 44, 56, 26, 56, 44, 70, 44, 73, 4, 91, 4, 96, 96)
    for left in (16, 42, 68):
        pen.block(left, 62, left + 15, 78, ink=CUT)


def _arm(pen: Pen) -> None:
    pen.block(4, 82, 60, 98, 4)
    pen.line(32, 86, 20, 36, 64, 16, width=16)
    pen.disc(20, 36, 15)
    pen.line(96, 30, 84, 12, 64, 16, 62, 38, 78, 50, width=10)


def _android(pen: Pen) -> None:
    pen.line(50, 8, 50, 30, width=7)
    pen.disc(50, 9, 9)
    pen.block(8, 28, 92, 94, 16)
    for x in (33, 67):
        pen.disc(x, 54, 10, ink=CUT)
    pen.block(32, 74, 68, 82, 3, ink=CUT)


def _sliders(pen: Pen) -> None:
    for y, x in ((18, 68), (50, 30), (82, 58)):
        pen.line(2, y, 98, y, width=9)
        pen.disc(x, y, 14)


def _bars(pen: Pen) -> None:
    for left, top in ((4, 62), (38, 36), (72, 6)):
        pen.block(left, top, left + 25, 96, 4)


def _cities(pen: Pen) -> None:
    pen.block(2, 42, 28, 92, 3)
    pen.block(34, 8, 68, 92, 3)
    pen.block(74, 56, 98, 92, 3)
    for top in (21, 42, 63):
        pen.block(45, top, 57, top + 11, ink=CUT)


def _arrow(pen: Pen) -> None:
    pen.line(5, 50, 88, 50, width=10)
    pen.line(58, 18, 90, 50, 58, 82, width=10)


def _ring(pen: Pen) -> None:
    pen.disc(50, 50, 50)
    pen.disc(50, 50, 43, ink=CUT)


_DRAWINGS: dict[str, Callable[[Pen], None]] = {
    **SKYLINES,
    "coal": _coal,
    "oil": _oil,
    "gas": _gas,
    "income": _coin,
    "garbage": _garbage,
    "uranium": _uranium,
    "eco": _eco,
    "fusion": _fusion,
    "mine": _pickaxe,
    "plug": _plug,
    "socket": _socket,
    "production": _gear,
    "storage": _crates,
    "energy": lambda pen: pen.polygon(64, 0, 14, 58, 45, 58, 36, 100, 86, 40, 55, 40),
    "workers": _person,
    "machine": _press,
    "robot": _arm,
    "personnel": _android,
    "control": _sliders,
    "optimization": _bars,
    "cities": _cities,
    "arrow": _arrow,
    "ring": _ring,
    "chevron": lambda pen: pen.line(32, 12, 70, 50, 32, 88, width=14),
    "circle": lambda pen: pen.disc(50, 50, 47),
    "square": lambda pen: pen.block(8, 8, 92, 92, 9),
    "diamond": lambda pen: pen.polygon(46, -3, 54, -3, 103, 46, 103, 54, 54, 103, 46, 103, -3, 54, -3, 46),
    "house": lambda pen: pen.polygon(50, 0, 94, 30, 94, 94, 6, 94, 6, 30),
    "hexagon": lambda pen: pen.polygon(-2, 50, 24, 10, 76, 10, 102, 50, 76, 90, 24, 90),
    "octagon": lambda pen: pen.polygon(30, 2, 70, 2, 98, 30, 98, 70, 70, 98, 30, 98, 2, 70, 2, 30),
    "shield": lambda pen: pen.polygon(7, 7, 93, 7, 93, 56, 87, 72, 72, 88, 50, 100, 28, 88, 13, 72, 7, 56),
}


@lru_cache(maxsize=256)
def icon(name: str, pixels: int) -> Image.Image:
    pen = Pen(pixels * OVERSAMPLE)
    _DRAWINGS[name](pen)
    return pen.image.reduce(OVERSAMPLE)


@lru_cache(maxsize=128)
def _corners(radius: int) -> list[Image.Image]:
    """The four quarters of a disc, as masks: the left two from the top, then the right two."""
    side = 2 * radius * OVERSAMPLE
    disc = Image.new("L", (side, side))
    ImageDraw.Draw(disc).ellipse((0, 0, disc.width - 1, disc.height - 1), 255)
    disc = disc.reduce(OVERSAMPLE)
    return [disc.crop((x, y, x + radius, y + radius)) for x in (0, radius) for y in (0, radius)]


def paint_rounded(image: Image.Image, ink: str | int, box: tuple[int, int, int, int], radius: int) -> None:
    """Paint a box with smooth round corners."""
    left, top, right, bottom = box
    radius = max(0, min(radius, (right - left) // 2, (bottom - top) // 2))
    image.paste(ink, (left + radius, top, right - radius, bottom))
    if radius:
        image.paste(ink, (left, top + radius, left + radius, bottom - radius))
        image.paste(ink, (right - radius, top + radius, right, bottom - radius))
        places = [(x, y) for x in (left, right - radius) for y in (top, bottom - radius)]
        for place, corner in zip(places, _corners(radius), strict=True):
            image.paste(ink, place, corner)
