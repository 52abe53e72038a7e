"""What it costs for a city to stand somewhere, in plates, badges and lines that come too near or cross."""

import numpy as np

from tools.layouts.geometry import Floats, Points, box_gap, cross, line_gap, visible_middle
from tools.layouts.source import Network

PLATE_MARGIN = 8
BADGE_MARGIN = 3
"""Two boxes want the sum of their margins between them."""
LINE_MARGIN = 4
CROSSING = 40


class Crowding:
    """The cost for one city. Boxes are all the plates and then all the badges; its own are those that move with it."""

    def __init__(self, network: Network, city: int) -> None:
        self.city = city
        self.ends = network.ends
        self.plate_sizes = network.plate_sizes.astype(np.complex64)
        plates = network.plate_sizes + 2 * PLATE_MARGIN * (1 + 1j)
        badges = network.badge_sizes + 2 * BADGE_MARGIN * (1 + 1j)
        self.sizes = np.concatenate([plates, badges]).astype(np.complex64)
        self.own_lines = np.flatnonzero((self.ends == city).any(axis=1))
        self.own_boxes = np.concatenate([[city], len(plates) + self.own_lines])

        ends_at = (self.ends == np.arange(len(plates))[:, None, None]).any(axis=2)
        may_meet = np.concatenate([ends_at, np.eye(len(badges), dtype=bool)])
        self.boxes_by_boxes = 1 - np.eye(len(self.sizes), dtype=np.float32)[self.own_boxes]
        self.boxes_by_boxes[:, self.own_boxes] /= 2  # these pairs are met from both sides
        self.boxes_by_lines = (~may_meet[self.own_boxes]).astype(np.float32)
        self.lines_by_boxes = (~may_meet.T[self.own_lines]).astype(np.float32)
        self.lines_by_boxes[:, self.own_boxes] = 0  # counted in boxes_by_lines
        self.may_cross = ~ends_at[self.ends[self.own_lines]].any(axis=1)

    def cost(self, cities: Points, tries: Points, scale: float, weight: float) -> Floats:
        """The cost of each try, with every box shrunk to a scale, and each pixel of overlap given a weight."""
        places = np.tile(cities.astype(np.complex64), (len(tries), 1))
        places[:, self.city] = tries
        a, b = self.ends.T
        starts, ends = places[:, a], places[:, b]
        badges = visible_middle(starts, self.plate_sizes[a] * scale, ends, self.plate_sizes[b] * scale)
        boxes, sizes = np.concatenate([places, badges], axis=1), self.sizes * scale

        own_boxes, own_sizes = boxes[:, self.own_boxes, None], sizes[self.own_boxes, None]
        own_starts, own_ends = starts[:, self.own_lines, None], ends[:, self.own_lines, None]
        boxes, starts, ends = boxes[:, None], starts[:, None], ends[:, None]
        overlap = _overlap(box_gap(own_boxes, own_sizes, boxes, sizes), self.boxes_by_boxes)
        overlap += _overlap(line_gap(own_boxes, own_sizes, starts, ends) - LINE_MARGIN, self.boxes_by_lines)
        overlap += _overlap(line_gap(boxes, sizes, own_starts, own_ends) - LINE_MARGIN, self.lines_by_boxes)
        crossings = (cross(own_starts, own_ends, starts, ends) & self.may_cross).sum(axis=(1, 2))
        costs: Floats = weight * overlap + CROSSING * crossings
        return costs


def _overlap(gaps: Floats, counted: Floats) -> Floats:
    """The cost of these gaps for each try. Several slight overlaps cost less than one deep one."""
    depth = np.maximum(-gaps, 0)
    costs: Floats = depth * np.minimum(depth / 8, 1)
    return costs.reshape(len(gaps), -1) @ counted.ravel()
