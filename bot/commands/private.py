"""What the links of `bot.commands.private_links` open, and the buttons that follow such a link."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from bot.chat import Reply, ReplyKind
from bot.commands import board, help, log, map_and_market, pages, plan, review, status
from bot.commands.context import Command, CommandError, Context, unknown_button
from bot.commands.private_links import private_link
from bot.documents.person import Person
from bot.documents.table import Table
from bot.tables import checks, people
from bot.text import N_, paragraphs


async def _choose(context: Context, text: str) -> Reply:
    if context.table.ask_of(context.viewer) is None:
        return await status.status(context, "")
    return replace(pages.show_page(context, ""), kind=ReplyKind.ANSWER)


async def _take_private_seat(context: Context, text: str) -> Reply:
    person = await context.change.get(Person, context.user.id)
    await people.change_preference(context.change, person, "direct", True, context.table)
    welcome = context.say(
        "From now on your turns also come here, with the board and the buttons. /settings dm off ends that."
    )
    shown = await status.status(context, "")
    return replace(shown, lines=paragraphs([welcome], shown.lines))


_OPENED: dict[str, Callable[[Context, str], Awaitable[Reply]]] = {
    "choose": _choose,
    "seat": _take_private_seat,
    **{
        it.name: it.handler
        for it in (board.COMMAND, plan.COMMAND, help.COMMAND, log.COMMAND, review.COMMAND, *map_and_market.COMMANDS)
    },
}


def is_link(text: str) -> bool:
    what, dash, _ = text.partition("-")
    return bool(dash) and what in _OPENED


async def follow_link(context: Context, text: str) -> Reply:
    what, _, table_id = text.partition("-")
    table = await context.change.find(Table, table_id)
    if table is None or table.seat_of(context.user.id) is None:
        raise CommandError(context.say("That link leads to a table at which you have no seat."))
    return await _OPENED[what](replace(context, tables=[table]), "")


async def _private(context: Context, what: str) -> Reply:
    """An onlooker has no way into the table from the private chat, and so is answered where they asked."""
    if what not in _OPENED:
        raise unknown_button(context.say)
    if context.request.private or (context.viewer is None and what != "seat"):
        return await _OPENED[what](context, "")
    checks.seat_of(context.table, context.user.id)
    return private_link(context, what)


COMMAND = Command("private", N_("Show something in private"), _private, listed=False)
