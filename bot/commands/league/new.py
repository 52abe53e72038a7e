"""`/league new`: reading a season's settings, and opening it."""

import re

from bot.chat import Reply
from bot.commands.context import CommandError, Context, receipt
from bot.commands.new import read_options
from bot.documents.places import Place
from bot.documents.season import SeasonSettings
from bot.durations import DAY, read_duration
from bot.games import DEFAULT, named_game
from bot.games.panels import quote
from bot.games.presenter import AnyPresenter
from bot.seasons import organising
from bot.tables import clocks, refusals
from bot.text import N_
from engine.notation.numerals import NUMERALS
from engine.notation.words import fold, keyword_pattern, read_number, split_words
from engine.types import Json

USUAL_ROUNDS = 3
MOST_ROUNDS = 12
USUAL_SIZE = 4
SMALL_SIZES = (2, 3)
"""With tables of these sizes, any number of entrants can be seated."""
USUAL_CLOCK = 2 * DAY

EXAMPLE = N_("/league new rounds 4, clock 1d, tables of 5, recharged, maps usa, korea")

_COUNT = rf"\b(?:\d+|one|two|three|four|five|six|seven|eight|nine|ten)\b|\d+|{NUMERALS}"
_TIME = rf"(?:\d+|{NUMERALS})\s*[^\W\d]+|{keyword_pattern('off', 'off', 'no')}"
_ROUNDS = keyword_pattern("rounds", "round", "rounds")
_CLOCK = keyword_pattern("clock", "turn clock", "clock")
_SIZE = keyword_pattern("tables of", "table of", "tables of", "size", "players")
_PLAYERS = keyword_pattern("players", "players")
_SETTING = re.compile(
    rf"""
      (?P<rounds_first>{_COUNT}) \s* (?:{_ROUNDS}) | (?:{_ROUNDS}) [\s=:]* (?P<rounds>{_COUNT})
    | (?P<size_first>{_COUNT}) \s* {_PLAYERS}     | (?:{_SIZE}) [\s=:]* (?P<size>{_COUNT})
    | (?P<clock_first>{_TIME}) \s* (?:{_CLOCK})   | (?:{_CLOCK}) [\s=:]* (?P<clock>{_TIME})
    """,
    re.VERBOSE,
)
"""A setting with its value before or after its name, in folded text."""
_NO_HINTS = keyword_pattern("no hints", "no hints", "without hints")
_HINTS = re.compile(f"({_NO_HINTS})|{keyword_pattern('hints', 'hints')}")
_BEFORE_MAPS = re.compile(keyword_pattern("maps", "map", "maps") + r"[\s=:]*(?=\w)|、")


async def new(context: Context, text: str) -> Reply:
    """During the sign-up, this changes the settings."""
    say, request = context.say, context.request
    if request.direct:
        raise CommandError(say("Open a season in the group or channel of its club."))
    settings = await _read_settings(context, fold(text))
    chat = await context.club_chat()
    latest = await organising.latest_in(context.change, chat)
    if latest and not latest.is_over and await context.may_organise(latest):
        organising.change_settings(context.change, latest, settings)
        return receipt(say("The options are changed."))
    home = Place(channel=chat.id, server=request.server)
    has_threads = request.has_threads or chat is not context.chat
    await organising.open_season(context.change, home, has_threads, context.user.id, settings, context.random)
    return receipt(say("The season is open. Sign up too, if you want to play."))


async def _read_settings(context: Context, text: str) -> SeasonSettings:
    say = context.say
    typed = {str(it.lastgroup).removesuffix("_first"): it[str(it.lastgroup)] for it in _SETTING.finditer(text)}
    rounds, size, clock = typed.get("rounds"), typed.get("size"), typed.get("clock")
    text = _SETTING.sub(" ", text)
    hints = _HINTS.search(text)
    named, text = named_game(_BEFORE_MAPS.sub(" ", _HINTS.sub(" ", text)).strip(" ,"))
    presenter = named or DEFAULT
    options = await _read_options_by_round(context, presenter, text)
    seconds = read_duration(split_words(clock.replace("no", "off"))) if clock else USUAL_CLOCK
    if seconds is None:
        raise refusals.TimeOutOfRange(clocks.LONGEST_TIME)
    clocks.check_time(seconds)
    settings = SeasonSettings(
        game=presenter.game.id,
        options=options,
        rounds=_count(rounds) if rounds else max(USUAL_ROUNDS, len(options)),
        table_size=_count(size) if size else USUAL_SIZE,
        turn_clock=seconds,
        has_hints=hints is not None and not hints[1],
    )
    if not 1 <= settings.rounds <= MOST_ROUNDS:
        raise CommandError(say("A season has 1 to {most} rounds.", most=MOST_ROUNDS))
    if settings.table_size not in (counts := presenter.game.player_counts({})):
        raise CommandError(say("A table of this game seats {counts}.", counts=say.one_of(counts)))
    if any(not {*SMALL_SIZES, settings.table_size} <= set(presenter.game.player_counts(it)) for it in options):
        message = N_("A season's tables differ in size, so its options must suit any number of players.")
        raise CommandError(say(message))
    return settings


def _count(typed: str) -> int:
    """The number that was typed, or 0 if it is unclear."""
    words = split_words(typed)
    return (read_number(words[0]) or 0) if len(words) == 1 else 0


async def _read_options_by_round(context: Context, presenter: AnyPresenter, text: str) -> list[Json]:
    """Each map is for one round, and the other options hold in all."""
    maps, common = presenter.pick_out_maps(text)
    try:
        return [await read_options(context, presenter, f"{common}, {name}", {}) for name in maps or [""]]
    except CommandError:  # its advice would be about a lobby
        message = N_("I can't read “{text}” as options of this game. A season is opened like this:")
        raise CommandError(context.say(message, text=quote(common.strip(" ,"))), context.say(EXAMPLE)) from None
