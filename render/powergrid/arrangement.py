"""Where the map, the market and the companies go on Power Grid's board. The size of the map in play decides."""

from dataclasses import dataclass
from functools import cache

from engine.powergrid.ruleset import Rules
from render.canvas import Point, Rect
from render.powergrid.layout import CLOSEST_ZOOM, Crop, around_land, around_plates
from render.theme import LONG_SIDE

TOP_BAR = 64
COLUMN = 228
COMPANY_ROW = 190
FUEL_PANEL = 196
FUEL_IN_STRIP = 268
LOWEST_STRIP = 90
TALLEST_STRIP = 132
COLUMN_PREFERENCE = 1.2
"""Plants read best in a column, so another arrangement must enlarge the map this much more to be chosen."""


@dataclass(frozen=True)
class Arrangement:
    crop: Crop
    plants: Rect
    fuel: Rect
    companies: Rect


@cache
def arrangement(rules: Rules) -> Arrangement:
    """The arrangement that suits the map. If none has room for it, the picture grows, and the map does not shrink."""
    plates = _with_clearance(around_plates(rules))
    land = around_land(rules)
    below_the_bar = LONG_SIDE - TOP_BAR
    square = _fit(plates, LONG_SIDE - COLUMN, below_the_bar - COMPANY_ROW)
    wide = _fit(plates, LONG_SIDE, below_the_bar - COMPANY_ROW - LOWEST_STRIP)
    tall = _fit(plates, LONG_SIDE - COLUMN, below_the_bar - LOWEST_STRIP)
    if square >= 1 and square * COLUMN_PREFERENCE >= wide:
        return _for_square_map(plates, land)
    if wide >= min(1, tall):
        return _for_wide_map(plates, land)
    return _for_tall_map(plates, land)


def _for_square_map(plates: Rect, land: Rect) -> Arrangement:
    """The market at the right of the map, and the companies below."""
    area = Rect(0, TOP_BAR, LONG_SIDE - COLUMN, LONG_SIDE - COMPANY_ROW)
    fuel_top = area.bottom - FUEL_PANEL
    return Arrangement(
        _crop(plates, land, area, (LONG_SIDE, LONG_SIDE)),
        plants=Rect(area.right, TOP_BAR, LONG_SIDE, fuel_top),
        fuel=Rect(area.right, fuel_top, LONG_SIDE, area.bottom),
        companies=Rect(0, area.bottom, LONG_SIDE, LONG_SIDE),
    )


def _for_wide_map(plates: Rect, land: Rect) -> Arrangement:
    """The market in a strip below the map, and the companies below that."""
    width = max(LONG_SIDE, plates.width)
    room = LONG_SIDE - TOP_BAR - COMPANY_ROW
    strip = _strip_height(room - plates.height)
    wanted = land.height * max(1, min(width / land.width, CLOSEST_ZOOM))
    area = Rect(0, TOP_BAR, width, TOP_BAR + round(max(plates.height, min(wanted, room - strip))))
    companies = Rect(0, area.bottom + strip, width, area.bottom + strip + COMPANY_ROW)
    return Arrangement(
        _crop(plates, land, area, (width, companies.bottom)),
        plants=Rect(0, area.bottom, width - FUEL_IN_STRIP, companies.top),
        fuel=Rect(width - FUEL_IN_STRIP, area.bottom, width, companies.top),
        companies=companies,
    )


def _for_tall_map(plates: Rect, land: Rect) -> Arrangement:
    """The companies and the fuel at the right of the map, and the plants in a strip below."""
    strip = LOWEST_STRIP  # six companies need all the height that is left
    width = max(LONG_SIDE, plates.width + COLUMN)
    height = max(LONG_SIDE, TOP_BAR + plates.height + strip)
    area = Rect(0, TOP_BAR, width - COLUMN, height - strip)
    fuel_top = area.bottom - FUEL_PANEL
    return Arrangement(
        _crop(plates, land, area, (width, height)),
        plants=Rect(0, area.bottom, width, height),
        fuel=Rect(area.right, fuel_top, width, area.bottom),
        companies=Rect(area.right, TOP_BAR, width, fuel_top),
    )


def _with_clearance(plates: Rect) -> Rect:
    """A new house thickens its plate's edge, and hangs a pointer below it."""
    return Rect(plates.left - 4, plates.top - 3, plates.right + 4, plates.bottom + 8)


def _fit(rect: Rect, width: float, height: float) -> float:
    """The zoom at which a part of the map just fits into so much room."""
    return min(width / rect.width, height / rect.height)


def _strip_height(room: float) -> float:
    return _clamped(room, LOWEST_STRIP, TALLEST_STRIP)


def _crop(plates: Rect, land: Rect, area: Rect, size: Point) -> Crop:
    """Fill an area with the map, centred on its land as far as that keeps every plate in sight."""
    zoom = _clamped(_fit(land, area.width, area.height), 1, CLOSEST_ZOOM)
    width, height = area.width / zoom, area.height / zoom
    x = _centre(land.x, plates.left, plates.right, width)
    y = _centre(land.y, plates.top, plates.bottom, height)
    return Crop(Rect.around(x, y, width, height), zoom, area.top, *size)


def _centre(wanted: float, start: float, end: float, length: float) -> float:
    """The centre of a window that holds the span from start to end, and leaves a margin at both if it can."""
    play = max(0, (length - (end - start)) / 2 - 12)
    middle = (start + end) / 2
    return _clamped(wanted, middle - play, middle + play)


def _clamped(value: float, lowest: float, highest: float) -> float:
    return max(lowest, min(value, highest))
