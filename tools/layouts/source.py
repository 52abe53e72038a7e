"""What a layout is made from: the engine's map, and the tool's own file of coordinates and adjustments."""

import tomllib
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, TypeAlias

import numpy as np
from pydantic import BaseModel, ConfigDict

from tools.layouts.geometry import Indices, Points
from tools.layouts.sizes import BADGE_HEIGHT, PLATE_HEIGHT, badge_width, plate_width

BOARDS = Path(__file__).parents[2] / "engine" / "powergrid" / "data" / "maps"
SETTINGS = Path(__file__).with_name("maps")

Degrees: TypeAlias = tuple[float, float]
"""Latitude and longitude."""


class Settings(BaseModel):
    """One file of maps/. Only the coordinates and the seed are needed; the rest adjusts the result."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    seed: int
    coordinates: dict[str, Degrees]
    shape: Literal["square", "tall", "wide"] = "square"
    """Which of the board's arrangements the map is to fill."""
    turn: float = 0
    """Degrees by which the map is turned clockwise."""
    room: float = 15000
    """The square pixels of land that a city asks for. More gives a fatter country, and less a truer one."""
    slide: float = 130
    """How far a city may slide over the land to find room, in pixels, before the land stretches instead."""
    blur: float = 110
    """The radius over which stretching is spread, in pixels. More keeps the coast truer, but makes less room."""
    strait: float = 16
    """The least width of the sea between two pieces of land that have cities, in pixels."""
    keep: list[Degrees] = []
    """The corners of the part of the outline that is shown. The tool rounds them."""
    abroad: list[str] = []
    """Cities beyond the border. Each gets a patch of land of its own."""
    moved: dict[str, Degrees] = {}
    """Cities that are laid out as if they stood this far north and east of their coordinates."""
    moved_islands: dict[str, Degrees] = {}
    """Islands, each named by one of its cities, that are moved this far north and east."""
    enlarged_islands: dict[str, float] = {}
    """Islands, each named by one of its cities, that are made this many times as wide and high."""
    plate_widths: dict[str, int] = {}
    """Plates that are wider than their English names need, for the sake of a translation."""
    pinned: dict[str, tuple[int, int]] = {}
    """Plates that stand exactly at this x and y of the layout. The others are placed around them."""


@dataclass(frozen=True)
class Link:
    a: str
    b: str
    cost: int


@dataclass(frozen=True)
class Network:
    """A map's cities and connections. Arrays list the cities in the order of `names`."""

    regions: tuple[str, ...]
    names: dict[str, str]
    region_of: dict[str, str]
    links: tuple[Link, ...]
    plate_widths: dict[str, int] = field(default_factory=dict)
    """The widths that do not follow from the names."""

    @cached_property
    def cities(self) -> list[str]:
        return list(self.names)

    @cached_property
    def ends(self) -> Indices:
        """The two cities of each connection."""
        return np.array([(self.cities.index(link.a), self.cities.index(link.b)) for link in self.links])

    @cached_property
    def plate_sizes(self) -> Points:
        widths = [self.plate_widths.get(city, plate_width(name)) for city, name in self.names.items()]
        return np.array([complex(width, PLATE_HEIGHT) for width in widths])

    @cached_property
    def badge_sizes(self) -> Points:
        return np.array([complex(badge_width(link.cost), BADGE_HEIGHT) for link in self.links])

    def neighbours(self, city: int) -> Indices:
        a, b = self.ends.T
        return np.concatenate([b[a == city], a[b == city]])


def read_toml(file: Path) -> dict[str, Any]:
    return tomllib.loads(file.read_text(encoding="utf-8"))


def map_ids() -> list[str]:
    """The maps that this tool lays out."""
    return sorted(file.stem for file in SETTINGS.glob("*.toml"))


def read_settings(map_id: str) -> Settings:
    return Settings.model_validate(read_toml(SETTINGS / f"{map_id}.toml"))


def read_network(map_id: str) -> Network:
    return network_of(read_toml(BOARDS / f"{map_id}.toml"))


def network_of(board: dict[str, Any]) -> Network:
    return Network(
        regions=tuple(region["id"] for region in board["regions"]),
        names={city["id"]: city["name"] for city in board["cities"]},
        region_of={city["id"]: city["region"] for city in board["cities"]},
        links=tuple(Link(link["a"], link["b"], link["cost"]) for link in board["connections"]),
    )
