"""The names of seats: each can be seen, typed, and told from the others."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from itertools import count, dropwhile
from zlib import crc32

from bot.documents.player import Player
from bot.text import shorten
from engine.notation.words import fold, split_words
from engine.types import Seat

LONGEST_NAME = 24
NAMELESS = "Player"

_JOINERS = "\u200c\u200d"
"""Invisible characters that some scripts and emoji need."""
_BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159]")
"""Characters that Unicode counts as letters or symbols, but that show nothing."""
_LOOK_ALIKES = str.maketrans("авекмнорстухіѕјαβεζηικμνορτυχ", "abekmhopctyxisjabezhikmnoptyx")
"""Cyrillic and Greek letters that pass for Latin ones, as capitals at least."""
_PLACE = re.compile(r"#\d+")
_MENTION = re.compile(r"<@!?(\d+)>")


def seat_name(wanted: str, taken: Iterable[str] = ()) -> str:
    """The name on one line, without what cannot be seen, shortened to fit, and unlike those taken."""
    name = shorten(_visible(wanted), LONGEST_NAME) or NAMELESS
    if _PLACE.fullmatch(name):  # that is how a seat is named by its place
        name = name.removeprefix("#")
    others = {_as_read(other) for other in taken}
    candidates = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(candidate for candidate in candidates if _as_read(candidate) not in others)


def _visible(name: str) -> str:
    spaced = " ".join(_BLANKS.sub(" ", name).split())
    printable = (it for it in spaced if unicodedata.category(it) not in ("Cc", "Cf", "Cs", "Co") or it in _JOINERS)
    from_first_shown = "".join(dropwhile(_shows_nothing_alone, printable))
    return " ".join(from_first_shown.split()).rstrip(f" {_JOINERS}")


def _shows_nothing_alone(character: str) -> bool:
    return character == " " or character in _JOINERS or unicodedata.category(character).startswith("M")


def _as_read(name: str) -> str:
    """What is left of a name without its case, accents and spaces, and without punctuation unless that is all."""
    plain = "".join(fold(name).translate(_LOOK_ALIKES).split())
    return "".join(it for it in plain if not unicodedata.category(it).startswith("P")) or plain


def tag(player: Player) -> str:
    """What a button calls a player in a lobby, where seats move up when somebody leaves."""
    return f"id-{crc32((player.user or player.name).encode()):08x}"


def seat_called(players: Sequence[Player], texts: Sequence[str]) -> tuple[Seat, str] | None:
    """The one seat that any of these texts names, and that text. The closer a text fits, the sooner it counts."""
    ways: list[Callable[[Seat, Player, str], bool]] = [
        lambda seat, player, text: fold(text) in (f"#{seat + 1}", tag(player)),
        lambda seat, player, text: _is_mention_of(player, text),
        lambda seat, player, text: shorten(text, LONGEST_NAME).casefold() == player.name.casefold(),
        lambda seat, player, text: not _PLACE.match(text) and _as_read(text) == _as_read(player.name),
        lambda seat, player, text: not _PLACE.match(text) and _has_the_words_of(player, text),
        lambda seat, player, text: not _PLACE.match(text) and _starts_the_name_of(player, text),
    ]
    for fits in ways:
        for text in filter(None, texts):
            seats = [seat for seat, player in enumerate(players) if fits(seat, player, text)]
            if len(seats) == 1:
                return seats[0], text
    return None


def _account(player: Player) -> str | None:
    """A player's id on their platform."""
    return player.user.partition(":")[2] if player.user else None


def _is_mention_of(player: Player, text: str) -> bool:
    mention = _MENTION.fullmatch(text)
    return mention is not None and mention[1] == _account(player)


def _has_the_words_of(player: Player, text: str) -> bool:
    """Whether a text is a player's name without its emoji, or their id."""
    words = split_words(text)
    return bool(words) and (words == split_words(player.name) or "".join(words) == _account(player))


def _starts_the_name_of(player: Player, text: str) -> bool:
    words = split_words(text)
    return bool(words) and words == split_words(player.name)[: len(words)]
