"""`/games`: a person's tables."""

from bot.chat import Button, Reply
from bot.commands.context import Command, Context
from bot.documents.person import Person
from bot.documents.table import Stage, Table
from bot.durations import duration
from bot.outbox.sending import link
from bot.tables import lobby
from bot.text import N_, Line, Quoted, line

GAMES_LISTED = 30


async def games(context: Context, text: str) -> Reply:
    say, user = context.say, context.user
    if not context.request.private:
        return Reply(
            [say("Your other chats are your own affair, so I list them in private.")],
            onward=Button(str(say("My games")), "games"),
        )
    tables = await lobby.tables_of(context.change, await context.change.get(Person, user.id))
    tables.sort(key=lambda table: (not table.ask_of(table.seat_of(user.id)), not table.is_live, table.created))
    lines = [
        line(await link(context.change, it.channel, it.server, it.title), " – ", _standing(context, it))
        for it in tables[:GAMES_LISTED]
    ]
    return Reply(lines or [say("You sit at no table. /new opens one.")])


def _standing(context: Context, table: Table) -> Line:
    say = context.say
    if ask := table.ask_of(table.seat_of(context.user.id)):
        return say("your turn, for {time}", time=duration(say, context.change.running - ask.since))
    if table.stage is Stage.PLAYING:
        names = [Quoted(table.names[seat]) for ask in table.asks for seat in ask.seats]
        return say("waiting for {players}", players=say.all_of(names)) if names else say("a robot is thinking")
    return {Stage.LOBBY: say("not begun"), Stage.PAUSED: say("paused")}.get(table.stage) or say("archived")


COMMANDS = [Command("games", N_("Your tables, those waiting for you first"), games)]
