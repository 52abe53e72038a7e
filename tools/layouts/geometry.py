"""Distances between boxes and lines, many at once. A point or a size is a complex number: x + yj, with y down."""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

Points: TypeAlias = NDArray[np.complexfloating[Any, Any]]
Floats: TypeAlias = NDArray[np.floating[Any]]
Indices: TypeAlias = NDArray[np.intp]

TINY = 1e-6


def box_gap(a: Points, a_size: Points, b: Points, b_size: Points) -> Floats:
    """The room between boxes with these centres. It is negative where they overlap."""
    across = np.abs(a.real - b.real) - (a_size.real + b_size.real) / 2
    down = np.abs(a.imag - b.imag) - (a_size.imag + b_size.imag) / 2
    return np.maximum(across, down)


def line_gap(centre: Points, size: Points, start: Points, end: Points) -> Floats:
    """The room between a box and a line. It is negative where the line runs through the box."""
    span = end - start
    along = span / (np.abs(span) + TINY)
    middle = (start + end) / 2
    x, y = centre.real - middle.real, centre.imag - middle.imag
    half_width, half_height = size.real / 2, size.imag / 2
    beside = np.abs(x * along.imag - y * along.real)
    beside = beside - half_width * np.abs(along.imag) - half_height * np.abs(along.real)
    across = np.abs(x) - half_width - np.abs(span.real) / 2
    down = np.abs(y) - half_height - np.abs(span.imag) / 2
    return np.maximum(beside, np.maximum(across, down))


def line_distance(point: Points, start: Points, end: Points) -> Floats:
    span = end - start
    share = ((point - start) * span.conj()).real / (np.abs(span) ** 2 + TINY)
    nearest: Points = start + np.clip(share, 0, 1) * span
    return np.abs(nearest - point)


def cross(a: Points, b: Points, c: Points, d: Points) -> NDArray[np.bool_]:
    """Whether the line from a to b crosses the line from c to d. Lines that share an end must be left out."""
    first, second, offset = (b - a).conj(), d - c, c - a
    turn = (first * second).imag
    side_of_first = (first * offset).imag
    side_of_second = (offset.conj() * second).imag
    return (side_of_first * (side_of_first + turn) < 0) & (side_of_second * (side_of_second - turn) < 0)


def visible_middle(start: Points, start_size: Points, end: Points, end_size: Points) -> Points:
    """The middle of the part of a line that shows between the plates at its ends."""
    span = end - start
    width, height = 2 * np.abs(span.real) + TINY, 2 * np.abs(span.imag) + TINY
    under_start = np.minimum(np.minimum(start_size.real / width, start_size.imag / height), 1)
    under_end = np.minimum(np.minimum(end_size.real / width, end_size.imag / height), 1)
    middle: Points = start + span * (1 + under_start - under_end) / 2
    return middle


def clamped(points: Points, centre: complex, size: Points) -> Points:
    """The nearest points within a box."""
    offset = points - centre
    x = np.clip(offset.real, -size.real / 2, size.real / 2)
    y = np.clip(offset.imag, -size.imag / 2, size.imag / 2)
    nearest: Points = centre + x + 1j * y
    return nearest


def scaled(points: Points, across: float, down: float) -> Points:
    return as_points(as_pairs(points) * np.array([across, down]))


def grid(start: complex, end: complex, step: float) -> Points:
    """Rows of evenly spaced points that cover a box."""
    across, down = np.arange(start.real, end.real + step, step), np.arange(start.imag, end.imag + step, step)
    return as_points(np.stack(np.meshgrid(across, down), axis=-1))


def as_pairs(points: Points) -> Floats:
    return np.stack([points.real, points.imag], axis=-1)


def as_points(pairs: Floats) -> Points:
    return pairs[..., 0] + 1j * pairs[..., 1]


def as_shapes(points: Points) -> NDArray[np.object_]:
    return np.asarray(shapely.points(points.real, points.imag))


def transformed(polygon: Polygon, move: Callable[[Points], Points]) -> Polygon:
    return Polygon(as_pairs(move(as_points(shapely.get_coordinates(polygon.exterior)))))


def pieces(shape: BaseGeometry) -> list[Polygon]:
    """The polygons of a shape without their holes, the largest first."""
    parts = shapely.get_parts(shapely.get_parts(shape))
    polygons = [Polygon(part.exterior) for part in parts if isinstance(part, Polygon) and not part.is_empty]
    return sorted(polygons, key=lambda polygon: -polygon.area)
