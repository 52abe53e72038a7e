"""What it costs for a city to stand somewhere, in likeness to the real map and in neatness."""

import numpy as np
import shapely
from shapely import Polygon

from tools.layouts.geometry import TINY, Floats, Points, as_shapes, box_gap, grid
from tools.layouts.land import Land
from tools.layouts.source import Network

UNIT_DISTANCE = 70
"""The distance from its place on the stretched land that costs a city 1."""
INLAND = 22
"""How far from the coast the two ends of a plate's middle would like to be."""
WANTED_GAP = 50
"""Plates would like this much room between them, and the parts of a split city no more."""
DIRECTION_REACH = 260
"""The true direction to another city matters less and less beyond this distance."""
SPLIT_CITY_DISTANCE = 0.012
"""Cities nearer than this share of the map's width are parts of one city, or as good as."""
STRAIGHT_LINE = 0.3
"""The reward for a level or upright connection."""
CELL = 8


class Likeness:
    def __init__(self, network: Network, truth: Points, land: Land, canvas: complex) -> None:
        self.sizes = network.plate_sizes
        self.land = land
        self.is_alone = land.is_alone
        self.depths = {island: _depths(land.islands[island], canvas) for island in set(land.island_of)}
        self.neighbours = [network.neighbours(city) for city in range(len(truth))]

        ways = truth - truth[:, None]
        self.directions = np.sign(ways)
        self.are_one_city = np.abs(ways) < SPLIT_CITY_DISTANCE * canvas.real
        distances = np.abs(land.cities - land.cities[:, None])
        self.direction_weights = 2 * np.exp(-((distances / DIRECTION_REACH) ** 2))
        for city, neighbours in enumerate(self.neighbours):
            self.direction_weights[city, neighbours] += 2
        self.direction_weights[self.are_one_city] /= 4
        np.fill_diagonal(self.direction_weights, 0)

    def cost(self, cities: Points, city: int, tries: Points) -> Floats:
        ways = cities - tries[:, None]
        distances = np.abs(ways)
        turned = 1 - (ways * self.directions[city].conj()).real / (distances + TINY)
        gaps = box_gap(tries[:, None], self.sizes[city], cities, self.sizes)
        gaps[:, city] = WANTED_GAP
        lines = ways[:, self.neighbours[city]]
        out_of_place = (np.abs(tries - self.land.cities[city]) / UNIT_DISTANCE) ** 2
        wrong_direction = turned @ self.direction_weights[city]
        too_near = (np.maximum(1 - gaps / WANTED_GAP, 0) ** 2).sum(axis=1) * 2
        too_far = (np.maximum(gaps / WANTED_GAP - 1, 0) ** 2) @ self.are_one_city[city] * 2
        straight = STRAIGHT_LINE * (lines.real * lines.imag == 0).sum(axis=1)
        costs: Floats = out_of_place + wrong_direction + too_near + too_far + self._at_sea(city, tries) - straight
        return costs

    def _at_sea(self, city: int, tries: Points) -> Floats:
        if self.is_alone[city]:
            return np.zeros(len(tries))  # its island will be brought to it
        depths = self.depths[self.land.island_of[city]]
        reach = self.sizes[city].real / 2 - INLAND
        cells = (tries[:, None] + np.array([-reach, reach])) / CELL
        depth = depths[np.rint(cells.imag).astype(int), np.rint(cells.real).astype(int)]
        costs: Floats = (np.maximum(INLAND - depth, 0) / 20).sum(axis=1)
        return costs


def _depths(island: Polygon, canvas: complex) -> Floats:
    """How far inland each point of the canvas is. At sea it is negative."""
    points = grid(0, canvas, CELL)
    rough = island.simplify(4)
    distances = shapely.distance(rough.boundary, as_shapes(points))
    return np.where(shapely.contains_xy(rough, points.real, points.imag), distances, -distances)
