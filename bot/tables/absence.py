"""A player who leaves the group or server in which their table is played."""

from bot.documents.change import Change
from bot.documents.person import Person
from bot.outbox import queueing
from bot.tables import lobby, people


async def note_departure(change: Change, server: str, user: str) -> None:
    """In a lobby they give up their seat. In a game it stays theirs, and the others are offered a robot for it."""
    former_id = (await change.chat(server)).id
    for table in await people.current_tables(change, await change.get(Person, user)):
        seat = table.seat_of(user)
        if table.server not in (server, former_id) or not table.is_live or seat is None:
            continue
        if table.is_seating:
            await lobby.leave(change, table, seat)
        elif table.players[seat].is_person:
            queueing.announce_absence(change, table, seat)
