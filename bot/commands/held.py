"""In a private chat, a command that fits several of a person's tables waits until they have said which one."""

from collections.abc import Sequence
from dataclasses import replace

from bot.actions import RunCommand, RunHeld, decode
from bot.chat import Reply
from bot.commands.context import Context, outdated_button
from bot.commands.games import how_it_stands, title_of
from bot.controls import Button
from bot.documents.person import HeldCommand, Person
from bot.documents.table import Table
from bot.games import PRESENTERS
from bot.games.presenter import Choice
from bot.outbox.buttons import keyboard
from bot.text import Line, Quoted, line

TABLES_OFFERED = 20


async def ask_which_table(context: Context) -> Reply:
    say, request = context.say, context.request
    press = decode(request.press or "")
    command = (
        press.action if press and isinstance(press.action, RunCommand) else RunCommand(request.command, request.text)
    )
    held = HeldCommand(name=command.name, text=command.text, written_at=context.written_at)
    (await context.change.get(Person, context.user.id)).held = held
    tables = sorted(context.tables, key=lambda table: table.ask_of(table.seat_of(context.user.id)) is None)
    lines = [say("Which table do you mean?")]
    buttons: list[Sequence[Button]] = []
    for number, table in enumerate(tables[:TABLES_OFFERED], 1):
        lines.append(line(number, ". ", _describe(context, table), " – ", how_it_stands(context, table)))
        buttons += keyboard([[Choice(line(number, ". ", title_of(context, table)), RunHeld(held.number))]], table.id)
    return Reply(lines, buttons)


def _describe(context: Context, table: Table) -> Line:
    say = context.say
    game_and_names = say.labelled(say(PRESENTERS[table.game].title), say.listed(map(Quoted, table.names)))
    return say.noted(Quoted(title_of(context, table)), game_and_names)


async def take_held(context: Context, action: RunHeld) -> Context:
    """The context in which the held command runs: as it was typed, but at the table that is now chosen."""
    person = await context.change.get(Person, context.user.id)
    held = person.held
    if held is None or held.number != action.number:
        raise outdated_button(context.say)
    person.held = None
    request = replace(context.request, press=None, command=held.name, text=held.text)
    return replace(context, request=request, written_at=held.written_at)
