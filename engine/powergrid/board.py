"""Power Grid's maps, and the cheapest routes within the regions in play."""

from collections.abc import Collection, Mapping
from functools import cache, cached_property
from importlib.resources import files
from itertools import combinations
from typing import Self, TypeAlias

from pydantic import NonNegativeInt, model_validator

from engine.data_files import Data
from engine.notation.vocabulary import local_name, other_names
from engine.notation.words import Lexicon
from engine.powergrid.components import NEWEST_REVISION
from engine.powergrid.edition import read_toml

_MAP_FILES = files("engine.powergrid") / "data" / "maps"
MAPS = tuple(sorted(file.name.removesuffix(".toml") for file in _MAP_FILES.iterdir()))

Routes: TypeAlias = Mapping[str, Mapping[str, int]]
"""The cost of the cheapest route from each city in play to each other one."""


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


class Board(Place):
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

    def is_connected(self, regions: Collection[str]) -> bool:
        cities = self.cities_in(regions)
        links = self.connections_in(regions)
        reached = {cities[0]}
        while border := [link for link in links if (link.a in reached) != (link.b in reached)]:
            reached.update(end for link in border for end in (link.a, link.b))
        return len(reached) == len(cities)


@cache
def board(map_id: str, language: str = "en", revision: int = NEWEST_REVISION) -> Board:
    """A map with its places named in this language. A game's own map is `position.rules.board`, in English."""
    fields = read_toml(f"maps/{map_id}", revision)
    for place in (fields, *fields["regions"], *fields["cities"]):
        place["name"] = local_name(language, place["name"])
    return Board.model_validate(fields)


@cache
def map_lexicon(revision: int = NEWEST_REVISION) -> Lexicon:
    return Lexicon({map_id: board(map_id, revision=revision).names for map_id in MAPS})


@cache
def region_sets(map_id: str, size: int, revision: int = NEWEST_REVISION) -> tuple[tuple[str, ...], ...]:
    """Every connected choice of so many regions."""
    whole = board(map_id, revision=revision)
    return tuple(regions for regions in combinations(whole.region_names, size) if whole.is_connected(regions))


@cache
def cheapest_routes(map_id: str, regions: tuple[str, ...], revision: int) -> Routes:
    """The cheapest route between any two cities in play, crossing no city outside them (Floyd-Warshall)."""
    whole = board(map_id, revision=revision)
    cities = whole.cities_in(regions)
    links = whole.connections_in(regions)
    beyond_any_route = sum(link.cost for link in links) + 1
    routes = {city: dict.fromkeys(cities, beyond_any_route) | {city: 0} for city in cities}
    for link in links:
        routes[link.a][link.b] = routes[link.b][link.a] = link.cost
    for via in cities:
        for from_start in routes.values():
            for end, onward in routes[via].items():
                from_start[end] = min(from_start[end], from_start[via] + onward)
    return routes
