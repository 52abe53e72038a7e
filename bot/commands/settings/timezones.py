"""Reading a person's time zone and quiet hours."""

import re
from functools import cache
from zoneinfo import available_timezones

from bot.commands.context import CommandError
from bot.games.panels import quote
from bot.text import Translator
from engine.notation.words import Lexicon

_HOURS = re.compile(r"(\d\d?)(?:[:.](\d\d))?\s*([ap]m)?\s*(?:[-–]|to|until|\s)\s*(\d\d?)(?:[:.](\d\d))?\s*([ap]m)?")


_OFFSET = re.compile(r"(?:utc|gmt)?\s*([-+−])\s*(\d\d?)(?::?(\d\d))?")


def read_quiet_hours(say: Translator, value: str) -> tuple[int, int] | None:
    if value in ("off", "none", "never"):
        return None
    found = _HOURS.fullmatch(value.removeprefix("from").strip())
    times = [found.groups()[:3], found.groups()[3:]] if found else []
    if not times or any(int(hour) > 24 or int(minute or 0) > 59 for hour, minute, _ in times):
        raise CommandError(say("Give two times of day, such as /settings quiet 22-8; or off."))
    start, end = (
        ((int(hour) % 12 + 12 * (half == "pm") if half else int(hour)) * 60 + int(minute or 0)) % 1440
        for hour, minute, half in times
    )
    return None if start == end else (start, end)


@cache
def _zones() -> Lexicon:
    places = sorted(name for name in available_timezones() if "/" in name and not name.startswith("Etc/"))
    return Lexicon({name: (name, name.rpartition("/")[2]) for name in places} | {"UTC": ("UTC", "GMT")})


def read_zone(say: Translator, value: str) -> str:
    if (offset := _OFFSET.fullmatch(value)) and int(offset[2]) <= 14 and int(offset[3] or 0) < 60:
        return f"UTC{'+' if offset[1] == '+' else '-'}{int(offset[2]):02}:{offset[3] or '00'}"
    if zone := _zones().find(value):
        return zone
    raise CommandError(
        say("I don't know the time zone “{text}”. Try Europe/Berlin, New York or UTC+3.", text=quote(value))
    )
