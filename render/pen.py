"""Drawing an icon's mask, on a grid of 100 by 100."""

from math import cos, radians, sin

from PIL import Image, ImageDraw

SOLID = 255
CUT = 0
"""The ink that erases."""


class Pen:
    def __init__(self, pixels: int) -> None:
        self.image = Image.new("L", (pixels, pixels))
        self._draw = ImageDraw.Draw(self.image)
        self._unit = pixels / 100

    def _scaled(self, *values: float) -> list[float]:
        return [value * self._unit for value in values]

    def polygon(self, *points: float, ink: int = SOLID) -> None:
        self._draw.polygon(self._scaled(*points), ink)

    def disc(self, x: float, y: float, radius: float, ink: int = SOLID) -> None:
        self._draw.ellipse(self._scaled(x - radius, y - radius, x + radius, y + radius), ink)

    def block(self, left: float, top: float, right: float, bottom: float, radius: float = 0, ink: int = SOLID) -> None:
        self._draw.rounded_rectangle(self._scaled(left, top, right, bottom), radius * self._unit, ink)

    def line(self, *points: float, width: float, ink: int = SOLID) -> None:
        self._draw.line(self._scaled(*points), ink, max(1, round(width * self._unit)), joint="curve")

    def wedge(self, x: float, y: float, radius: float, start: float, end: float) -> None:
        self._draw.pieslice(self._scaled(x - radius, y - radius, x + radius, y + radius), start, end, SOLID)


def polar(x: float, y: float, radius: float, degrees: float) -> tuple[float, float]:
    return x + radius * cos(radians(degrees)), y + radius * sin(radians(degrees))


def arc(x: float, y: float, radius: float, start: int, end: int) -> list[float]:
    """The coordinates of points along an arc, ten degrees apart, as `Pen.polygon` takes them."""
    coordinates: list[float] = []
    for degrees in range(start, end + 1, 10):
        coordinates += polar(x, y, radius, degrees)
    return coordinates
