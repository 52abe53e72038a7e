"""The screens before a game: choosing one in local play, and a table's lobby."""

from contextlib import suppress

from bot.actions import RunCommand, SetOption
from bot.documents.table import colours
from bot.games import PRESENTERS
from bot.games.lobby import OPEN_OPTIONS
from bot.games.presenter import Choice, Panel, Rows
from bot.outbox import queueing
from bot.outbox.lobby_post import option_rows
from bot.outbox.remarks import roster
from bot.page import menu
from bot.page.context import PageContext, changing, chat_command, controls, texts
from bot.page.pictures import Pictures
from bot.screens import Group, Header, Screen
from bot.sheets import Company, Control, Look, Sheet, Tap
from bot.text import Translator
from engine.refusals import Refusal
from render.scene import Scene


def welcome_screen(say: Translator, look: Look) -> Screen:
    games = [
        [
            Control(
                str(say(it.title)),
                chat_command("new", game),
                note=str(say(it.page.summary)),
                icon=it.page.icon,
                takes_name=True,
            )
        ]
        for game, it in PRESENTERS.items()
    ]
    invitation = say("Play against robots, or with friends at this screen. Your game is kept when you close it.")
    groups = [
        Group("", texts([invitation]), name_field=str(say("Your name"))),
        Group(str(say("Choose a game")), choices=games),
        menu.languages(say),
    ]
    return Screen(say=say, look=look, header=Header(str(say("New game"))), groups=groups)


async def lobby_screen(context: PageContext, pictures: Pictures) -> Screen:
    say, table, presenter = context.say, context.table, context.presenter
    scene = Scene(table.options, table.names, say.t, colours=colours(table.players))
    preview = presenter.page.preview
    counts = presenter.game.player_counts(table.options)
    seats = str(counts[0]) if len(counts) == 1 else f"{counts[0]}–{counts[-1]}"
    seated = [
        Company(scene.badge(seat)._replace(name=str(roster(say, [player]))), "")
        for seat, player in enumerate(table.players)
    ]
    players = Group(str(say("Players")), companies=seated)
    options = Group(
        str(say("Options")), texts(presenter.describe_options(say, table.options)), picture="preview" if preview else ""
    )
    groups, sheet = [players, options], Sheet(title=str(say("The game has not begun yet.")))
    if context.seat is not None:
        has_room = len(table.players) < counts[-1]
        groups = [players._replace(choices=_robots(context, has_room)), await _with_choices(context, options)]
        if context.is_local and has_room:
            join = context.command(say("Join"), "join")._replace(takes_name=True)
            groups.insert(1, Group("", choices=[[join]], name_field=str(say("A friend at this screen"))))
        sheet = _beginning(context, can_begin=len(table.players) in counts or not has_room)
    return Screen(
        say=say,
        look=context.look,
        header=Header(str(say("{game}, for {seats} players", game=say(presenter.title), seats=seats))),
        sheet=sheet,
        groups=groups,
        pictures={"preview": await pictures.shown(preview, Scene(table.options, (), say.t))} if preview else {},
    )


def _beginning(context: PageContext, can_begin: bool) -> Sheet:
    say = context.say
    other = context.command(say("Back"), "table", "end") if context.is_local else None
    if can_begin:
        return Sheet(title="", other=other, main=context.command(say("Begin"), "begin"))
    return Sheet(title="", other=other, main=context.command(say("Add a robot"), "robot"))


def _robots(context: PageContext, has_room: bool) -> list[list[Control]]:
    say = context.say
    levels = {"easy": say("An easy robot"), "normal": say("A normal robot"), "hard": say("A hard robot")}
    choices = [
        context.command(label, "robot", level)._replace(icon="robot") for level, label in levels.items() if has_room
    ]
    if len(context.table.people) < len(context.table.players):
        choices.append(context.command(say("Remove a robot"), "robot", "remove"))
    return [choices]


async def _with_choices(context: PageContext, options: Group) -> Group:
    """The chat's option buttons, or the page that one of them has opened."""
    table = context.table

    def page_of(action: SetOption) -> Panel | None:
        with suppress(Refusal):
            if isinstance(outcome := context.presenter.press_option(context.say, table.options, action), Panel):
                return outcome
        return None

    def tap_for(choice: Choice) -> Tap | None:
        match choice.action:
            case SetOption(name, value) if choice.action != OPEN_OPTIONS:
                if page_of(choice.action):
                    return Tap({"panel": f"{name} {value}"})
                return context.pressing(choice.action, table.asks[0].id)
            case RunCommand("table"):
                return context.pressing(choice.action)
        return None

    name, _, value = (context.look.panel or "").partition(" ")
    if name and (page := page_of(SetOption(name, value))):
        choices = [*controls(_in_one_row(page.rows), tap_for), [changing(context.say("Back"), panel=None)]]
        return options._replace(lines=texts(page.lines), choices=choices)
    rows = option_rows(context.say, await queueing.lobby_notice(context.change, table))
    return options._replace(choices=controls(_in_one_row(rows), tap_for))


def _in_one_row(rows: Rows) -> Rows:
    return [[choice for row in rows for choice in row]]
