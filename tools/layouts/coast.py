"""The coast as it is drawn: moved with the plates, smoothed, and with sea between the islands."""

from dataclasses import replace
from functools import partial

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from tools.layouts.geometry import Points, as_points, as_shapes, clamped, pieces, scaled, transformed
from tools.layouts.land import Land
from tools.layouts.sizes import SEA_MARGIN

STEPS = 10
"""The land moves in this many steps, each too small to fold it."""
WIDE_REACH = 130
NARROW_REACH = 70
INLAND = 24
"""How far from the coast the centre of a plate should be."""
SHORE = 40 + 46j
"""How much wider and higher than its plate the island of a single city is."""
SMOOTHING = 1.8
SMALLEST_ISLET = 120
ISLET_GAP = 6
TOLERANCE = 0.5


def following(land: Land, plates: Points, sizes: Points, canvas: complex) -> Land:
    """The land, moved so that every plate stands on it.

    It follows all the plates loosely, which keeps the shape of the coast, and then reaches for those still at sea.
    """
    land = _pulled(land, plates, WIDE_REACH)
    for _ in range(2):
        land = _pulled(replace(land, cities=_ashore(land, plates)), plates, NARROW_REACH)
    islands = list(land.islands)
    for city in np.flatnonzero(land.is_alone):
        island = land.island_of[city]
        islands[island] = _around_plate(islands[island], plates[city], sizes[city])
    on_canvas = Land(islands, plates, land.island_of).moved(partial(_on_canvas, canvas=canvas))
    return replace(on_canvas, cities=plates)


def finished(land: Land, strait: float) -> list[Polygon]:
    """The pieces of land to draw, without the smallest.

    Land gives way to the island of a single city, and land without a city gives way to all the rest.
    """
    islands = [_smoothed(island.buffer(0)) for island in land.islands]
    single = sorted(land.island_of[land.is_alone])
    shared = sorted(set(land.island_of[~land.is_alone]))

    def near(indices: list[int], but: int, distance: float) -> BaseGeometry:
        return shapely.union_all([islands[index] for index in indices if index != but]).buffer(distance)

    drawn = []
    for index in single:
        drawn += pieces(_smoothed(islands[index] - near(single, index, strait / 2)))
    for index in shared:
        drawn += pieces(_smoothed(islands[index] - near(shared, index, strait / 2) - near(single, index, strait)))
    taken: BaseGeometry = shapely.union_all(drawn).buffer(ISLET_GAP)
    for index, islet in enumerate(islands):
        if index not in land.island_of:
            drawn += pieces(_smoothed(islet - taken))
            taken |= islet.buffer(ISLET_GAP)
    return [Polygon(island.exterior.simplify(TOLERANCE).coords) for island in drawn if island.area >= SMALLEST_ISLET]


def _pulled(land: Land, targets: Points, reach: float) -> Land:
    steps = (targets - land.cities) / STEPS
    for step in range(STEPS):
        handles = targets - (STEPS - step) * steps
        land = land.moved(partial(_dragged, handles=handles, steps=steps, reach=reach))
    return land


def _dragged(points: Points, handles: Points, steps: Points, reach: float) -> Points:
    """Each point takes the mean step of the handles near it. Far from any it stays."""
    pull = (1 + np.abs(points[:, None] - handles) ** 2 / reach**2) ** -2
    moves: Points = pull @ steps / (pull.sum(axis=1) + 0.05)
    return points + moves


def _ashore(land: Land, plates: Points) -> Points:
    """For each plate, the nearest point that is well inland on its island."""
    inlands = {island: land.islands[island].buffer(0).buffer(-INLAND) for island in set(land.island_of)}
    ashore = plates.copy()
    for city in np.flatnonzero(~land.is_alone):
        inland = inlands[land.island_of[city]]
        if not inland.is_empty:
            way = shapely.shortest_line(inland, as_shapes(plates)[city])
            ashore[city] = as_points(shapely.get_coordinates(way))[0]
    return ashore


def _around_plate(island: Polygon, centre: complex, size: complex) -> Polygon:
    """The island, centred on a plate and large enough to show around it."""
    left, top, right, bottom = island.bounds
    middle, wanted = complex(left + right, top + bottom) / 2, size + SHORE
    across, down = max(1, wanted.real / (right - left)), max(1, wanted.imag / (bottom - top))
    return transformed(island, lambda points: centre + scaled(points - middle, across, down))


def _on_canvas(points: Points, canvas: complex) -> Points:
    """Land that has been dragged towards the canvas's edge is pressed together there, not cut off."""
    inside = clamped(points, canvas / 2, np.array(canvas - 4 * SEA_MARGIN * (1 + 1j)))
    give = 1.8 * SEA_MARGIN
    beyond = (points - inside) / give
    return inside + give * (np.tanh(beyond.real) + 1j * np.tanh(beyond.imag))


def _smoothed(island: BaseGeometry) -> BaseGeometry:
    """The island without the inlets and spits that are too narrow for a keyline."""
    return island.buffer(2 * SMOOTHING).buffer(-3 * SMOOTHING).buffer(SMOOTHING)
