"""The coast as it is drawn: moved with the plates, smoothed, and with sea between the islands."""

from dataclasses import replace
from functools import partial

import numpy as np
import shapely
from shapely import Polygon

from tools.layouts.geometry import Points, clamped, pieces
from tools.layouts.land import Land
from tools.layouts.sizes import SEA_MARGIN

STEPS = 12
"""The land moves in this many steps, each too small to fold it."""
REACH = 60
SMOOTHING = 2.5
SMALLEST_ISLET = 120
ISLET_GAP = 6
TOLERANCE = 0.45


def following(land: Land, plates: Points, canvas: complex) -> Land:
    """The land, moved along with the cities on it to where their plates are."""
    for steps_left in range(STEPS, 0, -1):
        land = land.moved(partial(_dragged, cities=land.cities, steps=(plates - land.cities) / steps_left))
    return replace(land.moved(partial(_on_canvas, canvas=canvas)), cities=plates)


def finished(land: Land, strait: float) -> list[Polygon]:
    """The pieces of land to draw. Those without a city give way to the others, and the smallest are dropped."""
    islands = [_smoothed(island.buffer(0)) for island in land.islands]
    settled = sorted(set(land.island_of))
    drawn = []
    for index in settled:
        others = shapely.union_all([islands[other] for other in settled if other != index])
        drawn += pieces(_smoothed(islands[index] - others.buffer(strait / 2)))
    taken = shapely.union_all(drawn).buffer(ISLET_GAP)
    for index, island in enumerate(islands):
        if index not in settled:
            drawn += pieces(_smoothed(island - taken))
            taken |= island.buffer(ISLET_GAP)
    return [island.simplify(TOLERANCE) for island in drawn if island.area >= SMALLEST_ISLET]


def _dragged(points: Points, cities: Points, steps: Points) -> Points:
    """Each point takes the mean step of the cities near it. Far from any it stays."""
    pull = (1 + np.abs(points[:, None] - cities) ** 2 / REACH**2) ** -2
    return points + pull @ steps / (pull.sum(axis=1) + 0.02)


def _on_canvas(points: Points, canvas: complex) -> Points:
    """Land that has been dragged towards the canvas's edge is pressed together there, not cut off."""
    inside = clamped(points, canvas / 2, np.array(canvas - 4 * SEA_MARGIN * (1 + 1j)))
    give = 1.6 * SEA_MARGIN
    beyond = (points - inside) / give
    return inside + give * (np.tanh(beyond.real) + 1j * np.tanh(beyond.imag))


def _smoothed(island: Polygon) -> Polygon:
    """Without the inlets and spits that are too narrow for a keyline."""
    return island.buffer(SMOOTHING).buffer(-2 * SMOOTHING).buffer(SMOOTHING)
