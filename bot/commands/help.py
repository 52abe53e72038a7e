"""`/help`: what the asker can do right now, and the list of commands."""

from bot.actions import ANY_TABLE, RunCommand
from bot.chat import Reply
from bot.commands.context import Command, Context
from bot.commands.pages import show_question
from bot.commands.private_links import link_button
from bot.documents.table import Stage
from bot.games import DEFAULT, PRESENTERS
from bot.games.presenter import Choice, Panel
from bot.outbox import wording
from bot.outbox.buttons import keyboard
from bot.text import N_, Line, folded, joined, line, paragraphs
from engine.notation.words import fold


async def _help(context: Context, text: str) -> Reply:
    say, table = context.say, context.table_or_none
    for command in context.commands:
        if command.name == fold(text).strip("/"):
            return Reply(_describe(context, command))
    if table and table.stage is Stage.PLAYING and context.viewer is not None and not context.request.private:
        return Reply([context.waiting_for()], private_link=link_button(context, say("Help"), "help"))
    advice = what_to_do_now(context)
    others = [
        Choice(say("Rules"), RunCommand("rules")),
        Choice(say("Settings"), RunCommand("settings")),
        Choice(say("My games"), RunCommand("games")),
    ]
    presenter = PRESENTERS.get(table.game, DEFAULT) if table else DEFAULT
    own_moves = {move.name for move in presenter.moves}
    listed = [it for it in context.commands if it.listed and (it.name in own_moves or not it.is_move)]
    lines = paragraphs(advice.lines, folded(_summary(context, command) for command in listed))
    return Reply(
        lines, keyboard([*advice.rows, others], table.id if table else ANY_TABLE), secret=context.request.private
    )


def _summary(context: Context, command: Command) -> Line:
    return line(f"/{command.name} – ", context.say(command.summary))


def _describe(context: Context, command: Command) -> list[Line]:
    if command.argument is None:
        return [_summary(context, command)]
    _, description = command.argument
    return [_summary(context, command), context.say(description)]


def what_to_do_now(context: Context) -> Panel:
    """What the asker can do at this moment."""
    say, table = context.say, context.table_or_none
    if table is None or not table.is_live:
        lines = [wording.greeting(say).lines[0], say("No game is running here. /new opens a table.")]
        return Panel(lines, [[Choice(say("New game"), RunCommand("new"), primary=True)]])
    if table.stage is not Stage.LOBBY:
        return _during_a_game(context)
    if context.viewer is None:
        join = Choice(say("Join"), RunCommand("join"), primary=True)
        return Panel([say("A table is open. /join takes a seat.")], [[join]])
    show_lobby = Choice(say("The table"), RunCommand("status"))
    return Panel([say("Wait for friends to /join, or add a /robot. Then /begin.")], [[show_lobby]])


def _during_a_game(context: Context) -> Panel:
    say, table, seat = context.say, context.table, context.viewer
    look_ups = [
        Choice(say("Status"), RunCommand("status"), primary=True),
        Choice(say("Market"), RunCommand("market")),
        Choice(say("Log"), RunCommand("log")),
    ]
    if seat is None:
        return Panel([context.waiting_for()], [look_ups])
    if not table.players[seat].is_person:
        come_back = Choice(say("Come back"), RunCommand("join"))
        return Panel([say("A robot is playing your seat. /join takes it back.")], [[come_back], look_ups])
    for_players = [
        Choice(say("Undo"), RunCommand("undo")),
        Choice(say("Away…"), RunCommand("away", "how")),
        Choice(say("The table…"), RunCommand("table")),
    ]
    if table.ask_of(seat) is None:
        lines = [joined([context.waiting_for(), say("I will mention you when it is your turn.")])]
    else:
        lessons, view = context.presenter.lessons, context.narrator().view
        explained = [lessons.text(say, view, name) for name in lessons.for_decision(view)]
        lines = paragraphs(show_question(context).lines, explained)
    return Panel(lines, [look_ups, for_players])


COMMAND = Command("help", N_("What to do now, and all commands"), _help)
