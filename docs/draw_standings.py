"""Draws the manual's example of a season's standings: `python -m docs.draw_standings FILE`."""

import sys
from gettext import NullTranslations
from pathlib import Path

from render.scene import Scene
from render.standings import STANDINGS, Row, Standings

# Two rounds at tables of three: Volt, Ohm, Farad and Watt, Joule, Lumen; then Watt, Volt, Lumen and Ohm, Joule, Farad.
ROWS = (
    Row(1, "Watt", 200, 2, 62.5, (100, 100, None), has_left=False),
    Row(2, "Volt", 150, 1, 87.5, (100, 50, None), has_left=False),
    Row(3, "Ohm", 150, 1, 62.5, (50, 100, None), has_left=False),
    Row(4, "Joule", 100, 0, 87.5, (50, 50, None), has_left=False),
    Row(5, "Lumen", 0, 0, 162.5, (0, 0, None), has_left=False),
    Row(6, "Farad", 0, 0, 137.5, (0, 0, None), has_left=True),
)

if __name__ == "__main__":
    standings = Standings("Season 1", "Round 3 of 3", ROWS)
    Path(sys.argv[1]).write_bytes(STANDINGS.draw(Scene(standings, (), NullTranslations())))
