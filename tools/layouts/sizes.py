"""The sizes of plates, badges and canvases, in the pixels of a layout."""

from dataclasses import dataclass
from math import ceil

from render import lettering

PLATE_HEIGHT = 58
PLATE_RADIUS = 13
NARROWEST_PLATE = 100
NAME_SIZE = 17
NAME_WEIGHT = 600
NAME_PADDING = 14
BADGE_HEIGHT = 23
BADGE_WIDTHS = (26, 32)
SEA_MARGIN = 14


@dataclass(frozen=True)
class Frame:
    canvas: complex
    plates: complex
    """The room for the plates, in the middle of the canvas."""


FRAMES = {
    "square": Frame(canvas=1110 + 1070j, plates=1036 + 1004j),
    "tall": Frame(canvas=1110 + 1168j, plates=1036 + 1104j),
    "wide": Frame(canvas=1280 + 980j, plates=1256 + 914j),
}
"""Each fits one of the board's arrangements with the whole map in play."""


def plate_width(name: str) -> int:
    """The width of a city's plate. It is even, so that the edges fall on whole pixels."""
    width = lettering.advance(name, NAME_SIZE, NAME_WEIGHT) + NAME_PADDING
    return max(NARROWEST_PLATE, 2 * ceil(width / 2))


def badge_width(cost: int) -> int:
    one_digit, two_digits = BADGE_WIDTHS
    return one_digit if cost < 10 else two_digits
