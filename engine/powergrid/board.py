"""Maps, and the cheapest routes within the regions in play."""

from collections.abc import Collection
from functools import cache, cached_property
from itertools import combinations
from typing import Self

from pydantic import NonNegativeInt, model_validator

from engine.data import Data
from engine.notation.vocabulary import local_name, other_names
from engine.notation.words import Lexicon
from engine.powergrid.components import DATA, load

MAPS = tuple(sorted(file.name.removesuffix(".toml") for file in (DATA / "maps").iterdir()))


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

    def cities_in(self, regions: Collection[str]) -> tuple[str, ...]:
        return tuple(city.id for city in self.cities if city.region in regions)

    def connections_in(self, regions: Collection[str]) -> list[Connection]:
        cities = set(self.cities_in(regions))
        return [link for link in self.connections if link.a in cities and link.b in cities]

    def is_connected(self, regions: Collection[str]) -> bool:
        cities, links = self.cities_in(regions), self.connections_in(regions)
        reached = {cities[0]}
        while border := [link for link in links if (link.a in reached) != (link.b in reached)]:
            reached.update(end for link in border for end in (link.a, link.b))
        return len(reached) == len(cities)


@cache
def board(map_id: str, language: str = "en") -> Board:
    """With its places named in this language. The rules, and records, use the default."""
    fields = load(f"maps/{map_id}")
    for place in (fields, *fields["regions"], *fields["cities"]):
        place["name"] = local_name(language, place["name"])
    return Board.model_validate(fields)


@cache
def map_lexicon() -> Lexicon:
    return Lexicon({map_id: board(map_id).names for map_id in MAPS})


@cache
def region_sets(map_id: str, size: int) -> tuple[tuple[str, ...], ...]:
    """Every connected choice of so many regions."""
    return tuple(filter(board(map_id).is_connected, combinations(board(map_id).region_names, size)))


@cache
def routes(map_id: str, regions: tuple[str, ...]) -> dict[str, dict[str, int]]:
    """The cheapest route between any two cities in play, crossing no city outside them (Floyd-Warshall)."""
    cities = board(map_id).cities_in(regions)
    links = board(map_id).connections_in(regions)
    beyond_any_route = sum(link.cost for link in links) + 1
    cost = {a: {b: 0 if a == b else beyond_any_route for b in cities} for a in cities}
    for link in links:
        cost[link.a][link.b] = cost[link.b][link.a] = link.cost
    for via in cities:
        for row in cost.values():
            for b, private_link in cost[via].items():
                row[b] = min(row[b], row[via] + private_link)
    return cost
