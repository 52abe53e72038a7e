"""Reading a person's time zone and quiet hours."""

import re
from functools import cache
from zoneinfo import available_timezones

from bot.commands.context import CommandError
from bot.games.panels import quote
from bot.text import Translator
from engine.notation.words import Lexicon

_TIME = r"(\d\d?)(?:[:.](\d\d))?\s*([ap]m)?"
_TWO_TIMES = re.compile(rf"{_TIME}\s*(?:[-–]|to|until|\s)\s*{_TIME}")
_OFFSET = re.compile(r"(?:utc|gmt)?\s*([-+−])\s*(\d\d?)(?::?(\d\d))?")


def read_quiet_hours(say: Translator, value: str) -> tuple[int, int] | None:
    """The start and end of the quiet hours, in minutes after midnight; or `None` for none."""
    if value in ("off", "none", "never"):
        return None
    if found := _TWO_TIMES.fullmatch(value.removeprefix("from").strip()):
        start = _minutes_after_midnight(*found.group(1, 2, 3))
        end = _minutes_after_midnight(*found.group(4, 5, 6))
        if start is not None and end is not None:
            return None if start == end else (start, end)
    raise CommandError(say("Give two times of day, such as /settings quiet 22-8; or off."))


def _minutes_after_midnight(typed_hour: str, typed_minute: str | None, am_or_pm: str | None) -> int | None:
    hour, minute = int(typed_hour), int(typed_minute or 0)
    if hour > 24 or minute > 59:
        return None
    if am_or_pm:
        hour %= 12
    if am_or_pm == "pm":
        hour += 12
    return (hour % 24) * 60 + minute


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
