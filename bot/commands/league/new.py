"""`/league new`: reading a season's settings, and opening it."""

import re

from bot.chat import Reply
from bot.commands.context import CommandError, Context, receipt
from bot.commands.league import access
from bot.commands.new import read_options
from bot.documents.places import Place
from bot.documents.season import SeasonSettings
from bot.durations import DAY, read_duration
from bot.games import DEFAULT, named_game
from bot.games.presenter import AnyPresenter
from bot.seasons import organising
from bot.tables import clocks, refusals
from bot.text import N_
from engine.notation.words import fold, split_words
from engine.types import Json

USUAL_ROUNDS, MOST_ROUNDS = 3, 12
USUAL_SIZE = 4
USUAL_CLOCK = 2 * DAY

_ROUNDS = r"(?:rounds?|раунд\w*|тур\w*|rund[ae]|etap[ae]|轮)"
_NUMBER_OF_ROUNDS = re.compile(rf"{_ROUNDS}[\s=:]*(\d+)(?!\s*{_ROUNDS})|(\d+)\s*{_ROUNDS}")
_SIZE = re.compile(r"(?:tables? of|size|столы по|mese de|每桌)[\s=:]*(\d+)")
_CLOCK = re.compile(r"(?:(?:turn )?clock|таимер|ceas|计时)[\s=:]*(off|\d+\s*[^\W\d]+|[^\s,]*)")
_HINTS = re.compile(r"(?:\b(no|without|без|fara)[\s-]+)?(?:hints|подсказ\w+|indicii|提示)")
_MAPS = re.compile(r"(?:\bmaps?\b|карт[аы]\b|harti\b|地图)[\s=:]*(?=\w)")


async def new(context: Context, text: str) -> Reply:
    """During the sign-up, this changes the settings."""
    say, request = context.say, context.request
    if request.direct:
        raise CommandError(say("Open a season in the group or channel of its club."))
    settings = await _read_settings(context, fold(text))
    chat = await access.club_chat(context)
    latest = await organising.latest_in(context.change, chat)
    if latest and not latest.is_over and await access.is_organiser(context, latest):
        organising.change_settings(context.change, latest, settings)
        return receipt(say("The options are changed."))
    home = Place(channel=chat.id, server=request.server)
    has_threads = request.has_threads or chat is not context.chat
    await organising.open_season(context.change, home, has_threads, context.user.id, settings, context.random)
    return receipt(say("The season is open. Sign up too, if you want to play."))


async def _read_settings(context: Context, text: str) -> SeasonSettings:
    say = context.say
    clock, text = _take(_CLOCK, text)
    size, text = _take(_SIZE, text)
    rounds, text = _take(_NUMBER_OF_ROUNDS, text)
    hints, text = _take(_HINTS, text)
    text, *maps = _MAPS.split(text, maxsplit=1)
    named, common = named_game(text.strip(" ,"))
    presenter = named or DEFAULT
    options = await _read_options_by_round(context, presenter, common, "".join(maps))
    seconds = read_duration(split_words(clock[1])) if clock else USUAL_CLOCK
    if seconds is None:
        raise refusals.TimeOutOfRange(clocks.LONGEST_TIME)
    clocks.check_time(seconds)
    settings = SeasonSettings(
        game=presenter.game.id,
        options=options,
        rounds=int(rounds[1] or rounds[2]) if rounds else max(USUAL_ROUNDS, len(options)),
        table_size=int(size[1]) if size else USUAL_SIZE,
        turn_clock=seconds,
        has_hints=hints is not None and not hints[1],
    )
    if not 1 <= settings.rounds <= MOST_ROUNDS:
        raise CommandError(say("A season has 1 to {most} rounds.", most=MOST_ROUNDS))
    if settings.table_size not in (counts := presenter.game.player_counts({})):
        raise CommandError(say("A table of this game seats {counts}.", counts=say.one_of(counts)))
    if any(not {2, 3, settings.table_size} <= set(presenter.game.player_counts(it)) for it in options):
        message = N_("A season's tables differ in size, so its options must suit any number of players.")
        raise CommandError(say(message))
    return settings


def _take(pattern: re.Pattern[str], text: str) -> tuple[re.Match[str] | None, str]:
    """A setting, if the text has it, and the text without it."""
    return pattern.search(text), pattern.sub(" ", text, count=1)


async def _read_options_by_round(context: Context, presenter: AnyPresenter, common: str, maps: str) -> list[Json]:
    """The common options hold in every round. Each part between the commas of `maps` is for one round."""
    parts = [part for part in re.split("[,;、]", maps) if part.strip()] or [""]
    return [await read_options(context, presenter, f"{common} {part}", {}, may_correct=False) for part in parts]
