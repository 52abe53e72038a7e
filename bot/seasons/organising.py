"""A season as a whole: opening it, sharing it with other chats, starting it and ending it."""

from random import Random

from bot.documents.change import Change
from bot.documents.chat import Chat
from bot.documents.notices import SeasonNews, SeasonNotice
from bot.documents.person import Person
from bot.documents.places import Invitation, Place, new_id
from bot.documents.season import Pairing, Season, SeasonSettings, SeasonStage
from bot.documents.table import Table
from bot.durations import DAY
from bot.seasons import draw, refusals
from engine.registry import GAMES

CODE_LASTS = 14 * DAY
MOST_FOLLOWERS = 6
FEWEST_ENTRANTS = 2


def tell(change: Change, season: Season, what: SeasonNews, round_number: int = 0, number: int = 0) -> None:
    for channel in season.channels:
        change.post(channel, SeasonNotice(season=season.id, what=what, round=round_number, number=number))


def require_not_over(season: Season) -> None:
    if season.is_over:
        raise refusals.SeasonIsOver


async def latest_in(change: Change, chat: Chat) -> Season | None:
    return await change.find_readable(Season, chat.seasons[-1]) if chat.seasons else None


async def _require_no_season(change: Change, chat: Chat) -> None:
    """A chat hosts or follows one season at a time."""
    if (latest := await latest_in(change, chat)) and not latest.is_over:
        raise refusals.SeasonIsRunning


async def remember(change: Change, season: Season, user: str) -> None:
    person = await change.get(Person, user)
    if season.id not in person.seasons:
        person.seasons.append(season.id)


async def open_season(
    change: Change, home: Place, has_threads: bool, organiser: str, settings: SeasonSettings, random: Random
) -> None:
    chat = await change.get(Chat, home.channel)
    await _require_no_season(change, chat)
    season = Season(
        id=new_id(random),
        number=len(chat.seasons) + 1,
        home=home,
        has_threads=has_threads,
        organiser=organiser,
        settings=settings,
    )
    chat.seasons.append(change.add(season).id)
    await remember(change, season, organiser)
    tell(change, season, "sign-up")


def change_settings(change: Change, season: Season, settings: SeasonSettings) -> None:
    """Whoever has signed up stays."""
    if season.stage is not SeasonStage.SIGNING_UP:
        raise refusals.SeasonIsRunning
    season.settings = settings
    tell(change, season, "sign-up")


def share(change: Change, season: Season) -> str:
    require_not_over(season)
    season.invitation = Invitation.renewed(season.invitation, change.now, CODE_LASTS)
    return season.invitation.code(season.id)


async def follow(change: Change, season: Season, chat: Chat) -> None:
    """Another chat gets the season's news, and its people can sign up."""
    if chat.id in season.channels:
        return
    await _require_no_season(change, chat)
    if len(season.followers) >= MOST_FOLLOWERS:
        raise refusals.TooManyFollowers(MOST_FOLLOWERS)
    season.followers.append(chat.id)
    chat.seasons.append(season.id)
    change.post(chat.id, SeasonNotice(season=season.id, what="sign-up"))


def unfollow(season: Season, chat: Chat) -> None:
    season.followers.remove(chat.id)
    chat.seasons.remove(season.id)


def start(change: Change, season: Season, random: Random) -> None:
    require_not_over(season)
    if season.stage is not SeasonStage.SIGNING_UP:
        raise refusals.SeasonHasBegun
    if len(season.playing) < FEWEST_ENTRANTS:
        raise refusals.TooFewEntrants
    season.stage = SeasonStage.PLAYING
    season.next_step_at = change.now
    draw_round(season, random)


def draw_round(season: Season, random: Random) -> None:
    """The season's job then opens its tables."""
    settings = season.settings
    allowed = GAMES[settings.game].player_counts(settings.options_of(len(season.rounds) + 1))
    sizes = draw.table_sizes(len(season.playing), settings.table_size, allowed)
    earlier = [pairing.entrants for pairings in season.rounds for pairing in pairings]
    season.rounds.append([Pairing(entrants=group) for group in draw.draw(season.playing, sizes, earlier, random)])


async def end(change: Change, season: Season) -> None:
    """The rounds that are complete make the final standings. The games of another go on, and count for no season."""
    require_not_over(season)
    if season.rounds and not season.is_round_over:
        identifiers = [pairing.table for pairing in season.rounds.pop() if pairing.table]
        for table in await change.find_all_readable(Table, identifiers):
            table.season = None
    season.stage = SeasonStage.OVER
    season.invitation = None
    tell(change, season, "final" if season.rounds else "cancelled", len(season.rounds))
