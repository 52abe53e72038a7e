"""Power Grid's maps, and the cheapest routes within the regions in play."""

from collections.abc import Collection, Mapping
from functools import cache, cached_property
from importlib.resources import files
from itertools import combinations
from typing import Literal, Self, TypeAlias

from pydantic import Field, NonNegativeInt, model_validator

from engine.data_files import Data
from engine.notation.vocabulary import local_name, other_names
from engine.notation.words import Lexicon
from engine.powergrid.components import NEWEST_REVISION
from engine.powergrid.edition import CLASSIC, Edition, read_toml, reprint_of
from engine.types import Json

_MAP_FILES = files("engine.powergrid") / "data" / "maps"
MAPS = tuple(sorted(file.name.removesuffix(".toml") for file in _MAP_FILES.iterdir()))

Routes: TypeAlias = Mapping[str, Mapping[str, int]]
"""The cost of the cheapest route from each city in play to each other one."""
NO_ROUTE = 10_000
"""The cost between cities that no route joins."""


class Place(Data):
    id: str
    name: str
    aliases: tuple[str, ...] = ()

    @property
    def names(self) -> tuple[str, ...]:
        return (self.id, self.name, *self.aliases, *other_names(self.name))


class City(Place):
    region: str


class Connection(Data):
    a: str
    b: str
    cost: NonNegativeInt


class Reprint(Data):
    """How an edition changes a map."""

    cities: dict[str, Json] = Field(default_factory=dict)
    """The city that takes the place of each of these, with the same connections."""
    connections: tuple[Json, ...] = ()
    """The connections that are new, or have a new cost."""
    cut: tuple[frozenset[str], ...] = ()


Doubt: TypeAlias = Literal["a connection", "start market", "slot prices", "oil refill for three", "the reprint"]


class Board(Place):
    grade: Literal["A", "B", "C"] = "A"
    """How well the map's figures are confirmed: see docs/maps.md."""
    doubts: tuple[Doubt, ...] = ()
    any_regions: bool = False
    """Whether the regions in play may lie apart."""
    regions: tuple[Place, ...]
    cities: tuple[City, ...]
    connections: tuple[Connection, ...]

    @model_validator(mode="after")
    def _check_references(self) -> Self:
        unknown = {city.region for city in self.cities} - self.region_names.keys()
        unknown |= {end for link in self.connections for end in (link.a, link.b)} - self.city_names.keys()
        if unknown:
            raise ValueError(f"unknown places: {sorted(unknown)}")
        return self

    @cached_property
    def city_names(self) -> dict[str, str]:
        return {city.id: city.name for city in self.cities}

    @cached_property
    def region_names(self) -> dict[str, str]:
        return {region.id: region.name for region in self.regions}

    @cached_property
    def city_lexicon(self) -> Lexicon:
        return Lexicon({city.id: city.names for city in self.cities})

    @cached_property
    def region_lexicon(self) -> Lexicon:
        return Lexicon({region.id: region.names for region in self.regions})

    def cities_in(self, regions: Collection[str]) -> tuple[str, ...]:
        return tuple(city.id for city in self.cities if city.region in regions)

    def connections_in(self, regions: Collection[str]) -> list[Connection]:
        cities = set(self.cities_in(regions))
        return [link for link in self.connections if link.a in cities and link.b in cities]

    @cached_property
    def islands(self) -> list[set[str]]:
        """The groups of cities that no connection joins to each other. Most maps are one such group."""
        return self._connected_parts(self.region_names)

    def is_playable(self, regions: Collection[str]) -> bool:
        """Whether these regions' cities hang together on each island."""
        cities = self.cities_in(regions)
        islands_in_play = [island for island in self.islands if not island.isdisjoint(cities)]
        return self.any_regions or len(self._connected_parts(regions)) == len(islands_in_play)

    def _connected_parts(self, regions: Collection[str]) -> list[set[str]]:
        parts = [{city} for city in self.cities_in(regions)]
        for link in self.connections_in(regions):
            joined = [part for part in parts if link.a in part or link.b in part]
            parts = [part for part in parts if part not in joined] + [set().union(*joined)]
        return parts


@cache
def board(map_id: str, language: str = "en", revision: int = NEWEST_REVISION, edition: Edition = CLASSIC) -> Board:
    """A map with its places named in this language. A game's own map is `position.rules.board`, in English."""
    fields = {key: value for key, value in read_toml(f"maps/{map_id}", revision).items() if key in Board.model_fields}
    changes = reprint_of(edition, map_id, revision)
    fields |= _reprinted(fields, Reprint.model_validate(changes.get("reprint", {})))
    fields["doubts"] = [*fields.get("doubts", ()), *changes.get("doubts", ())]
    for place in (fields, *fields["regions"], *fields["cities"]):
        place["name"] = local_name(language, place["name"])
    return Board.model_validate(fields)


def _reprinted(fields: Json, reprint: Reprint) -> Json:
    """A map's cities and connections, as reprinted."""
    new_ids = {old: city["id"] for old, city in reprint.cities.items()}
    links = {}
    for link in (*fields["connections"], *reprint.connections):
        a, b = (new_ids.get(link[end], link[end]) for end in "ab")
        links[frozenset((a, b))] = {"a": a, "b": b, "cost": link["cost"]}
    return {
        "cities": [reprint.cities.get(city["id"], city) for city in fields["cities"]],
        "connections": [link for ends, link in links.items() if ends not in reprint.cut],
    }


@cache
def map_lexicon(revision: int = NEWEST_REVISION) -> Lexicon:
    return Lexicon({map_id: board(map_id, revision=revision).names for map_id in MAPS})


@cache
def region_sets(map_id: str, size: int, edition: Edition = CLASSIC) -> tuple[tuple[str, ...], ...]:
    """Every playable choice of so many regions, for a new game."""
    whole = board(map_id, edition=edition)
    return tuple(regions for regions in combinations(whole.region_names, size) if whole.is_playable(regions))


def cheapest_routes(whole: Board, regions: tuple[str, ...]) -> Routes:
    """The cheapest route between any two cities in play, crossing no city outside them (Floyd-Warshall)."""
    cities = whole.cities_in(regions)
    routes = {city: dict.fromkeys(cities, NO_ROUTE) | {city: 0} for city in cities}
    for link in whole.connections_in(regions):
        routes[link.a][link.b] = routes[link.b][link.a] = link.cost
    for via in cities:
        for from_start in routes.values():
            to_via = from_start[via]
            for end, onward in routes[via].items():
                if to_via + onward < from_start[end]:
                    from_start[end] = to_via + onward
    return routes
