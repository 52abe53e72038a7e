"""A table whose chat is gone, or closed to the bot, goes on when it opens again, or in another."""

from bot.chat import User
from bot.documents.change import Change, outbox_job
from bot.documents.chat import Chat, Server
from bot.documents.delivery import Delivery
from bot.documents.notices import Remark
from bot.documents.person import Person
from bot.documents.table import Stage, Table
from bot.outbox import queueing
from bot.tables import checks, lobby, people
from bot.tables.play import Play


async def note_closed(change: Change, channel: str) -> None:
    """Leave a post for each table there. Its refusal shows that the chat is lost, and its delivery that it is back."""
    for table in await _live_tables_in(change, channel):
        if not await has_lost_its_chat(change, table):
            queueing.announce(change, table, Remark(what="back", who=""))


async def note_reopened(change: Change, channel: str) -> None:
    change.wake_outbox((await change.chat(channel)).id)
    for table in await _live_tables_in(change, channel):
        change.wake_outbox(table.channel)


async def _live_tables_in(change: Change, channel: str) -> list[Table]:
    """A chat's own, and those in its topics or channels if it is a group or a server."""
    chat = await change.chat(channel)
    places = {channel, chat.id}
    identifiers = {chat.table} if chat.table else set()
    for place in places:
        identifiers.update((await change.get(Server, place)).tables)
    await change.read_ahead(map(Table.key, identifiers))
    tables = [await change.find_readable(Table, identifier) for identifier in sorted(identifiers)]
    return [table for table in tables if table and table.is_live and places & {table.channel, table.server}]


async def has_lost_its_chat(change: Change, table: Table) -> bool:
    return table.is_live and (await change.delivery(table.channel)).is_shut_out


async def tables_without_a_chat(change: Change, user: User) -> list[Table]:
    """Those of a person's tables that have lost their chat."""
    tables = await people.current_tables(change, await change.get(Person, user.id))
    await change.read_ahead(Delivery.key(table.channel) for table in tables)
    return [table for table in tables if await has_lost_its_chat(change, table)]


async def move(change: Change, table: Table, user: User, chat: Chat, server: str | None, title: str) -> None:
    """Any of its players may move it. What was never posted is dropped, and the open questions are put afresh."""
    remark = Remark(what="moved", who=table.names[checks.seat_of(table, user.id)])
    old_chat = await change.get(Chat, table.channel)
    old_chat.table = None
    await change.drop_posts(old_chat.id)
    change.pending.due.append((outbox_job(old_chat.id), None))
    (await change.delivery(old_chat.id)).forget_failures(change.running)
    chat.guess_language(old_chat.language)
    table.channel = chat.id
    table.server = server
    table.title = title or table.title
    table.proposal = None
    await lobby.put_into_chat(change, table, chat)
    if table.stage is Stage.LOBBY:
        await queueing.show_lobby(change, table, remark)
        return
    table.cancel_asks(table.asks)
    table.story.start_afresh()
    await Play(change, table).save(remark)
