"""The land and the cities on it, as the globe has them."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import MultiPolygon, Polygon
from shapely.geometry.base import BaseGeometry

from tools.layouts.geometry import Indices, Points, as_pairs, as_points, as_shapes, pieces, transformed
from tools.layouts.source import Degrees, Network, Settings

OUTLINES = Path(__file__).with_name("outlines")
SPLIT_CITY_OFFSET = 0.04
"""Degrees by which the parts of a split city start apart."""
PATCH = 0.05
"""The radius of the land that a city abroad starts with, as a share of the mainland's width."""


@dataclass(frozen=True)
class Land:
    islands: list[Polygon]
    """Every piece of land, the mainland too."""
    cities: Points
    island_of: Indices
    """The piece of land that each city stands on."""

    def moved(self, move: Callable[[Points], Points]) -> "Land":
        return Land([transformed(island, move) for island in self.islands], move(self.cities), self.island_of)

    def with_island_changed(self, city: int, factor: float = 1, shift: complex = 0) -> "Land":
        """The land, with one city's island enlarged about its middle and moved, and its cities with it."""
        island = self.island_of[city]
        middle = complex(*self.islands[island].centroid.coords[0])
        changed = self.moved(lambda points: middle + (points - middle) * factor + shift)
        islands = list(self.islands)
        islands[island] = changed.islands[island]
        return Land(islands, np.where(self.island_of == island, changed.cities, self.cities), self.island_of)

    @property
    def is_alone(self) -> NDArray[np.bool_]:
        """For each city, whether it has its island to itself."""
        return np.equal(np.bincount(self.island_of)[self.island_of], 1)

    @property
    def bounds(self) -> tuple[complex, complex]:
        left, top, right, bottom = shapely.total_bounds(self.islands)
        return complex(left, top), complex(right, bottom)


def true_land(map_id: str, network: Network, settings: Settings) -> Land:
    """The land in an equal-area projection, adjusted as the map's file asks."""
    islands = _islands(map_id, settings.keep)
    cities = np.array([_point(settings.coordinates[city]) for city in network.cities])
    cities += [_point(settings.moved.get(city, (0, 0))) for city in network.cities]
    island_of = shapely.distance(as_shapes(cities)[:, None], islands).argmin(axis=1)
    for city in settings.abroad:
        index = network.cities.index(city)
        island_of[index] = len(islands)
        islands.append(_patch(cities[index], PATCH * np.sqrt(islands[0].area)))
    land = Land(islands, _split_cities_apart(cities, network), island_of)
    for city, factor in settings.enlarged_islands.items():
        land = land.with_island_changed(network.cities.index(city), factor=factor)
    for city, shift in settings.moved_islands.items():
        land = land.with_island_changed(network.cities.index(city), shift=_point(shift))
    turn = np.exp(1j * np.radians(settings.turn))
    return land.moved(lambda points: _projected(points, cities.mean()) * turn)


def _point(degrees: Degrees) -> complex:
    latitude, longitude = degrees
    return complex(longitude, latitude)


def _islands(map_id: str, keep: list[Degrees]) -> list[Polygon]:
    rings = json.loads((OUTLINES / f"{map_id}.json").read_text(encoding="utf-8"))
    land: BaseGeometry = MultiPolygon([Polygon(ring) for ring in rings]).buffer(0)
    if keep:
        corners = np.array([_point(corner) for corner in keep])
        land &= _rounded(Polygon(as_pairs(corners)), passes=4)
    return [_rounded(island, passes=1) for island in pieces(land)]


def _patch(centre: complex, radius: float) -> Polygon:
    """A shape between a circle and a square, which has room for a plate's corners."""
    circle = np.exp(2j * np.pi * np.arange(64) / 64)
    return Polygon(as_pairs(centre + radius * circle / (circle.real**4 + circle.imag**4) ** 0.25))


def _rounded(polygon: Polygon, passes: int) -> Polygon:
    """The polygon with its corners cut off again and again (Chaikin's method)."""
    corners = as_points(shapely.get_coordinates(polygon))[:-1]
    for _ in range(passes):
        side = np.roll(corners, -1) - corners
        corners = np.stack([corners + side / 4, corners + side * 3 / 4], axis=1).ravel()
    return Polygon(as_pairs(corners))


def _split_cities_apart(cities: Points, network: Network) -> Points:
    """Each part of a split city takes a small step towards its own neighbours."""
    apart = cities.copy()
    for city, place in enumerate(cities):
        if np.count_nonzero(cities == place) > 1:
            ways = cities[network.neighbours(city)] - place
            tie_break = city * 1e-5  # two parts may step the same way
            apart[city] += SPLIT_CITY_OFFSET * np.sign(np.sign(ways).sum()) + tie_break
    return apart


def _projected(degrees: Points, centre: complex) -> Points:
    """Lambert's azimuthal projection, with north up at the centre."""
    longitude, latitude = np.radians(degrees.real - centre.real), np.radians(degrees.imag)
    sine, cosine = np.sin(np.radians(centre.imag)), np.cos(np.radians(centre.imag))
    scale = np.sqrt(2 / (1 + sine * np.sin(latitude) + cosine * np.cos(latitude) * np.cos(longitude)))
    east = np.cos(latitude) * np.sin(longitude)
    north = cosine * np.sin(latitude) - sine * np.cos(latitude) * np.cos(longitude)
    projected: Points = scale * (east - 1j * north)
    return projected
