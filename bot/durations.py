"""Spans of time, as typed and as said."""

from bot.text import Countdown, Line, Translator
from engine.notation.words import read_number

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

_UNITS = {"minutes": MINUTE, "mins": MINUTE, "hours": HOUR, "hrs": HOUR, "days": DAY, "weeks": 7 * DAY}


def read_duration(words: list[str]) -> int | None:
    """The seconds in `12h`, `2 days` or `1d 12h`. 0 for `off`, and `None` for anything else."""
    words = [word for word in words if word not in ("for", "after", "and")]
    if words in (["off"], ["never"], ["none"], ["0"]):
        return 0
    if not words or len(words) % 2:
        return None
    total = 0
    for amount, unit in zip(words[::2], words[1::2], strict=True):
        count = 1 if amount in ("a", "an") else read_number(amount)
        seconds = next((size for name, size in _UNITS.items() if name.startswith(unit)), None)
        if count is None or seconds is None:
            return None
        total += count * seconds
    return total


def duration(say: Translator, seconds: float) -> Line:
    """A span of time in words: in days from two days on, in hours from two hours on, and otherwise in minutes."""
    if seconds >= 2 * DAY:
        return say.plural("{n} day", "{n} days", round(seconds / DAY))
    if seconds >= 2 * HOUR or seconds == HOUR:
        return say.plural("{n} hour", "{n} hours", round(seconds / HOUR))
    return say.plural("{n} minute", "{n} minutes", max(0, round(seconds / MINUTE)))


def countdown(say: Translator, at: float, now: float) -> Countdown:
    """A time to come, such as "in 2 hours"."""
    return Countdown(int(at), str(say("in {time}", time=duration(say, max(0, at - now)))))


def duration_or_off(say: Translator, seconds: float) -> Line:
    """The setting of a clock, or of reminders."""
    return duration(say, seconds) if seconds else say("off")
