"""Days, as people name them in any of our languages."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date, timedelta

from bot.languages import LANGUAGES
from engine.notation.numerals import NUMERALS, in_digits
from engine.notation.words import fold, is_keyword, keyword_pattern

_BEFORE_A_DAY = keyword_pattern("before a day", "until", "till", "to", "the", "on", "of")
_HOUR = re.compile(r"\d\s*[ap]m\b|\b(?:at|um)\s+\d+$")
"""An hour of the day without its minutes, which must not be taken for a day of the month."""
_FILLERS = re.compile(rf"{_BEFORE_A_DAY}|(?<=\d)(?:st|nd|rd|th|日|号|\.(?=\s+[a-z]))|,")
_CHINESE_NUMBER = re.compile(rf"{NUMERALS}(?=[日号]|月(?:\d|{NUMERALS}))")
"""A month's name by itself, such as 十月, stays a name."""
_MONTH_AND_DAY = re.compile(r"(?:(?P<year>\d{4})[-年])?(?P<month>\d{1,2})[-月](?P<day>\d{1,2})")
_DAY_AND_MONTH = re.compile(r"(?P<day>\d{1,2})\.(?P<month>\d{1,2})(?:\.(?P<year>\d{4})?)?")
SHORTEST_NAME = 3


def read_day(text: str, today: date) -> date | None:
    """The next day after today that a text names, by its weekday or its date. The text must say nothing else."""
    from babel.dates import get_day_names, get_month_names  # slow to import, and seldom needed

    text = _CHINESE_NUMBER.sub(lambda found: in_digits(found[0]) or found[0], fold(text))
    if _HOUR.search(text.strip()):
        return None
    words = _FILLERS.sub(" ", text.replace("星期天", "星期日")).strip(" .!").split()
    numbers = [int(word) for word in words if word.isdecimal()]
    names = [word for word in words if not word.isdecimal()]
    match numbers, names:
        case [], [word] if is_keyword("tomorrow", word):
            return today + timedelta(days=1)
        case [], [word] if found := _MONTH_AND_DAY.fullmatch(word) or _DAY_AND_MONTH.fullmatch(word):
            named = _next_date(today, int(found["month"]), int(found["day"]))
            return named if named and found["year"] in (None, str(named.year)) else None
        case [], [word]:
            weekdays = [get_day_names(width, locale=it) for it in LANGUAGES for width in ("wide", "abbreviated")]
            weekday = _named(word, weekdays)
            return None if weekday is None else today + timedelta(days=(weekday - today.weekday() - 1) % 7 + 1)
        case [day], [word] if month := _named(word, [get_month_names("wide", locale=it) for it in LANGUAGES]):
            return _next_date(today, month, day)
        case [day], [] if not text.strip().isdecimal():  # a number alone may as well count days
            return _next_date(today, today.month if day > today.day else today.month % 12 + 1, day)
    return None


def _named(word: str, calendars: Sequence[Mapping[int, str]]) -> int | None:
    """The number of the name that a word is: whole, shortened, or with another ending."""
    for calendar in calendars:
        for number, name in calendar.items():
            name = fold(name).rstrip(".")
            is_shortened = len(word) >= SHORTEST_NAME and name.startswith(word)
            is_inflected = len(name) > SHORTEST_NAME and name[:-1] in (word[:-1], word[:-2])
            if word == name or is_shortened or is_inflected:
                return number
    return None


def _next_date(today: date, month: int, day: int) -> date | None:
    for year in (today.year, today.year + 1):
        with suppress(ValueError, OverflowError):
            if date(year, month, day) > today:
                return date(year, month, day)
    return None
