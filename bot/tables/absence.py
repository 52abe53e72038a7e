"""A player who leaves the group or server in which their table is played."""

from bot.documents.change import Change
from bot.documents.person import Person
from bot.outbox import queueing
from bot.tables import finding, lobby, people


async def note_departure(change: Change, server: str, user: str) -> None:
    """In a lobby the user gives up their seat. In a game it stays theirs, and the others are offered a robot for it."""
    former_id = (await change.chat(server)).id
    person = await change.get(Person, user)
    for channel in person.watching:
        if any(f"{channel}:".startswith(f"{name}:") for name in (server, former_id)):  # the group, or a topic in it
            await finding.stop_watching(change, person, channel)
    for table in await people.current_tables(change, person):
        seat = table.seat_of(user)
        if seat is None or table.place_of(seat).server not in (server, former_id) or not table.is_live:
            continue
        if table.is_seating:
            await lobby.leave(change, table, seat)
        elif table.players[seat].is_person:
            queueing.announce_absence(change, table, seat)
