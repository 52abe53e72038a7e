"""Finding a game: being told of a chat's new tables, and the list of lobbies that anyone may join."""

from bot.chat import User
from bot.documents.change import Change
from bot.documents.chat import Chat, Listing
from bot.documents.notices import Remark, TableOpened
from bot.documents.person import Person
from bot.documents.table import Stage, Table
from bot.durations import HOUR
from bot.outbox import queueing
from bot.tables import checks, refusals
from bot.tables.names import seat_name
from engine.registry import GAMES

MOST_WATCHERS = 50
TELL_EVERY = HOUR
"""So that opening and ending tables cannot be used to pester anyone."""
MOST_LISTED = 100
_THE_LIST = "open"


async def set_watching(change: Change, chat: Chat, user: User, is_wanted: bool) -> None:
    """In a thread, this is about the channel that it was opened in."""
    chat = await change.main_chat(chat.id)
    await stop_watching(change, await change.get(Person, user.id), chat.id)
    if is_wanted:
        if len(chat.watchers) >= MOST_WATCHERS:
            raise refusals.TooManyWatchers(MOST_WATCHERS)
        chat.watchers[user.id] = seat_name(user.name)
        (await change.get(Person, user.id)).watching.append(chat.id)


async def stop_watching(change: Change, person: Person, channel: str) -> None:
    (await change.get(Chat, channel)).watchers.pop(person.id, None)
    person.watching = [it for it in person.watching if it != channel]


async def tell_watchers(change: Change, table: Table) -> None:
    chat = await change.main_chat(table.channel)
    has_news_for_someone = any(table.seat_of(user) is None for user in chat.watchers)
    if has_news_for_someone and change.now - chat.watchers_told_at >= TELL_EVERY:
        chat.watchers_told_at = change.now
        change.post(chat.id, TableOpened(table=table.id))


async def set_listed(change: Change, table: Table, user: User, is_listed: bool) -> None:
    """A lobby's opener can list it, and any of its players can take it off the list."""
    checks.require_lobby(table)
    player = table.players[checks.seat_of(table, user.id)]
    if is_listed and not player.is_opener:
        raise refusals.NotTheOpener
    if is_listed == table.is_listed:
        return
    table.is_listed = is_listed
    if is_listed:
        still_listed = [it.id for it in await _listed(change) if it is not table]
        (await change.get(Listing, _THE_LIST)).tables = [*still_listed, table.id][-MOST_LISTED:]
    await queueing.show_lobby(change, table, Remark(what="listed" if is_listed else "unlisted", who=player.name))


async def _listed(change: Change) -> list[Table]:
    identifiers = (await change.get(Listing, _THE_LIST)).tables
    return [table for table in await change.find_all_readable(Table, identifiers) if _is_listed(table)]


def _is_listed(table: Table) -> bool:
    return table.is_listed and table.stage is Stage.LOBBY


def free_seats(table: Table) -> int:
    """Robots make room for people."""
    return max(GAMES[table.game].player_counts(table.options)) - len(table.people)


async def open_tables(change: Change) -> list[Table]:
    """The listed lobbies that have people and room, the newest first."""
    return [table for table in reversed(await _listed(change)) if table.people and free_seats(table) > 0]


async def listed_table(change: Change, identifier: str) -> Table:
    table = await change.find_readable(Table, identifier)
    if table is None or not _is_listed(table):
        raise refusals.NoLongerListed
    return table
