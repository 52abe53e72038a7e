"""What is wrong with a layout, judged from its file."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any

import shapely
from shapely import LineString, Point, Polygon

from render import lettering
from tools.layouts.sizes import (
    BADGE_HEIGHT,
    NAME_SIZE,
    NAME_WEIGHT,
    NARROWEST_PLATE,
    PLATE_HEIGHT,
    PLATE_RADIUS,
    badge_width,
)
from tools.layouts.source import Network

HIGHLIGHT = 3
POINTER = 7
POINTER_REACH = 41
"""How far to each side of a plate's centre the pointers under its slots reach."""
HALF_A_LINE = 2.8
SHORTEST_STUB = 4
"""The least line that shows on each side of a badge."""
LARGEST_CANVAS = (1280, 1168)
ROOMS = ((1044, 1115), (1272, 925))
"""The room that the board's tall and wide arrangements have for plates."""


def faults(layout: dict[str, Any], network: Network) -> list[str]:
    if mismatches := list(_mismatches(layout, network)):
        return mismatches
    shapes = _Shapes(layout, network)
    return [
        *_too_large(layout, shapes),
        *_narrow_plates(layout, network),
        *_overlaps(shapes),
        *_unclear_lines(shapes),
        *_misplaced_land(layout, network, shapes),
    ]


class _Shapes:
    """Plates by city, and lines and badges by their pair of cities."""

    def __init__(self, layout: dict[str, Any], network: Network) -> None:
        self.centres = {}
        self.plates = {}
        self.marked_plates = {}
        for city, place in layout["cities"].items():
            x, y = place["x"], place["y"]
            bottom = y + PLATE_HEIGHT / 2
            pointers = shapely.box(x - POINTER_REACH, bottom, x + POINTER_REACH, bottom + POINTER)
            self.centres[city] = Point(x, y)
            self.plates[city] = _rounded_box(x, y, place["w"], PLATE_HEIGHT, PLATE_RADIUS)
            self.marked_plates[city] = self.plates[city].buffer(HIGHLIGHT) | pointers
        points = _badge_centres(layout)
        self.lines = {}
        self.badges = {}
        for link in network.links:
            pair = link.a, link.b
            x, y = points[frozenset(pair)]
            self.lines[pair] = LineString([self.centres[link.a], self.centres[link.b]])
            self.badges[pair] = _rounded_box(x, y, badge_width(link.cost), BADGE_HEIGHT, BADGE_HEIGHT / 2 - 0.1)


def _badge_centres(layout: dict[str, Any]) -> dict[frozenset[str], tuple[float, float]]:
    return {frozenset((link["a"], link["b"])): link["badge"] for link in layout["connections"]}


def _rounded_box(x: float, y: float, width: float, height: float, radius: float) -> Polygon:
    across, down = width / 2 - radius, height / 2 - radius
    return shapely.box(x - across, y - down, x + across, y + down).buffer(radius, quad_segs=4)


def _name(pair: tuple[str, str]) -> str:
    return "–".join(pair)


def _mismatches(layout: dict[str, Any], network: Network) -> Iterator[str]:
    for place in [*(network.names.keys() - layout["cities"].keys()), *(network.regions - layout["regions"].keys())]:
        yield f"{place} is missing"
    pairs = set(_badge_centres(layout))
    for link in network.links:
        if frozenset((link.a, link.b)) not in pairs:
            yield f"{link.a}–{link.b} has no badge"
    for city in layout["cities"].keys() - network.names.keys():
        yield f"{city} is not on the map"
    for pair in pairs - {frozenset((link.a, link.b)) for link in network.links}:
        yield f"{'–'.join(sorted(pair))} is not on the map"


def _too_large(layout: dict[str, Any], shapes: _Shapes) -> Iterator[str]:
    canvas = shapely.box(0, 0, *layout["canvas"])
    if not shapely.box(0, 0, *LARGEST_CANVAS).covers(canvas):
        yield "the canvas is too large"
    left, top, right, bottom = shapely.total_bounds(list(shapes.plates.values())).round()
    if not any(right - left <= width and bottom - top <= height for width, height in ROOMS):
        yield "the plates fit no arrangement of the board"
    for city, plate in shapes.marked_plates.items():
        if not canvas.covers(plate):
            yield f"{city} is off the canvas"


def _narrow_plates(layout: dict[str, Any], network: Network) -> Iterator[str]:
    for city, name in network.names.items():
        if layout["cities"][city]["w"] < max(NARROWEST_PLATE, lettering.advance(name, NAME_SIZE, NAME_WEIGHT) + 6):
            yield f"the plate of {city} is too narrow"


def _overlaps(shapes: _Shapes) -> Iterator[str]:
    things = shapes.marked_plates | {f"the badge of {_name(pair)}": badge for pair, badge in shapes.badges.items()}
    names, outlines = list(things), list(things.values())
    for a, b in shapely.STRtree(outlines).query(outlines, "intersects").T:
        if a < b:
            yield f"{names[a]} touches {names[b]}"


def _unclear_lines(shapes: _Shapes) -> Iterator[str]:
    pairs, lines = list(shapes.lines), shapely.STRtree(list(shapes.lines.values()))
    for city, plate in shapes.plates.items():
        for line in lines.query(plate, "dwithin", HIGHLIGHT + HALF_A_LINE):
            if city not in pairs[line]:
                yield f"{_name(pairs[line])} passes under {city}"
    for pair, badge in shapes.badges.items():
        line = shapes.lines[pair]
        if line.distance(badge.centroid) > 1:
            yield f"the badge of {_name(pair)} is off its line"
        if any((line & badge).distance(line & shapes.plates[city]) < SHORTEST_STUB for city in pair):
            yield f"{_name(pair)} shows too little line"
        for other in lines.query(badge, "dwithin", 2 * HALF_A_LINE):
            if pairs[other] != pair:
                yield f"{_name(pairs[other])} is too near the badge of {_name(pair)}"
    for a, b in lines.query(lines.geometries, "crosses").T:
        if a < b:
            yield f"{_name(pairs[a])} crosses {_name(pairs[b])}"


def _misplaced_land(layout: dict[str, Any], network: Network, shapes: _Shapes) -> Iterator[str]:
    land = {
        region: shapely.union_all([Polygon(ring).buffer(0) for ring in drawn["rings"]])
        for region, drawn in layout["regions"].items()
    }
    for city, region in network.region_of.items():
        if not land[region].covers(shapes.centres[city]):
            yield f"{city} is not on its region's land"
    for region, drawn in layout["regions"].items():
        if not land[region].covers(Point(drawn["label"])):
            yield f"the caption of {region} is not on its land"
    for a, b in combinations(land, 2):
        if not (land[a] & land[b]).buffer(-HALF_A_LINE).is_empty:
            yield f"{a} overlaps {b}"
        if layout["regions"][a]["tint"] == layout["regions"][b]["tint"]:
            yield f"{a} has the tint of {b}"
