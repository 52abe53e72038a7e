"""Which season a request is about, and whether its asker may organise that."""

from bot.commands.context import CommandError, Context
from bot.documents.season import Season
from bot.seasons import entries, organising
from bot.tables.refusals import LeftToTheOrganiser


async def seasons_in_reach(context: Context) -> list[str]:
    """The ids of the chat's seasons or, in private, of the asker's own. The latest is last."""
    if not context.request.direct:
        return (await context.club_chat()).seasons
    return [it for account in await context.change.accounts(context.user.id) for it in account.seasons]


async def current_season(context: Context) -> Season | None:
    """The latest season that is not over, or else the latest."""
    if not context.request.direct:
        return await organising.latest_in(context.change, await context.club_chat())
    seasons = await context.change.find_all_readable(Season, await seasons_in_reach(context))
    return next((season for season in reversed(seasons) if not season.is_over), seasons[-1] if seasons else None)


async def named_season(context: Context, identifier: str) -> Season:
    """The season of a button. It is shown only in its own chats, and in private to its own people."""
    is_in_reach = identifier in await seasons_in_reach(context)
    season = await context.change.find(Season, identifier) if is_in_reach else None
    if season is None:
        raise CommandError(context.say("That season is not this chat's. /league shows the one that is."))
    return season


async def is_at_home(context: Context, season: Season) -> bool:
    return (await context.club_chat()).id == season.home.channel


async def require_organiser(context: Context, season: Season) -> None:
    if not await context.may_organise(season):
        raise LeftToTheOrganiser


async def own_number(context: Context, season: Season) -> int | None:
    return await entries.number_of(context.change, season, context.user.id)
