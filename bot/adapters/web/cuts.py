"""Where a screen's pieces, spots and routes lie in its pictures."""

from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from bot.screens import ShownPicture
from bot.sheets import Sheet, Spot
from render import areas
from render.canvas import Rect

OVERHANG = 2
"""How far an area may stick out of a cut, and still count as inside it."""


class PlacedSpot(NamedTuple):
    area: str
    spot: Spot
    rect: Rect
    slot: Rect | None
    """Where a city's price or house goes."""


class Cut(NamedTuple):
    picture: ShownPicture
    rect: Rect
    spot: Spot | None
    """What lies over the whole of it."""
    inner: list[PlacedSpot]


class Routes(NamedTuple):
    legs: list[tuple[Rect, Rect]]
    cities: list[Rect]
    costs: list[Rect]
    """Where the cost of each leg is printed."""


def cut(picture: ShownPicture, area: str, spots: Mapping[str, Spot]) -> Cut | None:
    """An area of a picture, or `None` if the picture had no room for it. An empty name stands for all of it."""
    places = picture.drawing.areas
    rect = places.get(area) if area else Rect(0, 0, picture.drawing.width, picture.drawing.height)
    if rect is None:
        return None
    inner = [
        PlacedSpot(name, spot, places[name], places.get(areas.next_slot(name)))
        for name, spot in spots.items()
        if name != area and name in places and rect.grown(OVERHANG).contains(places[name])
    ]
    return Cut(picture, rect, spots.get(area), inner)


def routes(picture: ShownPicture, sheet: Sheet) -> Routes:
    places = picture.drawing.areas
    legs = [leg for route in sheet.routes for leg in pairwise(route)]
    return Routes(
        [(places[start], places[end]) for start, end in legs],
        [places[city] for city in dict.fromkeys(city for route in sheet.routes for city in route)],
        [places[areas.connection(start, end)] for start, end in legs],
    )
