"""Which table a request is about. No request reaches a table in another chat, unless its person sits there."""

from bot.actions import ANY_TABLE, decode
from bot.chat import Request
from bot.documents.change import Change
from bot.documents.chat import Chat
from bot.documents.person import Person
from bot.documents.stored import Damaged
from bot.documents.table import Table
from bot.tables import lobby
from bot.tables.loading import load_state


async def table_for(change: Change, chat: Chat, request: Request) -> Table | None:
    own, press = await _own(change, chat, request), decode(request.press or "")
    if press and press.table not in (ANY_TABLE, chat.table):
        named = await change.find_readable(Table, press.table)
        return named if named and _may_reach(named, chat, request) else own
    if request.direct and request.user and not (own and own.is_live):
        person = await change.get(Person, request.user.id)
        live = {table.id: table for table in await lobby.tables_of(change, person) if table.is_live}
        return live.get(person.focus or "") or (next(iter(live.values())) if len(live) == 1 else own)
    return own


async def _own(change: Change, chat: Chat, request: Request) -> Table | None:
    """A damaged table is set aside by `/new`, so that it cannot block its chat."""
    if chat.table is None or request.command.lower() != "new":
        return await change.find(Table, chat.table) if chat.table else None
    try:
        table = await change.find(Table, chat.table)
        if table and table.state:
            load_state(table)
    except Damaged:
        return None
    return table


def _may_reach(table: Table, chat: Chat, request: Request) -> bool:
    if request.direct and request.user:
        return table.seat_of(request.user.id) is not None
    # Telegram leaves the topic out of a press on a very old message.
    return table.is_live and table.channel.startswith(f"{chat.id}:")
