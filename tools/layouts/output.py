"""A layout as the text of its file. The header of germany.toml explains the keys."""

from dataclasses import dataclass

from shapely import Polygon

from tools.layouts.geometry import Points
from tools.layouts.sizes import BADGE_HEIGHT, BADGE_WIDTHS, NAME_SIZE, PLATE_HEIGHT, PLATE_RADIUS
from tools.layouts.source import Network

POINTS_IN_A_ROW = 7


@dataclass(frozen=True)
class Region:
    tint: str
    caption: complex
    land: list[Polygon]


@dataclass(frozen=True)
class Drawing:
    canvas: complex
    plates: Points
    badges: Points
    islands: list[Polygon]
    regions: dict[str, Region]


def as_toml(map_id: str, network: Network, drawing: Drawing) -> str:
    lines = [
        f"# Written by `python -m tools.layouts {map_id}`. To change it, edit tools/layouts/maps/{map_id}.toml.",
        "",
        f'map = "{map_id}"',
        f"canvas = {_pair(drawing.canvas)}",
        f"plate = {{ height = {PLATE_HEIGHT}, radius = {PLATE_RADIUS}, label = [0, -15.5], label_size = {NAME_SIZE},"
        " slots = [[-30, 11], [0, 11], [30, 11]] }",
        f"badge = {{ height = {BADGE_HEIGHT}, widths = {list(BADGE_WIDTHS)} }}",
        "",
        "connections = [",
    ]
    for link, badge in zip(network.links, drawing.badges, strict=True):
        lines.append(f'  {{ a = "{link.a}", b = "{link.b}", badge = {_pair(badge)} }},')
    lines += ["]", "", "[cities]"]
    for city, plate, size in zip(network.cities, drawing.plates, network.plate_sizes, strict=True):
        lines.append(f"{city} = {{ x = {plate.real:g}, y = {plate.imag:g}, w = {size.real:g} }}")
    lines += ["", "[outline]", *_rings(drawing.islands)]
    for name, region in drawing.regions.items():
        lines += ["", f"[regions.{name}]", f'tint = "{region.tint}"', f"label = {_pair(region.caption, digits=0)}"]
        lines += _rings(region.land)
    return "\n".join(lines) + "\n"


def _pair(point: complex, digits: int = 1) -> str:
    return f"[{round(point.real, digits):g}, {round(point.imag, digits):g}]"


def _rings(polygons: list[Polygon]) -> list[str]:
    lines = ["rings = ["]
    for polygon in polygons:
        corners = [f"[{round(x, 1):g},{round(y, 1):g}]," for x, y in polygon.exterior.coords[:-1]]
        rows = [corners[start : start + POINTS_IN_A_ROW] for start in range(0, len(corners), POINTS_IN_A_ROW)]
        lines += ["  [", *("    " + " ".join(row) for row in rows), "  ],"]
    return [*lines, "]"]
