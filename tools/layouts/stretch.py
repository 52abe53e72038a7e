"""Stretches the land where its cities are crowded, as a cartogram does, and slides them into the room this makes."""

from dataclasses import replace
from functools import partial

import numpy as np
import shapely

from tools.layouts.geometry import TINY, Floats, Points, as_pairs, as_points, as_shapes, clamped, scaled
from tools.layouts.land import Land
from tools.layouts.sizes import FRAMES, NARROWEST_PLATE, SEA_MARGIN
from tools.layouts.source import Network, Settings

ROUNDS = 80
FASTEST_GROWTH = 0.08
"""The share by which a city's land may grow in one round. Small steps cannot fold the outline."""
SQUEEZE = 1.4
"""A city needs this much more room across than down, so the work is done on a map that is this much narrower."""
REACH = 1.25
"""Land counts as a city's own up to this many times the radius of the room that it asks for."""
LONGEST_SIDE = 8
"""The coast is cut into pieces of at most this length, so that it can bend."""
SLIDE_KEPT = 0.4
SLIDE_PULL = 0.55
"""In each round a city keeps a share of its slide, and adds a share of the way to the centre of its own land."""
GROWTH_RATE = 0.3
"""The share of the land that a city lacks which it gains in one round."""


def fitted(land: Land, canvas: complex) -> Land:
    """The land, stretched to fill the canvas but for a little sea."""
    start, end = land.bounds
    margin = complex(SEA_MARGIN, SEA_MARGIN)
    size, room = end - start, canvas - 2 * margin
    return land.moved(lambda points: margin + scaled(points - start, room.real / size.real, room.imag / size.imag))


def stretched(land: Land, network: Network, settings: Settings, rounds: int) -> Land:
    frame = FRAMES[settings.shape]
    canvas = complex(frame.canvas.real / SQUEEZE, frame.canvas.imag)
    room_for_centres = scaled(frame.plates - network.plate_sizes, 1 / SQUEEZE, 1)
    wanted = _wanted_areas(network, settings.room) / SQUEEZE
    land = fitted(land, canvas)
    land = replace(land, islands=list(shapely.simplify(land.islands, 0.05)))
    slides = np.zeros_like(land.cities)
    for _ in range(rounds):
        centres, areas = _own_land(land, land.cities + slides, REACH * np.sqrt(wanted / np.pi))
        centres = clamped(centres, canvas / 2, room_for_centres)
        slides = _shortened(SLIDE_KEPT * slides + SLIDE_PULL * (centres - land.cities), settings.slide)
        growth = np.clip(GROWTH_RATE * (wanted / areas - 1), 0, FASTEST_GROWTH)
        land = replace(land, islands=list(shapely.segmentize(land.islands, LONGEST_SIDE)))
        land = fitted(land.moved(partial(_swollen, centres=centres, gains=areas * growth, blur=settings.blur)), canvas)
    land = replace(land, cities=land.cities + slides)
    return land.moved(lambda points: scaled(points, SQUEEZE, 1))


def _wanted_areas(network: Network, room: float) -> Floats:
    """A long name or many connections need more than the usual room."""
    connections = np.bincount(network.ends.ravel(), minlength=len(network.cities))
    return room * (network.plate_sizes.real / NARROWEST_PLATE) ** 0.7 * (0.68 + 0.08 * connections)


def _own_land(land: Land, cities: Points, reach: Floats) -> tuple[Points, Floats]:
    """The centre and the area of the land near each city that is nearer to it than to any other on its island."""
    shares = shapely.buffer(as_shapes(cities), reach, quad_segs=4)
    for island in np.unique(land.island_of):
        here = land.island_of == island
        shape = land.islands[island].simplify(1).buffer(0)
        if here.sum() > 1:
            sites = shapely.multipoints(as_pairs(cities[here]))
            cells = shapely.voronoi_polygons(sites, extend_to=shape, ordered=True)
            shares[here] = shapely.intersection(shares[here], shapely.get_parts(cells))
        shares[here] = shapely.intersection(shares[here], shape)
    shares = np.where(shapely.is_empty(shares), as_shapes(land.cities), shares)
    return as_points(shapely.get_coordinates(shapely.centroid(shares))), np.maximum(shapely.area(shares), 1)


def _swollen(points: Points, centres: Points, gains: Floats, blur: float) -> Points:
    """Where points go when so much area is added around each centre, and pushes aside what lies further out."""
    away = points[:, None] - centres
    pushes: Points = (away * gains / (2 * np.pi * (away.real**2 + away.imag**2 + blur**2))).sum(axis=1)
    return points + pushes


def _shortened(steps: Points, longest: float) -> Points:
    return steps * np.minimum(1, longest / (np.abs(steps) + TINY))
