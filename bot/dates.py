"""Days, as people name them in any of our languages."""

import re
from contextlib import suppress
from datetime import date, timedelta

from bot.languages import LANGUAGES
from engine.notation.words import fold

_TOMORROW = ("tomorrow", "завтра", "mâine", "明天")
_NUMERIC = re.compile(r"(?:\d{4}[-年])?(\d{1,2})[-月](\d{1,2})")
"""Month, then day: 2027-01-10, or 1月10日."""
_DOTTED = re.compile(r"(\d{1,2})\.(\d{1,2})")
"""Day, then month."""


def read_day(text: str, today: date) -> date | None:
    """The next day after today that a text names, by its weekday or its date."""
    from babel.dates import get_day_names, get_month_names  # slow to import, and seldom needed

    text = fold(text)
    words = re.findall(r"[^\W\d]+", text)
    if found := _NUMERIC.search(text):
        return _next_date(today, int(found[1]), int(found[2]))
    if found := _DOTTED.search(text):
        return _next_date(today, int(found[2]), int(found[1]))
    if number := re.search(r"\d+", text):
        month = _named(words, [dict(get_month_names("wide", locale=language)) for language in LANGUAGES])
        return None if month is None else _next_date(today, month, int(number[0][:3]))
    if any(fold(word) in text for word in _TOMORROW):
        return today + timedelta(days=1)
    names = [dict(get_day_names(width, locale=language)) for language in LANGUAGES for width in ("wide", "abbreviated")]
    weekday = _named(words, names)
    return None if weekday is None else today + timedelta(days=(weekday - today.weekday() - 1) % 7 + 1)


def _named(words: list[str], calendars: list[dict[int, str]]) -> int | None:
    """The number of the name that one of these words starts like. Three letters tell them apart, in any case ending."""
    for calendar in calendars:
        for number, name in calendar.items():
            start = fold(name).rstrip(".")[:3]
            if any(word[:3] == start or (not start.isascii() and word.endswith(start)) for word in words):
                return number
    return None


def _next_date(today: date, month: int, day: int) -> date | None:
    for year in (today.year, today.year + 1):
        with suppress(ValueError):
            if date(year, month, day) > today:
                return date(year, month, day)
    return None
