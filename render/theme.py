"""The palette. Sizes throughout are pixels of a picture whose long side is at most 1280."""

LONG_SIDE = 1280
SCALE = 1.25
"""Picture files are this much larger, so that they stay sharp when zoomed."""

INK = "#0C1526"
PAGE = "#14213A"
PANEL = "#1F304F"
CELL = "#2E4469"
EMPTY_CELL = "#172640"
LIT_CELL = "#3F5886"
TEXT = "#F6F3EA"
SECONDARY = "#B2C0D8"
FAINT = "#5F739A"
GOLD = "#FFD98A"
FRESH = "#FF3FA4"

SEA = "#365B87"
IDLE_LAND = "#527096"
IDLE_COAST = "#87A0C0"
CONNECTION = "#24334F"
KEYLINE = "#FCF8EC"
BADGE = "#FFFFFF"
NEXT_SLOT = "#384C72"

TINTS = {
    "mint": ("#CFF0DB", "#B5E5CD"),
    "rose": ("#E5B9BD", "#E4ACB5"),
    "peach": ("#EFCFAD", "#F0C49A"),
    "sky": ("#CCE5F3", "#B6D9F0"),
    "lilac": ("#CDC3EB", "#C3B6E9"),
    "straw": ("#FBF1B9", "#F4E8A0"),
}
"""A region's fill, and the band along its edge."""

SEATS = (
    ("circle", "#FFDD33"),
    ("square", "#74D0FF"),
    ("diamond", "#FF7246"),
    ("house", "#FFFFFF"),
    ("hexagon", "#27C09A"),
    ("shield", "#A577FF"),
)
"""Each player's shape and colour."""
TRUST = ("octagon", "#8E9BB3")
NOTABLE_CITIES = {"start": GOLD, "no uranium": "#FF9410", "rebate": "#35CF62"}
"""The edge of a city that a special rule singles out."""

FUELS = {
    "coal": "#B4BDCA",
    "oil": "#F2A654",
    "gas": "#8FD3F4",
    "garbage": "#DB9CE6",
    "uranium": "#DFF08C",
    "eco": "#A6EBCF",
    "fusion": "#F2F5FF",
    "mine": "#E3C878",
}
"""Each fuel's colour. A fuel is also the name of an icon, and its colour never appears without that icon."""


TILES = {
    "storage": "#EFCFAD",
    "machine": "#B4BDCA",
    "robot": "#8FD3F4",
    "personnel": "#A6EBCF",
    "control": "#DFF08C",
    "optimization": "#DB9CE6",
}
"""The colours of Factory Manager's six types of tile. A type is also the name of an icon."""
