"""The screens before a game: choosing one in local play, and a table's lobby."""

from collections.abc import Sequence
from contextlib import suppress

from bot.actions import RunCommand, SetOption
from bot.games import PRESENTERS
from bot.games.lobby import OPEN_OPTIONS, robot_button
from bot.games.presenter import Choice, Panel
from bot.outbox import queueing
from bot.outbox.lobby_post import for_beginners, option_rows
from bot.outbox.remarks import roster
from bot.page import menu
from bot.page.context import PageContext, changing, chat_command, owned_seats, texts
from bot.page.pictures import Pictures
from bot.screens import Group, Header, Screen
from bot.sheets import Company, Control, Look, Sheet
from bot.text import Quoted, Translator
from engine.refusals import Refusal
from render import theme
from render.canvas import Badge
from render.scene import Scene


def welcome_screen(say: Translator, look: Look) -> Screen:
    games = []
    for game, presenter in PRESENTERS.items():
        title, summary = str(say(presenter.title)), str(say(presenter.page.summary))
        button = Control(title, chat_command("new", game), note=summary, icon=presenter.page.icon, takes_name=True)
        games.append([button])
    invitation = say("Play against robots, or with friends at this screen. Your game is kept when you close it.")
    groups = [
        Group("", texts([invitation]), name_field=str(say("Your name"))),
        Group(str(say("Choose a game")), choices=games),
        menu.languages(say),
    ]
    return Screen(say=say, look=look, header=Header(str(say("New game"))), groups=groups)


async def lobby_screen(context: PageContext, pictures: Pictures) -> Screen:
    say, table, presenter = context.say, context.table, context.presenter
    counts = presenter.game.player_counts(table.options)
    seats = str(counts[0]) if len(counts) == 1 else f"{counts[0]}–{counts[-1]}"
    name, _, value = (context.look.panel or "").partition(" ")
    shown = {}
    if rules := menu.reading(context):
        groups = [rules]
        sheet = Sheet(title="", other=changing(say("Back"), rules=None))
    else:
        if context.seat is not None and (page := _page_opened_by(context, SetOption(name, value))):
            groups, sheet = _option_page(context, page)
        else:
            groups, sheet = await _first_page(context, counts)
        if preview := presenter.page.preview:
            shown["preview"] = await pictures.shown(preview, Scene(table.options, (), say.t))
            groups.append(Group("", picture="preview"))
    header = Header(str(say("{game}, for {seats} players", game=say(presenter.title), seats=seats)))
    return Screen(say=say, look=context.look, header=header, sheet=sheet, groups=groups, pictures=shown)


async def _first_page(context: PageContext, counts: Sequence[int]) -> tuple[list[Group], Sheet]:
    say, table = context.say, context.table
    shape, colour = theme.TRUST  # seats, and with them colours, are drawn when the game begins
    seated = [Company(Badge(shape, colour, str(roster(say, [player]))), "") for player in table.players]
    players = Group(str(say("Players")), companies=seated)
    options = Group(str(say("Options")), texts(context.presenter.describe_options(say, table.options)))
    rules = [changing(say("Rules"), rules="")]
    if context.seat is None:
        return [players, options._replace(choices=[rules])], Sheet(title=str(say("The game has not begun yet.")))
    has_room = len(table.players) < counts[-1]
    rows = option_rows(say, await queueing.lobby_notice(context.change, table))
    groups = [
        players._replace(choices=[_seating(context, has_room)]),
        options._replace(choices=[_option_controls(context, [it for row in rows for it in row]), rules]),
    ]
    if context.is_local and has_room:
        join = context.command(say("Join"), "join")._replace(takes_name=True)
        groups.insert(1, Group("", choices=[[join]], name_field=str(say("A friend at this screen")), needs_name=True))
    if short_game := _option_controls(context, for_beginners(say, context.presenter, table.options)):
        groups.insert(0, Group("", choices=[short_game]))
    robot = robot_button(say, table.options)
    can_begin = len(table.players) in counts or not has_room
    main = (
        context.command(say("Begin"), "begin")
        if can_begin
        else Control(str(robot.label), context.pressing(robot.action))
    )
    other = context.command(say("Another game"), "table", "end") if context.is_local else None
    return groups, Sheet(title="", other=other, main=main)


def _seating(context: PageContext, has_room: bool) -> list[Control]:
    say, table = context.say, context.table
    levels = {"easy": say("An easy robot"), "normal": say("A normal robot"), "hard": say("A hard robot")}
    choices = []
    if has_room:
        choices += [context.command(label, "robot", level)._replace(icon="robot") for level, label in levels.items()]
    if len(table.people) < len(table.players):
        choices.append(context.command(say("Remove a robot"), "robot", "remove"))
    if context.is_local:
        for friend in owned_seats(table)[1:]:
            label = say("Remove {player}", player=Quoted(table.names[friend]))
            choices.append(context.command(label, "table", f"replace #{friend + 1} nobody"))
    return choices


def _option_page(context: PageContext, page: Panel) -> tuple[list[Group], Sheet]:
    """One of the chat's pages of options. Where several are ticked, the gold button takes them."""
    choices = [choice for row in page.rows for choice in row]
    confirming = _option_controls(context, [it for it in choices if it.primary])
    if not confirming and any(it.tick for it in choices):
        confirming = [Control(str(context.say("Choose…")), None)]
    group = Group("", texts(page.lines), [_option_controls(context, [it for it in choices if not it.primary])])
    back = changing(context.say("Back"), panel=None)
    return [group], Sheet(title="", other=back, main=confirming[0] if confirming else None)


def _page_opened_by(context: PageContext, action: SetOption) -> Panel | None:
    with suppress(Refusal):
        if isinstance(outcome := context.presenter.press_option(context.say, context.table.options, action), Panel):
            return outcome
    return None


def _option_controls(context: PageContext, choices: Sequence[Choice]) -> list[Control]:
    """Those of the chat's buttons that are about options."""
    found = []
    for choice in choices:
        match choice.action:
            case SetOption(name, value) if _page_opened_by(context, choice.action):
                found.append(changing(choice.label, panel=f"{name} {value}"))
            case SetOption() | RunCommand("table") if choice.action != OPEN_OPTIONS:
                found.append(Control(str(choice.label), context.pressing(choice.action, context.table.asks[0].id)))
    return found
