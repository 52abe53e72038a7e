"""`/games`: a person's tables."""

from bot.chat import Reply
from bot.commands import open_games
from bot.commands.context import Command, CommandError, Context
from bot.controls import Button
from bot.documents.chat import Chat
from bot.documents.delivery import Delivery
from bot.documents.person import Person
from bot.documents.places import Place
from bot.documents.table import Stage, Table
from bot.durations import duration
from bot.outbox.buttons import keyboard
from bot.outbox.whereabouts import link
from bot.tables import checks, people
from bot.text import N_, Line, Quoted, line
from engine.notation.options import SETTINGS
from engine.notation.vocabulary import keywords
from engine.notation.words import Lexicon, fold, split_words, without_notes

GAMES_LISTED = 30
START = "games"
"""What `/start` is given by the link that leads from a group to this list."""
_ACTIONS = Lexicon(
    {
        "open": ["open", *keywords("open")],
        "notify": ["notify", *keywords("notify")],
        "join": ["join"],
    }
)


async def _games(context: Context, text: str) -> Reply:
    action, _, rest = fold(without_notes(text)).strip().partition(" ")
    switch = " ".join(split_words(rest))
    match _ACTIONS.find(action):
        case "open":
            return await open_games.show_list(context)
        case "join":
            return await open_games.join(context, rest)
        case "notify" if not switch or switch in SETTINGS:
            return await open_games.set_watching(context, SETTINGS.get(switch, True))
    if text:
        raise CommandError(context.say("/games takes open, notify on and notify off, or nothing."))
    return await list_games(context)


async def list_games(context: Context) -> Reply:
    say, user = context.say, context.user
    buttons = keyboard([open_games.buttons(context)])
    if not context.request.private:
        reason = say("Your other chats are your own affair, so I list them in private.")
        return Reply([reason], buttons if context.is_typed else (), private_link=Button(str(say("My games")), START))

    def urgency(table: Table) -> tuple[bool, bool, float]:
        is_waiting_for_user = table.ask_of(table.seat_of(user.id)) is not None
        return not is_waiting_for_user, not table.is_live, table.created

    tables = await people.current_tables(context.change, await context.change.get(Person, user.id))
    listed = sorted(tables, key=urgency)[:GAMES_LISTED]
    places = [own_place(context, table) for table in listed]
    await context.change.read_ahead(kind.key(place.channel) for place in places for kind in (Chat, Delivery))
    lines = []
    for table, place in zip(listed, places, strict=True):
        to_table = await link(context.change, place.channel, place.server, place.title)
        lines.append(line(to_table, " – ", how_it_stands(context, table)))
    return Reply(lines or [say("You sit at no table. /new opens one.")], buttons)


def own_place(context: Context, table: Table) -> Place:
    """Where the asker sits at one of their tables."""
    return table.place_of(checks.seat_of(table, context.user.id))


def title_of(context: Context, table: Table) -> str:
    seat = table.seat_of(context.user.id)
    return table.title if seat is None else table.place_of(seat).title


def how_it_stands(context: Context, table: Table) -> Line:
    say = context.say
    if ask := table.ask_of(table.seat_of(context.user.id)):
        return say("your turn, for {time}", time=duration(say, context.change.running(table) - ask.since))
    match table.stage:
        case Stage.PLAYING:
            names = [Quoted(table.names[seat]) for seat in table.asked_seats]
            return say("waiting for {players}", players=say.all_of(names)) if names else say("a robot is thinking")
        case Stage.LOBBY:
            return say("not begun")
        case Stage.PAUSED:
            return say("paused")
    return say("archived")


COMMAND = Command(
    "games",
    N_("Your tables, those waiting for you first"),
    _games,
    ("action", N_("open, for tables that anyone may join; or notify on, to be told of new tables here")),
)
