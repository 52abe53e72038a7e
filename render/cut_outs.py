"""Pictures as the board page needs them: with the place of each of their parts."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from io import BytesIO
from typing import Generic, NamedTuple, TypeVar

from PIL import Image

from render import icons, theme
from render.canvas import Canvas, Rect, png
from render.scene import Scene

V = TypeVar("V")

ICON_PIXELS = 96
ICON_COLOURS = {
    **dict([*theme.SEATS, theme.TRUST]),
    **theme.FUELS,
    **theme.TILES,
    **dict.fromkeys(("income", "cities", "workers", "production"), theme.SECONDARY),
}
"""The icons that a page may show by themselves."""


class Drawing(NamedTuple):
    """A picture's file. Its size and its areas are in the units that it was laid out in."""

    file: bytes
    width: float
    height: float
    areas: Mapping[str, Rect]


@dataclass(frozen=True)
class PagePicture(Generic[V]):
    draw: Callable[[Scene[V]], Canvas]
    """It is pickled with its scene, to be drawn in another process."""
    describe: Callable[[Scene[V]], list[str]]
    shows: Callable[[V], object] = lambda view: view
    """All of a view that the picture depends on. While that stays equal, it is not drawn again."""


def drawing_of(draw: Callable[[Scene[V]], Canvas], scene: Scene[V]) -> Drawing:
    canvas = draw(scene)

    def in_units(pixels: float) -> float:
        return round(pixels / canvas.scale, 1)

    areas = {name: Rect(*map(in_units, rect)) for name, rect in canvas.areas.items()}
    return Drawing(png(canvas), in_units(canvas.image.width), in_units(canvas.image.height), areas)


@cache
def icon_file(name: str) -> bytes:
    """One of `ICON_COLOURS`, on a clear ground."""
    mask = icons.icon(name, ICON_PIXELS)
    image = Image.new("RGBA", mask.size, ICON_COLOURS[name])
    image.putalpha(mask)
    file = BytesIO()
    image.save(file, "PNG")
    return file.getvalue()
