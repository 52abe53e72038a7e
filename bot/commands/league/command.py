"""`/league`: reading its action."""

from bot.chat import Reply
from bot.commands.context import Command, CommandError, Context, receipt
from bot.commands.invitations import code_reply, how_to_use_code
from bot.commands.join import join_by_code
from bot.commands.league import access, overview, players, tables
from bot.commands.league.new import new
from bot.documents.season import Season
from bot.outbox.buttons import one_button
from bot.outbox.season_post import SEASON_TAG, season_button
from bot.seasons import organising
from bot.tables.refusals import LeftToTheOrganiser
from bot.text import N_
from engine.notation.vocabulary import keywords
from engine.notation.words import Lexicon, fold, without_notes

_ACTIONS = Lexicon(
    {
        "new": ["new", "open", *keywords("new")],
        "join": ["join", "signup", *keywords("sign up")],
        "leave": ["leave", "drop", *keywords("withdraw")],
        "start": ["start", "begin", *keywords("start")],
        "end": ["end", "cancel"],
        "share": ["share"],
        "detach": ["detach"],
        "tables": ["tables", *keywords("tables")],
        "players": ["players", "text", *keywords("players")],
        "csv": ["csv", "export"],
        "past": ["past", "seasons", *keywords("seasons")],
        "": ["standings", "status"],
    }
)


async def league(context: Context, text: str) -> Reply:
    """A button starts with the tag of its season."""
    context.require_a_platform()
    words = fold(without_notes(text)).split()
    season = None
    if words and words[0].startswith(SEASON_TAG):
        season = await access.named_season(context, words.pop(0).removeprefix(SEASON_TAG))
    action, *rest = words or [""]
    known_as = _ACTIONS.find(action)
    action = action if known_as is None else known_as
    if action == "new":
        return await new(context, " ".join(rest))
    if action == "join" and rest:
        return await join_by_code(context, " ".join(rest))
    if action.isdecimal():
        season = await _numbered_season(context, int(action))
        action = ""
    season = season or await access.current_season(context)
    if season is None or action == "help":
        return overview.no_season(context)
    return await _for_anyone(context, season, action, rest) or await _for_organiser(context, season, action, rest)


async def _numbered_season(context: Context, number: int) -> Season:
    seasons = await context.change.find_all_readable(Season, await access.seasons_in_reach(context))
    if found := [season for season in seasons if season.number == number]:
        return found[-1]
    raise CommandError(context.say("There is no season {season} here.", season=number))


async def _for_anyone(context: Context, season: Season, action: str, rest: list[str]) -> Reply | None:
    numbers = (int(word) for word in rest if word.isdecimal())
    match action:
        case "":
            return await overview.overview(context, season)
        case "join":
            return await players.sign_up(context, season)
        case "leave":
            return await players.leave(context, season, is_confirmed="yes" in rest, meant=next(numbers, None))
        case "players":
            return await players.show(context, season, page=next(numbers, 1))
        case "tables":
            return await tables.show_round(context, season, round_number=next(numbers, None), page=next(numbers, 1))
        case "csv":
            return await overview.export(context, season)
        case "past":
            return await overview.past(context)
        case "detach":
            return await _detach(context, season)
    return None


async def _for_organiser(context: Context, season: Season, action: str, rest: list[str]) -> Reply:
    say, change = context.say, context.change
    if action not in ("start", "end", "share", "admit", "decline", "remove", "table"):
        message = N_("/league takes new, join, leave, start, tables, players, csv, past, share and end.")
        raise CommandError(say(message))
    await access.require_organiser(context, season)
    match [action, *rest]:
        case ["start"]:
            if context.request.has_threads and await access.is_at_home(context, season):
                season.has_threads = True
            organising.start(change, season, context.random)
            return Reply([say("The season begins. I open its tables one by one, and then post the draw.")])
        case ["end", "yes"]:
            await organising.end(change, season)
            return receipt(say("Done."))
        case ["end"]:
            organising.require_not_over(season)
            question = say("Only the rounds that are complete will count. Games that are running go on by themselves.")
            return Reply([question], one_button(season_button(season, say("Yes, end the season"), "end yes")))
        case ["share", "off"]:
            season.invitation = None
            return Reply([say("The code no longer works.")])
        case ["share"]:
            return _share(context, season)
        case ["admit", number] if number.isdecimal():
            return await players.admit(context, season, int(number))
        case ["decline", number] if number.isdecimal():
            return await players.decline(context, season, int(number))
        case ["remove", number, *answer] if number.isdecimal():
            return await players.remove(context, season, int(number), is_confirmed=answer == ["yes"])
        case ["table", round_number, number, *words] if round_number.isdecimal() and number.isdecimal():
            return await tables.SeasonTable(context, season, int(round_number), int(number)).act(words)
        case ["table", *_]:
            return await tables.show_round(context, season, None, 1)
        case ["admit" | "remove", *_]:
            return await players.show(context, season, 1)
    return await overview.overview(context, season)


def _share(context: Context, season: Season) -> Reply:
    say = context.say
    code = organising.share(context.change, season)
    withdraw = season_button(season, say("Withdraw the code"), "share off")
    return code_reply(how_to_use_code(say, organising.CODE_LASTS), f"/league join {code}", one_button(withdraw))


async def _detach(context: Context, season: Season) -> Reply:
    """A following chat's admin can stop the season's news there, and nothing more."""
    chat = await context.club_chat()
    if chat.id not in season.followers:
        raise CommandError(context.say("That works only in a chat that has joined the season with a code."))
    if not (await context.request.is_admin() or await context.may_organise(season)):
        raise LeftToTheOrganiser
    organising.unfollow(season, chat)
    return Reply([context.say("This chat no longer follows the season. Whoever has signed up still plays.")])


LEAGUE_COMMAND = Command(
    "league",
    N_("A season: its sign-up, tables and standings"),
    league,
    ("action", N_("Such as: new rounds 4, clock 1d, maps usa, korea; or join, start, tables, players, csv")),
)
