"""Which table a request is about. No request reaches a table in another chat, unless its person sits there."""

from bot.actions import ANY_TABLE, decode
from bot.chat import Request
from bot.documents.change import Change
from bot.documents.chat import Chat
from bot.documents.person import Person
from bot.documents.table import Table
from bot.tables import lobby, people


async def table_for(change: Change, chat: Chat, request: Request) -> Table | None:
    """The table that a button names; else the chat's own; else, in a private chat, the person's chosen or only one."""
    own = await _table_of_chat(change, chat, request)
    press = decode(request.press or "")
    if press and press.table not in (ANY_TABLE, chat.table):
        named = await change.find_readable(Table, press.table)
        return named if named and _may_reach(named, chat, request) else own
    if not (request.direct and request.user) or (own and own.is_live):
        return own
    person = await change.get(Person, request.user.id)
    live = [table for table in await people.current_tables(change, person) if table.is_live]
    if len(live) == 1:
        return live[0]
    return next((table for table in live if table.id == person.focus), own)


async def _table_of_chat(change: Change, chat: Chat, request: Request) -> Table | None:
    if request.command.lower() == "new":
        return await lobby.undamaged_table(change, chat)
    return await change.find(Table, chat.table) if chat.table else None


def _may_reach(table: Table, chat: Chat, request: Request) -> bool:
    if request.direct and request.user:
        return table.seat_of(request.user.id) is not None
    # Telegram leaves the topic out of a press on a very old message.
    return table.is_live and table.channel.startswith(f"{chat.id}:")
