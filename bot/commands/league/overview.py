"""What `/league` shows of a season: how it stands, the same as a file, and the seasons before it."""

import csv
from io import StringIO

from bot.actions import RunCommand
from bot.chat import Reply, as_text
from bot.commands.context import Context
from bot.commands.league import access
from bot.commands.league.new import EXAMPLE
from bot.documents.season import Participation, Season, SeasonStage
from bot.documents.standings import standings
from bot.games import PRESENTERS
from bot.games.panels import in_rows
from bot.games.presenter import Choice, Rows
from bot.outbox import season_post
from bot.outbox.buttons import keyboard
from bot.outbox.season_post import season_button
from bot.text import N_, Line, Quoted, line, paragraphs
from bot.workers.drawing_pool import Purpose
from render.standings import STANDINGS, describe_row

NAMES_SHOWN = 30
SEASONS_OFFERED = 20


def no_season(context: Context) -> Reply:
    say = context.say
    if context.request.direct:
        return Reply([say("You are in no season. /league in a group or channel opens one there.")])
    message = N_(
        "A season is some rounds of one game, at tables that I draw, with standings. Whoever opens it organises it. "
        "Tap a game for three rounds and a clock of two days, or type your own, such as:"
    )
    games = [Choice(say(it.title), RunCommand("league", f"new {game}")) for game, it in PRESENTERS.items()]
    return Reply(
        [say(message), say(EXAMPLE)],
        keyboard([games]),
    )


async def overview(context: Context, season: Season) -> Reply:
    say = context.say
    lines = [season_post.title(say, season), *season_post.settings_lines(say, season), season_post.scoring(say)]
    buttons = keyboard(await _buttons(context, season))
    if season.stage is SeasonStage.SIGNING_UP:
        return Reply(paragraphs(lines, [_signed_up(context, season)]), buttons)
    rows = await standings(context.change.store, season)
    if not season.rounds or not rows:
        return Reply([say("Season {season} is called off.", season=season.number)], buttons)
    scene = season_post.standings_scene(say, season, rows, len(season.rounds))
    own = await access.own_number(context, season)
    own_lines = [
        line(Quoted(describe_row(say.t, it)))
        for row, it in zip(rows, scene.view.rows, strict=True)
        if row.entrant == own
    ]
    picture = context.drawing_pool.picture(STANDINGS, scene, Purpose.LOOK_UP)
    reply = Reply(paragraphs(lines, own_lines), buttons, [picture], is_lasting=True)
    return as_text(reply) if context.chat.text_only else reply


def _signed_up(context: Context, season: Season) -> Line:
    say, playing = context.say, season.playing
    if not playing:
        return say("Nobody has signed up yet.")
    names = season_post.some_names(say, season, playing, NAMES_SHOWN)
    return say("Signed up ({count}): {players}", count=len(playing), players=names)


async def _buttons(context: Context, season: Season) -> Rows:
    """A group shares these buttons, so none depends on whether the asker has signed up."""
    say = context.say

    def button(label: Line, action: str, primary: bool = False) -> Choice:
        return season_button(season, label, action, primary)

    look_ups = [button(say("Players"), "players")]
    if season.rounds:
        look_ups += [button(say("Tables"), "tables"), button(line("CSV"), "csv")]
    if len(await access.seasons_in_reach(context)) > 1:
        look_ups.append(button(say("Other seasons"), "past"))
    if season.is_over:
        new = [] if context.request.direct else [Choice(say("New season"), RunCommand("league", "help"))]
        return [look_ups, new]
    rows = [[button(say("Sign up"), "join"), button(say("Drop out"), "leave")], look_ups]
    if await context.may_organise(season):
        start = [button(say("Start"), "start", primary=True)] if season.stage is SeasonStage.SIGNING_UP else []
        rows.append([*start, button(say("Invite another chat"), "share"), button(say("End the season"), "end")])
    return rows


async def past(context: Context) -> Reply:
    say = context.say
    seasons = await context.change.find_all_readable(
        Season, (await access.seasons_in_reach(context))[-SEASONS_OFFERED:]
    )
    choices = [
        season_button(
            season, line(season_post.title(say, season), " · ", say(PRESENTERS[season.settings.game].title)), ""
        )
        for season in reversed(seasons)
    ]
    return Reply([say("Which season? /league 2 shows the second.")], keyboard(in_rows(choices, 2)))


async def export(context: Context, season: Season) -> Reply:
    """The file is UTF-8 with a byte order mark, which is what spreadsheets need to read names rightly."""
    say, rounds = context.say, range(1, len(season.rounds) + 1)
    file = StringIO()
    writer = csv.writer(file)
    headings = [say("Rank"), say("Name"), say("Points"), say("Wins"), say("Rivals"), say("Dropped out")]
    writer.writerow([*headings, *(say("Points in round {round}", round=number) for number in rounds)])
    for row in await standings(context.change.store, season):
        entrant = season.entrants[row.entrant]
        has_left = entrant.participation is not Participation.PLAYING
        by_round = [f"{float(row.by_round[it]):.2f}" if it in row.by_round else "" for it in rounds]
        figures = [f"{float(row.points):.2f}", row.wins, f"{float(row.rivals_points):.2f}", int(has_left)]
        writer.writerow([row.rank, _as_text(entrant.name), *figures, *by_round])
    contents = file.getvalue().encode("utf-8-sig")
    return Reply([say("Here are the standings.")], file=(f"season-{season.number}.csv", contents), is_lasting=True)


def _as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a name as a formula, a number or a truth value."""
    is_ambiguous = not name[0].isalpha() or name.upper() in ("TRUE", "FALSE")
    return f"'{name}" if is_ambiguous else name
