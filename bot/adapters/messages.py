"""What the platforms' ordinary messages have in common: a command or a plain line, and a time of writing."""

import re
import unicodedata
from datetime import datetime
from typing import NamedTuple

from bot.chat import is_direct_channel, platform_of
from bot.durations import DAY

LEEWAY = 1
"""The seconds by which a platform's time may be off: Telegram's are rounded down."""
OLDEST = 2 * DAY
"""No platform keeps a message for the bot this long, so a time before that comes from a clock that is wrong."""

COMMAND_IN_TEXT = re.compile(r"(?<![\w/])/([a-z]+)\b")
"""A command that one of the bot's own sentences names."""

_COMMAND = re.compile(r"\s*/ ?([^\W\d]+)(?:@(\w+))?(.*)", re.DOTALL)


class Written(NamedTuple):
    command: str
    """Empty for a plain line."""
    text: str
    named_bot: str | None = None


def split_command(message: str) -> Written:
    message = unicodedata.normalize("NFKC", message)
    if found := _COMMAND.fullmatch(message):
        command, named_bot, text = found.groups()
        return Written(command, text.strip(), named_bot)
    return Written("", message.strip())


def can_be_linked(identifier: str, platform: str) -> bool:
    """Whether a platform can lead to this user or channel. It cannot to another's, nor to a private chat."""
    return platform_of(identifier) == platform and not is_direct_channel(identifier)


def age(written: datetime, now: float) -> float:
    """The seconds that have certainly passed since a platform says that something was written."""
    seconds = now - written.timestamp() - LEEWAY
    return seconds if 0 < seconds < OLDEST else 0
