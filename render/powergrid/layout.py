"""Where things go on a Power Grid map, and which part of it a picture shows."""

import tomllib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from engine.powergrid.board import Connection
from engine.powergrid.edition import CLASSIC, Edition
from engine.powergrid.ruleset import Rules
from render.canvas import Point, Rect
from render.theme import LONG_SIDE

HEADER = 72
KEY = 40
LAND_MARGIN = 110
SEA_MARGIN = 14
NARROWEST = 1100
"""The width that the header needs for six players."""
CLOSEST_ZOOM = 1.5
LAYOUTS = Path(__file__).with_name("layouts")

Rings = list[list[Point]]


class Plate(BaseModel):
    """How every city is drawn: a plate with its name and its slots, placed from the plate's centre."""

    height: float
    radius: float
    label: Point
    label_size: float
    slots: list[Point]


class CostBadge(BaseModel):
    """How every connection's cost is drawn."""

    height: float
    widths: tuple[float, float]

    def width_for(self, cost: int) -> float:
        one_digit, two_digits = self.widths
        return one_digit if cost < 10 else two_digits


class CityPlace(BaseModel):
    """The centre and the width of one city's plate."""

    x: float
    y: float
    w: float


class Link(BaseModel):
    a: str
    b: str
    badge: Point

    @property
    def ends(self) -> frozenset[str]:
        return frozenset((self.a, self.b))


class Outline(BaseModel):
    rings: Rings


class Region(Outline):
    tint: str
    label: Point


class Reprint(BaseModel, extra="forbid"):
    """What an edition changes in a map's layout."""

    removed: list[str] = []
    """Cities that go, with their connections."""
    cut: list[frozenset[str]] = []
    """Other connections that go."""
    cities: dict[str, CityPlace] = {}
    connections: list[Link] = []
    """Cities and connections that are new, or stand somewhere else."""


class Layout(BaseModel):
    canvas: Point
    plate: Plate
    badge: CostBadge
    connections: list[Link]
    cities: dict[str, CityPlace]
    outline: Outline
    regions: dict[str, Region]

    def plate_of(self, city: str) -> Rect:
        place = self.cities[city]
        return Rect.around(place.x, place.y, place.w, self.plate.height)

    def badges_of(self, links: Iterable[Connection]) -> Iterator[tuple[Connection, Rect]]:
        """Each connection with the place of its cost."""
        centres = {link.ends: link.badge for link in self.connections}
        for link in links:
            x, y = centres[frozenset((link.a, link.b))]
            yield link, Rect.around(x, y, self.badge.width_for(link.cost), self.badge.height)

    def reprinted(self, reprint: Reprint) -> "Layout":
        cities = {city: place for city, place in self.cities.items() if city not in reprint.removed}
        gone = {*reprint.cut, *(link.ends for link in reprint.connections)}
        kept = [link for link in self.connections if link.ends <= cities.keys() and link.ends not in gone]
        return self.model_copy(update={"cities": cities | reprint.cities, "connections": kept + reprint.connections})


@dataclass(frozen=True)
class Crop:
    """The part of a layout that a picture shows, and how much it is enlarged."""

    window: Rect
    zoom: float
    top: float
    """Where the window starts in the picture."""
    width: float
    height: float
    """The size of the whole picture."""

    @property
    def origin(self) -> Point:
        """Where the layout's own origin falls in the picture."""
        return -self.window.left * self.zoom, self.top - self.window.top * self.zoom


@cache
def layout(map_id: str, edition: Edition = CLASSIC) -> Layout:
    """A map's layout. An edition that reprints the map has its changes in a folder of its own."""
    original = Layout.model_validate(_read(LAYOUTS / f"{map_id}.toml"))
    changes = LAYOUTS / edition / f"{map_id}.toml"
    if changes.exists():
        return original.reprinted(Reprint.model_validate(_read(changes)))
    return original


def layout_of(rules: Rules) -> Layout:
    """The layout that a game is drawn with."""
    return layout(rules.board.id, rules.edition)


@cache
def crop(rules: Rules) -> Crop:
    """The plates in play and some of their land, as large as fits, and never smaller than laid out."""
    wanted = around_land(rules)
    tallest = LONG_SIDE - HEADER - KEY
    zoom = min(LONG_SIDE / wanted.width, tallest / wanted.height, CLOSEST_ZOOM)
    window = Rect.around(wanted.x, wanted.y, max(wanted.width, NARROWEST / zoom), wanted.height)
    return Crop(window, zoom, HEADER, window.width * zoom, window.height * zoom + HEADER + KEY)


def around_plates(rules: Rules) -> Rect:
    places = layout_of(rules)
    return _around([places.plate_of(city) for city in rules.cities])


def around_land(rules: Rules) -> Rect:
    """The plates in play, with the land near them and a little sea."""
    places = layout_of(rules)
    plates = around_plates(rules)
    land = _around([Rect.bounding(ring) for region in rules.regions for ring in places.regions[region].rings])
    land_nearby = _overlap(land, plates.grown(LAND_MARGIN - SEA_MARGIN))
    with_sea = _around([plates, land_nearby]).grown(SEA_MARGIN)
    return _overlap(with_sea, Rect(0, 0, *places.canvas))


def _read(file: Path) -> dict[str, Any]:
    return tomllib.loads(file.read_text(encoding="utf-8"))


def _around(rects: list[Rect]) -> Rect:
    corners = []
    for rect in rects:
        corners += [(rect.left, rect.top), (rect.right, rect.bottom)]
    return Rect.bounding(corners)


def _overlap(a: Rect, b: Rect) -> Rect:
    return Rect(max(a.left, b.left), max(a.top, b.top), min(a.right, b.right), min(a.bottom, b.bottom))
