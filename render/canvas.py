"""A surface to draw on, which remembers where it put each thing that must stay readable."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from io import BytesIO
from math import ceil
from typing import Literal, NamedTuple

from PIL import Image, ImageChops, ImageColor, ImageDraw

from render import icons, lettering, theme

Point = tuple[float, float]
Align = Literal["left", "centre", "right"]
PixelBox = tuple[int, int, int, int]

_POLYGON_OVERSAMPLE = 3
_SHARE_LEFT_OF_X = {"left": 0, "centre": 0.5, "right": 1}
_SHAPE_ZOOM = {"diamond": 1.08}
"""A diamond looks smaller than the other shapes of its size."""
_INITIAL_SHIFT = {"house": 0.06, "shield": -0.04}
"""How far down an initial is moved to look centred, as a share of its shape's size."""


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Rect":
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @classmethod
    def bounding(cls, points: Iterable[Point]) -> "Rect":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def x(self) -> float:
        """The x of the centre."""
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        """The y of the centre."""
        return (self.top + self.bottom) / 2

    def grown(self, by: float) -> "Rect":
        return Rect(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def overlaps(self, other: "Rect") -> bool:
        return (
            self.left < other.right and other.left < self.right and self.top < other.bottom and other.top < self.bottom
        )

    def contains(self, other: "Rect") -> bool:
        return (
            self.left <= other.left
            and other.right <= self.right
            and self.top <= other.top
            and other.bottom <= self.bottom
        )


class Badge(NamedTuple):
    """What a player's mark is made of."""

    shape: str
    colour: str
    name: str


class Drawn(NamedTuple):
    """Something drawn, in the image's own pixels. `size` is the type size of a text."""

    kind: Literal["text", "icon", "plate"]
    what: str
    rect: Rect
    size: float = 0


@dataclass(frozen=True)
class Canvas:
    """An image, drawn on in layout units. `scale` and `origin` turn those into its pixels."""

    image: Image.Image
    scale: float = theme.SCALE
    origin: Point = (0, 0)
    drawn: list[Drawn] = field(default_factory=list)
    areas: dict[str, Rect] = field(default_factory=dict)
    """The pixels of each thing that the board page may cut out or make tappable, by the names in `render.areas`."""

    @classmethod
    def blank(cls, width: float, height: float, colour: str) -> "Canvas":
        return cls(Image.new("RGB", (round(width * theme.SCALE), round(height * theme.SCALE)), colour))

    def zoomed(self, zoom: float, x: float, y: float) -> "Canvas":
        """The same surface, magnified, with its origin at this point."""
        return replace(self, scale=self.scale * zoom, origin=self.point(x, y))

    def point(self, x: float, y: float) -> Point:
        left, top = self.origin
        return left + x * self.scale, top + y * self.scale

    def pixels(self, rect: Rect) -> PixelBox:
        left, top = self.point(rect.left, rect.top)
        right, bottom = self.point(rect.right, rect.bottom)
        return round(left), round(top), round(right), round(bottom)

    def name_area(self, name: str, rect: Rect) -> None:
        self.areas[name] = Rect(*self.pixels(rect))

    def box(self, rect: Rect, colour: str, radius: float = 0, edge: str | None = None, edge_width: float = 2) -> None:
        left, top, right, bottom = self.pixels(rect)
        corner = round(radius * self.scale)
        icons.paint_rounded(self.image, edge or colour, (left, top, right, bottom), corner)
        if edge:
            inset = ceil(edge_width * self.scale - 0.3)
            inner = (left + inset, top + inset, right - inset, bottom - inset)
            icons.paint_rounded(self.image, colour, inner, corner - inset)

    def polygon(self, colour: str, *corners: Point, within: Rect | None = None, radius: float = 0) -> None:
        """A smooth polygon, or only that part of it which lies within a rounded box."""
        left, top, right, bottom = self.pixels(Rect.bounding(corners))
        zoom = _POLYGON_OVERSAMPLE
        large = Image.new("L", (zoom * (right - left), zoom * (bottom - top)))
        points = [self.point(*corner) for corner in corners]
        ImageDraw.Draw(large).polygon([(zoom * (x - left), zoom * (y - top)) for x, y in points], 255)
        mask = large.reduce(zoom)
        if within:
            clip = Image.new("L", mask.size)
            icons.paint_rounded(clip, 255, _moved(self.pixels(within), -left, -top), round(radius * self.scale))
            mask = ImageChops.darker(mask, clip)
        self.image.paste(colour, (left, top), mask)

    def box_end(self, area: Rect, colour: str, within: Rect, radius: float) -> None:
        """Paint one end of a rounded box."""
        left, top, right, bottom = self.pixels(area)
        patch = self.image.crop((left, top, right, bottom))
        icons.paint_rounded(patch, colour, _moved(self.pixels(within), -left, -top), round(radius * self.scale))
        self.image.paste(patch, (left, top))

    def plate(self, what: str, rect: Rect, colour: str, radius: float, edge: str, edge_width: float) -> None:
        """A box that no other plate may overlap."""
        self.box(rect, colour, radius, edge, edge_width)
        self.drawn.append(Drawn("plate", what, Rect(*self.pixels(rect))))

    def line(self, start: Point, end: Point, colour: str, width: float) -> None:
        ImageDraw.Draw(self.image).line([self.point(*start), self.point(*end)], colour, round(width * self.scale))

    def shape(self, name: str, x: float, y: float, size: float, colour: str) -> Rect:
        """Draw an icon as decoration, which text may be written over, and return the pixels that it covers."""
        mask = icons.icon(name, round(size * self.scale))
        left, top = (round(centre - mask.width / 2) for centre in self.point(x, y))
        self.image.paste(colour, (left, top), mask)
        ink = mask.getbbox() or (0, 0, 0, 0)
        return Rect(*_moved(ink, left, top))

    def icon(self, name: str, x: float, y: float, size: float, colour: str) -> None:
        self.drawn.append(Drawn("icon", name, self.shape(name, x, y, size, colour)))

    def measure(self, text: str, size: float, weight: int = 500, cut_to: float | None = None) -> float:
        shown = lettering.legible(text)
        pixels = round(size * self.scale, 2)
        if cut_to is not None:
            shown = lettering.shortened(shown, pixels, weight, cut_to * self.scale)
        return lettering.advance(shown, pixels, weight) / self.scale

    def text(
        self,
        text: str | int,
        x: float,
        y: float,
        *,
        size: float,
        weight: int = 500,
        colour: str = theme.TEXT,
        align: Align = "left",
        cut_to: float | None = None,
        squeeze_to: float | None = None,
    ) -> float:
        """Write with the middle of the capitals at `y`, and return the width.

        A text wider than `cut_to` loses its end. One wider than `squeeze_to` is set narrower, while it stays legible.
        """
        shown = lettering.legible(str(text))
        pixels = round(size * self.scale, 2)
        if cut_to is not None:
            shown = lettering.shortened(shown, pixels, weight, cut_to * self.scale)
        letters = lettering.letter(shown, pixels, weight)
        if squeeze_to is not None and letters.advance > squeeze_to * self.scale:
            letters = lettering.condensed(letters, max(lettering.NARROWEST, squeeze_to * self.scale / letters.advance))
        start, middle = self.point(x, y)
        start -= letters.advance * _SHARE_LEFT_OF_X[align]
        margin, baseline = letters.origin
        left = round(start) - margin
        top = round(middle + pixels * lettering.CAP_HEIGHT / 2) - baseline
        self.image.paste(colour, (left, top), letters.mask)
        if letters.ink:
            self.drawn.append(Drawn("text", shown, Rect(*_moved(letters.ink, left, top)), pixels))
        return letters.advance / self.scale

    def mark(self, badge: Badge, x: float, y: float, size: float) -> None:
        """A player's colour, shape and initial, always together."""
        shape, colour, name = badge
        self.shape(shape, x, y, size * _SHAPE_ZOOM.get(shape, 1), colour)
        shift = _INITIAL_SHIFT.get(shape, 0) * size
        self.text(
            lettering.initial(name),
            x,
            y + shift,
            size=max(16, size * 0.54),
            weight=800,
            colour=theme.INK,
            align="centre",
        )


def _moved(box: PixelBox, x: int, y: int) -> PixelBox:
    left, top, right, bottom = box
    return left + x, top + y, right + x, bottom + y


def mixed(colour: str, other: str, share: float) -> str:
    """The first colour, with a share of the other mixed in."""
    channels = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in channels)


def paletted(image: Image.Image) -> Image.Image:
    return image.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)


def png(canvas: Canvas) -> bytes:
    file = BytesIO()
    paletted(canvas.image).save(file, "PNG", compress_level=4)
    return file.getvalue()
