"""Gives each region its own tint, with the least alike side by side."""

from itertools import combinations, permutations

import numpy as np
from PIL import ImageColor
from shapely import MultiPolygon, Polygon

from render.theme import TINTS
from tools.layouts.geometry import Floats

NEAR = 30
"""Regions with less sea than this between them count as neighbours."""
DEUTERANOPIA = np.array(((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)))
"""Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB."""
GAMMA = 2.2


def tints(land: dict[str, list[Polygon]]) -> dict[str, str]:
    shapes = {region: MultiPolygon(pieces) for region, pieces in land.items()}
    neighbours = [(a, b) for a, b in combinations(land, 2) if shapes[a].distance(shapes[b]) < NEAR]
    seen = {tint: _without_red_and_green(fill) for tint, (fill, _) in TINTS.items()}

    def likeness(choice: dict[str, str]) -> float:
        return sum(1 / float(((seen[choice[a]] - seen[choice[b]]) ** 2).sum()) for a, b in neighbours)

    return min((dict(zip(land, order, strict=True)) for order in permutations(TINTS, len(land))), key=likeness)


def _without_red_and_green(colour: str) -> Floats:
    linear = (np.array(ImageColor.getrgb(colour)) / 255) ** GAMMA
    seen: Floats = DEUTERANOPIA @ linear
    return seen ** (1 / GAMMA)
