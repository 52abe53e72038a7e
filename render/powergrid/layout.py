"""Where things go on a map, and which part of it a picture shows."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pydantic import BaseModel

from engine.powergrid.board import board
from render.canvas import Point, Rect
from render.theme import LONG_SIDE

HEADER = 72
KEY = 40
LAND_MARGIN = 110
SEA_MARGIN = 14
NARROWEST = 1100
"""The header needs this much for six players."""
CLOSEST_ZOOM = 1.5

Rings = list[list[Point]]


class Plate(BaseModel):
    height: float
    radius: float
    label: Point
    label_size: float
    slots: list[Point]


class Badge(BaseModel):
    height: float
    widths: tuple[float, float]


class Site(BaseModel):
    x: float
    y: float
    w: float


class Link(BaseModel):
    a: str
    b: str
    badge: Point


class Outline(BaseModel):
    rings: Rings


class Region(Outline):
    tint: str
    label: Point


class Layout(BaseModel):
    canvas: Point
    plate: Plate
    badge: Badge
    connections: list[Link]
    cities: dict[str, Site]
    outline: Outline
    regions: dict[str, Region]

    def plate_of(self, city: str) -> Rect:
        site = self.cities[city]
        return Rect.around(site.x, site.y, site.w, self.plate.height)


@dataclass(frozen=True)
class Crop:
    window: Rect
    zoom: float

    @property
    def width(self) -> float:
        return self.window.width * self.zoom

    @property
    def height(self) -> float:
        return self.window.height * self.zoom + HEADER + KEY

    @property
    def origin(self) -> Point:
        """Where the layout's own origin falls in the picture."""
        return -self.window.left * self.zoom, HEADER - self.window.top * self.zoom


@cache
def layout(map_id: str) -> Layout:
    file = Path(__file__).with_name("layouts") / f"{map_id}.toml"
    return Layout.model_validate(tomllib.loads(file.read_text(encoding="utf-8")))


@cache
def crop(map_id: str, regions: tuple[str, ...]) -> Crop:
    """The plates in play and some of their land, as large as fits, and never smaller than laid out."""
    places = layout(map_id)
    plates = Rect.bounding(
        [corner for city in board(map_id).cities_in(regions) for corner in _corners(places.plate_of(city))]
    )
    land = Rect.bounding([point for region in regions for ring in places.regions[region].rings for point in ring])
    near = _shared(land, plates.grown(LAND_MARGIN - SEA_MARGIN))
    wanted = _shared(Rect.bounding([*_corners(plates), *_corners(near)]).grown(SEA_MARGIN), Rect(0, 0, *places.canvas))
    tallest = LONG_SIDE - HEADER - KEY
    zoom = min(LONG_SIDE / wanted.width, tallest / wanted.height, CLOSEST_ZOOM)
    width = max(wanted.width, NARROWEST / zoom)
    return Crop(Rect.around(wanted.x, wanted.y, width, wanted.height), zoom)


def _corners(rect: Rect) -> list[Point]:
    return [(rect.left, rect.top), (rect.right, rect.bottom)]


def _shared(a: Rect, b: Rect) -> Rect:
    return Rect(max(a.left, b.left), max(a.top, b.top), min(a.right, b.right), min(a.bottom, b.bottom))
