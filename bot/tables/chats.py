"""A chat has room for one live table, and a server for a limited number."""

from bot.documents.change import Change
from bot.documents.chat import Chat, Server
from bot.documents.stored import Damaged
from bot.documents.table import Stage, Table
from bot.tables import refusals
from bot.tables.loading import check_game_opens

TABLES_PER_SERVER = 200


async def put_into_chat(change: Change, table: Table, chat: Chat, server: str | None) -> None:
    """Make a table a chat's own, if the chat and its server have room."""
    previous = await undamaged_table(change, chat)
    if previous and holds_its_chat(previous):
        raise refusals.ChatHasATable
    if previous and previous.is_live:
        previous.close(Stage.ENDED)
    if server:
        await _count_against_limit(change, await change.get(Server, server), table)
    chat.table = table.id


async def undamaged_table(change: Change, chat: Chat) -> Table | None:
    """The chat's latest table. A damaged one is passed over, so that it cannot keep the chat from opening another."""
    try:
        table = await change.find(Table, chat.table) if chat.table else None
        if table:
            check_game_opens(table)
    except Damaged:
        return None
    return table


def holds_its_chat(table: Table) -> bool:
    """A chat has one live table at a time. Only a lobby without people gives way to a new one."""
    return table.is_live and bool(table.people or table.state)


async def _count_against_limit(change: Change, server: Server, table: Table) -> None:
    """Tables that have ended are taken off a server's list only once it is full."""
    if len(server.tables) >= TABLES_PER_SERVER:
        server.tables = [other.id for other in await change.find_all_readable(Table, server.tables) if other.is_live]
    if len(server.tables) >= TABLES_PER_SERVER:
        raise refusals.TooManyTables(TABLES_PER_SERVER)
    if table.id not in server.tables:
        server.tables.append(table.id)
