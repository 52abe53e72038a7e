"""`/games`: a person's tables."""

from bot.chat import Reply
from bot.commands.context import Command, Context
from bot.controls import Button
from bot.documents.chat import Chat
from bot.documents.delivery import Delivery
from bot.documents.person import Person
from bot.documents.table import Stage, Table
from bot.durations import duration
from bot.outbox.whereabouts import link
from bot.tables import people
from bot.text import N_, Line, Quoted, line

GAMES_LISTED = 30
LINK = "games"
"""What `/start` is given by the link that leads from a group to this list."""


async def list_games(context: Context, text: str) -> Reply:
    say, user = context.say, context.user
    if not context.request.private:
        reason = say("Your other chats are your own affair, so I list them in private.")
        return Reply([reason], private_link=Button(str(say("My games")), LINK))

    def urgency(table: Table) -> tuple[bool, bool, float]:
        is_waiting_for_user = table.ask_of(table.seat_of(user.id)) is not None
        return not is_waiting_for_user, not table.is_live, table.created

    tables = await people.current_tables(context.change, await context.change.get(Person, user.id))
    listed = sorted(tables, key=urgency)[:GAMES_LISTED]
    await context.change.read_ahead(kind.key(table.channel) for table in listed for kind in (Chat, Delivery))
    lines = []
    for table in listed:
        to_table = await link(context.change, table.channel, table.server, table.title)
        lines.append(line(to_table, " – ", how_it_stands(context, table)))
    return Reply(lines or [say("You sit at no table. /new opens one.")])


def how_it_stands(context: Context, table: Table) -> Line:
    say = context.say
    if ask := table.ask_of(table.seat_of(context.user.id)):
        return say("your turn, for {time}", time=duration(say, context.change.running - ask.since))
    match table.stage:
        case Stage.PLAYING:
            names = [Quoted(table.names[seat]) for seat in table.asked_seats]
            return say("waiting for {players}", players=say.all_of(names)) if names else say("a robot is thinking")
        case Stage.LOBBY:
            return say("not begun")
        case Stage.PAUSED:
            return say("paused")
    return say("archived")


COMMAND = Command("games", N_("Your tables, those waiting for you first"), list_games)
