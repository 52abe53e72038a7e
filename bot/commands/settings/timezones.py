"""Reading a person's time zone and quiet hours."""

import re
from datetime import UTC, datetime

from bot.commands.context import CommandError, Context
from bot.commands.settings.menus import button
from bot.commands.settings.places import zones_called
from bot.games.panels import in_rows, quote
from bot.outbox.buttons import keyboard
from bot.text import Translator, line
from engine.notation.words import keyword_words, split_words, with_plain_signs, word_set

MOST_HOURS_FROM_UTC = 14
NOON = 12 * 60

_TIME = re.compile(r"(?<!\d)(\d\d?)(?:[:.h]?(\d\d))?(?!\d)\s*(?:([ap])\.?m\b)?")
_AROUND_TIMES = word_set("from between and to until till h with max") | keyword_words("around hours")
"""Other languages' words for "from" and "until" may arrive as "with" and "max"."""
_OFFSET = re.compile(
    r"(?P<base>[^\W\d]*)(?P<sign>[-+]?)(?P<hours>\d\d?)(?:[:.,]?(?P<minutes>\d\d)|[.,](?P<tenths>\d))?h?"
)
_HOURS_OF_BASE = {"": 0, "utc": 0, "gmt": 0, "msk": 3, "мск": 3}
_QUARTERS = {"25": 15, "50": 30, "75": 45}
"""The minutes in the decimals of `+5.75`. Any other two digits are minutes already, as in `+5.30`."""


def read_quiet_hours(say: Translator, value: str) -> tuple[int, int] | None:
    """The start and end of the quiet hours, in minutes after midnight; or `None` for none."""
    if split_words(value) in (["off"], ["no"], ["none"], ["nothing"], ["never"]):
        return None
    times = [_minutes_after_midnight(*time.groups()) for time in _TIME.finditer(value)]
    match times:
        case [int(start), int(end)] if _AROUND_TIMES.issuperset(split_words(_TIME.sub(" ", value))):
            if _names_only_the_ends_half_of_day(value) and start < NOON + 60:  # "11-7am" starts at night
                start = min(start % NOON, start % NOON + NOON, key=lambda start: (end - start - 1) % (2 * NOON))
            return None if start == end else (start, end)
    raise CommandError(say("Give two times of day, such as /settings quiet 22-8; or off."))


def _names_only_the_ends_half_of_day(value: str) -> bool:
    (_, _, of_start), (_, _, of_end) = _TIME.findall(value)
    return bool(of_end and not of_start)


def _minutes_after_midnight(typed_hour: str, typed_minute: str | None, half_of_day: str | None) -> int | None:
    hour, minute = int(typed_hour), int(typed_minute or 0)
    if hour > 24 or minute > 59:
        return None
    if half_of_day:
        hour %= 12
    if half_of_day == "p":
        hour += 12
    return (hour % 24) * 60 + minute


def read_zone(context: Context, value: str) -> str:
    say = context.say
    if (minutes := _minutes_from_utc(value)) is not None:
        return f"UTC{'-' if minutes < 0 else '+'}{abs(minutes) // 60:02}:{abs(minutes) % 60:02}"
    zones = zones_called(value, datetime.fromtimestamp(context.change.now, UTC).year)
    if not zones:
        raise CommandError(
            say("I don't know the time zone “{text}”. Try Europe/Berlin, New York or UTC+3.", text=quote(value))
        )
    if len(zones) > 1:
        question = say("“{text}” can mean several time zones. Which is yours?", text=quote(value))
        buttons = [button(line(zone), f"timezone {zone}") for zone in zones]
        raise CommandError(question, buttons=keyboard(in_rows(buttons, 3)))
    return zones[0]


def _minutes_from_utc(value: str) -> int | None:
    """The offset in `-5`, `UTC+5:30`, `+5.5` or `MSK+2`. Only 0 needs no sign."""
    offset = _OFFSET.fullmatch("".join(with_plain_signs(value).split()))
    if offset is None or offset["base"] not in _HOURS_OF_BASE:
        return None
    minutes = int(offset["minutes"] or 0) + 6 * int(offset["tenths"] or 0)
    if "." in value or "," in value:
        minutes = _QUARTERS.get(offset["minutes"], minutes)
    distance = 60 * int(offset["hours"]) + minutes
    if minutes > 59 or (distance and not offset["sign"]):
        return None
    total = 60 * _HOURS_OF_BASE[offset["base"]] + (-distance if offset["sign"] == "-" else distance)
    return total if abs(total) // 60 <= MOST_HOURS_FROM_UTC else None
