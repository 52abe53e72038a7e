"""Finding time zones by a city, a country or an abbreviation, in any of the bot's languages."""

import tomllib
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo, available_timezones

from bot.languages import LANGUAGES
from engine.notation.words import split_words


def zones_called(name: str, year: int) -> list[str]:
    """The zones that a name could mean, the likeliest first. Of those that keep the same time, only one is given."""
    by_offsets: dict[tuple[timedelta | None, ...], str] = {}
    for zone in _zones_by_name().get(_key(name), []):
        in_winter_and_summer = tuple(ZoneInfo(zone).utcoffset(datetime(year, month, 15)) for month in (1, 7))
        by_offsets.setdefault(in_winter_and_summer, zone)
    return list(by_offsets.values())


def _key(name: str) -> str:
    return "".join(word for word in split_words(name) if word != "time")


@cache
def _zones_by_name() -> dict[str, list[str]]:
    """A name that one source knows is not looked up in the later ones."""
    found: dict[str, list[str]] = {}
    for source in (_own_names(), _database_names(), _translated_names()):
        named: dict[str, list[str]] = {}
        for name, zone in source:
            named.setdefault(_key(name), []).append(zone)
        found = named | found
    return found


def _own_names() -> Iterator[tuple[str, str]]:
    places = tomllib.loads(files("bot.commands.settings").joinpath("places.toml").read_text(encoding="utf-8"))
    for zone, names in places.items():
        for name in names:
            yield name, zone


def _database_names() -> Iterator[tuple[str, str]]:
    """`Etc/GMT+5` and its like are left out, since their signs are the wrong way round."""
    for zone in sorted(available_timezones(), reverse=True):
        if "/" in zone and not zone.startswith("Etc/"):
            yield zone, zone
            yield zone.rpartition("/")[2], zone


def _translated_names() -> Iterator[tuple[str, str]]:
    """The names of cities and countries, in each of the bot's languages."""
    from babel import Locale  # slow to import, and seldom needed

    known = available_timezones()
    countries = list(_zones_of_countries())
    for locale in map(Locale, LANGUAGES):
        for zone, names in locale.time_zones.items():
            if "city" in names and zone in known:
                yield names["city"], zone
        for country, zone in countries:
            if country in locale.territories:
                yield locale.territories[country], zone
    for name in ("US", "USA", "США", "SUA"):
        yield from ((name, zone) for country, zone in countries if country == "US")


def _zones_of_countries() -> Iterator[tuple[str, str]]:
    """Each country's code with each of its zones. The database lists the most populous of like zones first."""
    for row in files("tzdata.zoneinfo").joinpath("zone.tab").read_text(encoding="utf-8").splitlines():
        if not row.startswith("#"):
            country, _coordinates, zone, *_comment = row.split("\t")
            yield country, zone
