"""`/league join`, `/league leave` and `/league players`, with the organiser's say over who plays."""

from bot.chat import Reply, ReplyKind
from bot.commands.context import CommandError, Context, outdated_button, unknown_button
from bot.commands.league import access
from bot.commands.league.paging import page_of
from bot.commands.private_links import open_it_button
from bot.documents.season import Participation, Season, SeasonStage
from bot.documents.standings import standings
from bot.games.panels import in_rows
from bot.games.presenter import Choice
from bot.outbox import season_post
from bot.outbox.buttons import keyboard, one_button
from bot.outbox.season_post import SEASON_TAG, season_button
from bot.seasons import entries, organising
from bot.text import N_, Line, Quoted, line
from render.standings import describe_row

START = "league-"
"""What `/start` is given by the link from a group to the private chat, before a season's tag."""


async def sign_up(context: Context, season: Season) -> Reply:
    """Telegram lets the bot write only to those who have written first. So a tap in a group leads to that."""
    say = context.say
    is_at_home = await access.is_at_home(context, season)
    entrant = await entries.sign_up(context.change, season, context.user, is_guest=not is_at_home)
    told = say("You are signed up, as one of {count}.", count=len(season.playing))
    if entrant.participation is Participation.ASKING:
        told = say("The season has begun, so I have asked its organiser to let you in from the next round.")
    if context.request.private:
        return Reply([told])
    reason = say("Your games may be in our private chat, so please open it.")
    return Reply([told, reason], private_link=open_it_button(say, f"{START}{SEASON_TAG}{season.id}"))


async def join_from_elsewhere(context: Context, season: Season) -> Reply:
    """Whoever sends a season's code signs up. A group then follows the season, and gets its own button."""
    if not context.request.direct:
        await organising.follow(context.change, season, await context.club_chat())
    return await sign_up(context, season)


async def leave(context: Context, season: Season, is_confirmed: bool, meant: int | None) -> Reply:
    """A group shares the button that confirms, so that says whom it is `meant` for."""
    say, number = context.say, await access.own_number(context, season)
    if meant not in (None, number):
        raise CommandError(
            say("That button is for {player}, so nothing has changed.", player=_name(context, season, meant or 0))
        )
    if number is None or season.entrants[number].participation in (Participation.LEFT, Participation.BARRED):
        raise CommandError(say("You are not in this season."))
    if season.stage is SeasonStage.PLAYING and not is_confirmed:
        question = say("You keep your points, a robot finishes your game, and you are in no further round.")
        confirm = season_button(season, say("Yes, drop out"), f"leave {number} yes")
        return Reply([context.say.labelled(_name(context, season, number), question)], one_button(confirm))
    await entries.drop_out(context.change, season, number)
    return Reply([say("You are out of the season.")])


async def show(context: Context, season: Season, page: int) -> Reply:
    """Everyone in words, with whoever is asking or barred after those who have a standing."""
    say = context.say
    rows = await standings(context.change.store, season)
    described = season_post.picture_rows(season, rows, len(season.rounds))
    lines = {
        row.entrant: line(Quoted(describe_row(say.t, it) if season.rounds else it.name))
        for row, it in zip(rows, described, strict=True)
    }
    for number in season.entrants_who_are(Participation.BARRED):
        lines.setdefault(number, say("{player} is not let in.", player=Quoted(season.entrants[number].name)))
    asking = {
        number: say("{player} asks to play.", player=Quoted(season.entrants[number].name))
        for number in season.entrants_who_are(Participation.ASKING)
    }
    listed = [*asking.items(), *((number, it) for number, it in lines.items() if number not in asking)]
    shown, neighbours = page_of(season, listed, page, "players")
    choices = []
    if not season.is_over and await context.may_organise(season):
        choices = [_admit_or_remove_button(season, number) for number, _ in shown if season.entrants[number].user]
    text: list[Line] = [it for _, it in shown] or [say("Nobody has signed up yet.")]
    return Reply(text, keyboard([*in_rows(choices, 3), neighbours]))


def _admit_or_remove_button(season: Season, number: int) -> Choice:
    entrant = season.entrants[number]
    if entrant.participation is Participation.PLAYING:
        return season_button(season, line("✕ ", entrant.name), f"remove {number}")
    return season_button(season, line("+ ", entrant.name), f"admit {number}")


def _name(context: Context, season: Season, number: int) -> Quoted:
    if number >= len(season.entrants):
        raise unknown_button(context.say)
    return Quoted(season.entrants[number].name)


async def admit(context: Context, season: Season, number: int) -> Reply:
    name = _name(context, season, number)
    entries.let_in(context.change, season, number)
    return Reply([context.say("{player} is in the next draw.", player=name)], kind=ReplyKind.PANEL)


async def decline(context: Context, season: Season, number: int) -> Reply:
    """The No button may be pressed long after the request was granted."""
    name = _name(context, season, number)
    if season.entrants[number].participation is not Participation.ASKING:
        raise outdated_button(context.say)
    await entries.drop_out(context.change, season, number, Participation.BARRED)
    return Reply([context.say("{player} is not let in.", player=name)], kind=ReplyKind.PANEL)


async def remove(context: Context, season: Season, number: int, is_confirmed: bool) -> Reply:
    say, name = context.say, _name(context, season, number)
    if not is_confirmed:
        message = N_("Take {player} out of the season? They keep their points, and a robot finishes their game.")
        confirm = season_button(season, say("Yes, take them out"), f"remove {number} yes")
        return Reply([say(message, player=name)], one_button(confirm))
    await entries.drop_out(context.change, season, number, Participation.BARRED)
    return Reply([say("{player} is out of the season.", player=name)])
