"""Every command, and the way from a request to its handler."""

from bot.actions import (
    ANY_ASK,
    ANY_TABLE,
    GiveOrder,
    MakeMove,
    Press,
    PressKey,
    RunCommand,
    SetOption,
    ShowPage,
    ShowPlanPage,
)
from bot.chat import Reply, ReplyKind
from bot.commands import games, looking, moves, new, plan, seating, stats
from bot.commands.context import Command, CommandError, Context
from bot.commands.settings import command as settings_command
from bot.commands.table import command as table_command
from bot.documents.table import Stage
from bot.games import DEFAULT, PRESENTERS
from bot.games.presenter import Choice
from bot.outbox import wording
from bot.outbox.buttons import keyboard
from bot.text import N_, Line, Quoted, joined, line, paragraphs, shorten
from engine.notation.words import LONGEST_TEXT, fold, nearest_word


async def _help(context: Context, text: str) -> Reply:
    say = context.say
    if command := BY_NAME.get(fold(text).strip("/")):
        return Reply([_usage(context, command), *([say(command.argument[1])] if command.argument else [])])
    now, rows = _right_now(context)
    rows.append(
        [
            Choice(say("Rules"), RunCommand("rules")),
            Choice(say("Settings"), RunCommand("settings")),
            Choice(say("My games"), RunCommand("games")),
        ]
    )
    own = {move.name for move in (PRESENTERS.get(context.found.game if context.found else "") or DEFAULT).moves}
    listed = [it for it in COMMANDS if it.listed and (it.name in own or not it.is_move)]
    table = context.found.id if context.found else ANY_TABLE
    return Reply(paragraphs(now, [_usage(context, it) for it in listed]), keyboard(rows, table))


def _usage(context: Context, command: Command) -> Line:
    return line(f"/{command.name} – ", context.say(command.summary))


def _right_now(context: Context) -> tuple[list[Line], list[list[Choice]]]:
    say, table = context.say, context.found
    if table is None or not table.is_live:
        hello = wording.greeting(say).lines[0]
        return [hello, say("No game is running here. /new opens a table.")], [
            [Choice(say("New game"), RunCommand("new"), primary=True)]
        ]
    if table.stage is Stage.LOBBY:
        if context.viewer is None:
            return [say("A table is open. /join takes a seat.")], [
                [Choice(say("Join"), RunCommand("join"), primary=True)]
            ]
        return [say("Wait for friends to /join, or add a /robot. Then /begin.")], [
            [Choice(say("The table"), RunCommand("status"))]
        ]
    presenter, narrator, seat = context.presenter, context.narrator(), context.viewer
    rows = [
        [
            Choice(say("Status"), RunCommand("status"), primary=True),
            Choice(say("Market"), RunCommand("market")),
            Choice(say("Log"), RunCommand("log")),
        ]
    ]
    if seat is None:
        return [context.awaited()], rows
    if not table.players[seat].is_person:
        return [say("A robot is playing your seat. /join takes it back.")], [
            [Choice(say("Come back"), RunCommand("join"))],
            *rows,
        ]
    rows.append(
        [
            Choice(say("Undo"), RunCommand("undo")),
            Choice(say("Away…"), RunCommand("away", "how")),
            Choice(say("The table…"), RunCommand("table")),
        ]
    )
    if table.ask_of(seat) is None:
        return [line(context.awaited(), " ", say("I will mention you when it is your turn."))], rows
    return [*moves.show_panel(context, kind=ReplyKind.ANSWER).lines, *presenter.explain(narrator)], rows


async def _start(context: Context, text: str) -> Reply:
    if text.startswith(plan.LINK) and context.request.direct:
        return await plan.follow_link(context, text.removeprefix(plan.LINK))
    if text == "games":
        return await games.games(context, "")
    if context.found and context.found.is_live and not context.request.direct:
        return await looking.status(context, "")
    greeting = wording.greeting(context.say)
    return Reply(greeting.lines, greeting.buttons)


COMMANDS = [
    *new.COMMANDS,
    *seating.COMMANDS,
    *moves.COMMANDS,
    *plan.COMMANDS,
    *looking.COMMANDS,
    *stats.COMMANDS,
    Command("help", N_("What you can do right now"), _help),
    *games.COMMANDS,
    *settings_command.COMMANDS,
    *table_command.COMMANDS,
    Command("start", N_("Say hello"), _start, listed=False),
]
BY_NAME = {command.name: command for command in COMMANDS}


_OTHER_WORDS = {
    "done": "/pass",
    "skip": "/pass",
    "end": "/table end",
    "quit": "/leave",
    "raise": "/bid",
}
"""Only suggested, since in a group they may be meant for another bot."""


async def run_command(context: Context, name: str, text: str) -> Reply:
    say = context.say
    if len(text) > LONGEST_TEXT - len(name) - 1:
        message = N_("That is too long: {n} characters, and I read at most {limit}.")
        raise CommandError(say(message, n=len(name) + 1 + len(text), limit=LONGEST_TEXT))
    if command := BY_NAME.get(fold(name)):
        return await command.handler(context, text.strip())
    unknown = say("There is no command “{name}”.", name=Quoted(shorten(name, 32)))
    near = nearest_word(fold(name), BY_NAME, likeness=75)
    if meant := _OTHER_WORDS.get(fold(name)) or (near and f"/{BY_NAME[near].name}"):
        raise CommandError(joined([unknown, say("Did you mean {name}?", name=meant)]))
    raise CommandError(joined([unknown, say("/help lists them.")]), kind=ReplyKind.UNKNOWN)


async def run_press(context: Context, press: Press | None) -> Reply:
    say, table = context.say, context.found
    if press is None or (press.table != ANY_TABLE and (table is None or table.id != press.table)):
        if press and press.action == RunCommand("new"):
            return await run_command(context, "new", "")
        raise _stale(context, say("That button belongs to an earlier game."))
    ask = next((ask for ask in table.asks if ask.id == press.ask), None) if table else None
    match press.action:
        case ShowPlanPage() | GiveOrder() if press.ask == ANY_ASK:
            return await plan.press(context, press.action)
        case RunCommand(name, text) if ask or press.ask == ANY_ASK:
            return await run_command(context, name, text)
        case SetOption() if ask:
            return await new.press_option(context, press.action)
        case ShowPage() | MakeMove() | PressKey() if ask:
            return await moves.press(context, ask, press.action)
    if ask is None:
        raise _stale(context, say("That button is out of date, so nothing has changed."))
    raise CommandError(say("I don't know that button. /status shows the right ones."))


def _stale(context: Context, reason: Line) -> CommandError:
    table = context.found
    if table is None or table.stage is not Stage.PLAYING:
        return CommandError(reason, *_right_now(context)[0], kind=ReplyKind.STALE)
    seat = context.viewer
    is_asked = seat is not None and table.ask_of(seat) and table.players[seat].is_person
    buttons = moves.show_panel(context).buttons if is_asked else ()
    return CommandError(reason, context.awaited(), buttons=buttons, kind=ReplyKind.STALE)
