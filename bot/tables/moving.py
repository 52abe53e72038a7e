"""Moving a table out of one of its chats: by its players' wish, or because that is gone or closed to the bot."""

from bot.chat import User, is_direct_channel
from bot.documents.change import Change
from bot.documents.chat import Chat, Server
from bot.documents.delivery import Delivery
from bot.documents.notices import Remark
from bot.documents.person import Person
from bot.documents.places import Place
from bot.documents.table import Stage, Table
from bot.outbox import queueing
from bot.tables import guests, people
from bot.tables.play import Play
from engine.types import Seat


async def note_closed(change: Change, channel: str) -> None:
    """Leave a post for each table there. Its refusal shows that the chat is lost, and its delivery that it is back."""
    for table, place in await _live_tables_in(change, channel):
        if not (await change.delivery(place.channel)).is_shut_out:
            queueing.announce_in(change, table, place, Remark(what="back", who=""))


async def note_reopened(change: Change, channel: str) -> None:
    change.wake_outbox((await change.chat(channel)).id)
    for _, place in await _live_tables_in(change, channel):
        change.wake_outbox(place.channel)


async def _live_tables_in(change: Change, channel: str) -> list[tuple[Table, Place]]:
    """A chat's own, and those in its topics or channels if it is a group or a server."""
    chat = await change.chat(channel)
    names = {channel, chat.id}
    identifiers = {chat.table} if chat.table else set()
    for name in names:
        identifiers.update((await change.get(Server, name)).tables)
    live = [table for table in await change.find_all_readable(Table, sorted(identifiers)) if table.is_live]
    return [(table, place) for table in live for place in table.places if names & {place.channel, place.server}]


async def has_lost_their_chat(change: Change, table: Table, seat: Seat) -> bool:
    return table.is_live and (await change.delivery(table.channel_of(seat))).is_shut_out


async def tables_without_a_chat(change: Change, user: User) -> list[Table]:
    """Those of a person's tables at which they have lost their chat."""
    tables = await people.current_tables(change, await change.get(Person, user.id))
    await change.read_ahead(Delivery.key(channel) for table in tables for channel in table.channels)
    seats = [(table, table.seat_of(user.id)) for table in tables]
    return [table for table, seat in seats if seat is not None and await has_lost_their_chat(change, table, seat)]


async def move(change: Change, table: Table, who: str, old: Place, new: Place) -> None:
    """A guest takes the place of another of the table's chats, and the open questions are put afresh.

    Whoever has no account on the new chat's platform stays where they are.
    """
    if not is_direct_channel(new.channel):
        chat = await change.get(Chat, new.channel)
        chat.language = chat.language or (await change.get(Chat, old.channel)).language
    for seat in table.seats_in(old.channel):
        if guests.can_sit_in(table, seat, new.channel):
            await guests.seat_in(change, table, seat, new.channel)
    if old.channel == table.channel:
        await guests.make_home(change, table, new)
    table.proposal = None
    elsewhere = Remark(what="moved away", who=who)
    if not table.seats_in(old.channel):
        await guests.release(change, table, old, elsewhere)
    for place in table.places:
        remark = Remark(what="moved", who=who) if place.channel == new.channel else elsewhere
        if table.stage is Stage.LOBBY:
            change.post(place.channel, await queueing.lobby_notice(change, table, remark, place=place))
        else:
            queueing.announce_in(change, table, place, remark)
    if table.stage is not Stage.LOBBY:
        table.cancel_asks(table.asks)
        table.story.start_afresh()
        await Play(change, table).save()
