"""Shares out the land: each point goes to the region of the nearest plate or connection within a region."""

import contourpy
import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import MultiPolygon, Polygon
from shapely.geometry.base import BaseGeometry

from tools.layouts.geometry import Floats, Points, as_shapes, grid, line_distance, pieces
from tools.layouts.source import Network

CELL = 5
BLUR = 16
"""The radius over which borders are smoothed."""
PLATE_LEAD = 14
"""A plate counts as this much nearer than it is, so that borders keep clear of it."""
SMALLEST_PIECE = 30


def shares(network: Network, plates: Points, islands: list[Polygon], canvas: complex) -> dict[str, list[Polygon]]:
    """Each region's pieces of land. An island with cities goes to their regions, and one without to the nearest."""
    points = grid(-4 * CELL * (1 + 1j), canvas + 4 * CELL * (1 + 1j), CELL)
    island_of = shapely.distance(as_shapes(plates)[:, None], islands).argmin(axis=1)
    region_of = np.array(list(network.region_of.values()))
    land: dict[str, list[Polygon]] = {region: [] for region in network.regions}
    for index in np.unique(island_of):
        island, here = islands[index], island_of == index
        regions = [region for region in network.regions if region in region_of[here]]
        distances = np.array([_distances(points, network, plates, here & (region_of == it)) for it in regions])
        for region, territory in zip(regions, _territories(points, distances), strict=True):
            land[region] += [piece for piece in pieces(island & territory) if piece.area >= SMALLEST_PIECE]
    settled = {region: MultiPolygon(share) for region, share in land.items()}
    for index, island in enumerate(islands):
        if index not in island_of:
            nearest = shapely.distance(list(settled.values()), island).argmin()
            land[network.regions[nearest]].append(island)
    return land


def caption_point(land: list[Polygon]) -> complex:
    """The point of a region that has the most room for a caption, which is twice as wide as high."""
    narrowed = shapely.affinity.scale(MultiPolygon(land).buffer(0), 0.5, 1, origin=(0, 0))
    x, y = shapely.maximum_inscribed_circle(narrowed, 1).coords[0]
    return complex(2 * x, y)


def _distances(points: Points, network: Network, plates: Points, members: NDArray[np.bool_]) -> Floats:
    """The distance from each point to the nearest of some plates, or to a connection between two of them."""
    offsets = points[..., None] - plates[members]
    sizes = network.plate_sizes[members]
    across = np.abs(offsets.real) - (sizes.real - sizes.imag) / 2
    to_plates = np.hypot(np.maximum(across, 0), offsets.imag) - sizes.imag / 2 - PLATE_LEAD
    a, b = network.ends[members[network.ends].all(axis=1)].T
    to_lines = line_distance(points[..., None], plates[a], plates[b])
    nearest: Floats = np.concatenate([to_plates, to_lines], axis=-1).min(axis=-1)
    return nearest


def _territories(points: Points, distances: Floats) -> list[BaseGeometry]:
    """For each grid of distances, the area in which it is the least, with smooth borders."""
    if len(distances) == 1:
        return [shapely.box(points.real.min(), points.imag.min(), points.real.max(), points.imag.max())]
    nearness = np.exp((distances.min(axis=0) - distances) / CELL)
    claims = _blur(points.shape[0]) @ (nearness / nearness.sum(axis=0)) @ _blur(points.shape[1]).T
    territories = []
    for index, claim in enumerate(claims):
        lead = claim - np.delete(claims, index, axis=0).max(axis=0)
        contours = contourpy.contour_generator(points.real, points.imag, lead, fill_type="OuterOffset")
        rings = [corners[: starts[1]] for corners, starts in zip(*contours.filled(0, np.inf), strict=True)]
        territories.append(shapely.union_all([Polygon(ring).buffer(0) for ring in rings]).simplify(0.25))
    return territories


def _blur(length: int) -> Floats:
    """The matrix of a Gaussian blur along one side of the grid."""
    offsets = CELL * (np.arange(length) - np.arange(length)[:, None])
    weights: Floats = np.exp(-((offsets / BLUR) ** 2) / 2)
    totals: Floats = weights.sum(axis=1, keepdims=True)
    return weights / totals
