"""The chats that follow a table besides its home: letting them in, seating people there, and letting them go."""

from bot.chat import User, direct_channel, is_direct_channel, platform_of
from bot.documents.change import Change
from bot.documents.chat import Chat
from bot.documents.jobs import outbox_job
from bot.documents.notices import Remark
from bot.documents.person import Person
from bot.documents.places import Place
from bot.documents.table import Table
from bot.languages import language_named
from bot.outbox import queueing
from bot.tables import chats, people, refusals, titles
from engine.types import Seat

MOST_GUESTS = 6


async def admit(change: Change, table: Table, place: Place) -> None:
    """Make a group or channel a guest, unless it follows the table already."""
    if place.channel in table.channels:
        return
    if sum(not is_direct_channel(guest.channel) for guest in table.guests) >= MOST_GUESTS:
        raise refusals.TooManyGuests(MOST_GUESTS)
    chat = await change.get(Chat, place.channel)
    await chats.put_into_chat(change, table, chat, place.server)
    table.guests.append(place.model_copy(update={"title": place.title or titles.anonymous(table, chat.language)}))


async def private_chat(change: Change, user: User) -> Chat:
    """A user's private chat, set up to follow tables."""
    chat = await change.get(Chat, direct_channel(user.id))
    person = await change.get(Person, user.id)
    chat.language = person.preferences.language or language_named(user.language) or chat.language
    chat.may_pin = False
    return chat


async def admit_in_private(change: Change, table: Table, user: User) -> Place:
    """Make a user's private chat a guest. It follows the table for as long as they sit there."""
    chat = await private_chat(change, user)
    if chat.id == table.channel:
        return table.home
    place = Place(channel=chat.id, title=table.title if table.season else titles.anonymous(table, chat.language))
    table.remove_guest(chat.id)
    table.guests.append(place)
    return place


async def admit_again(change: Change, table: Table, old: Table, seat: Seat) -> Place:
    """For a rematch, the chat in which a seat's player sat. If that has another table by now, their private one."""
    place = old.place_of(seat)
    if place.channel in table.channels:
        return place
    if (await change.get(Chat, place.channel)).table == old.id:
        await admit(change, table, place)
        return place
    return await admit_in_private(change, table, old.players[seat].as_user())


def can_sit_in(table: Table, seat: Seat, channel: str) -> bool:
    return platform_of(channel) in map(platform_of, table.players[seat].accounts)


async def seat_in(change: Change, table: Table, seat: Seat, channel: str) -> None:
    """Have a player asked in another of the table's chats. On another platform, their linked account takes over."""
    player = table.players[seat]
    running_before = change.running_at(table, seat)
    player.channel = None if channel == table.channel else channel
    player.away_until += change.running_at(table, seat) - running_before
    if player.user and player.linked and platform_of(player.user) != platform_of(channel):
        if player.user in table.cards:
            table.cards[player.linked] = table.cards.pop(player.user)
        if table.proposal:
            table.proposal.agreed = [player.linked if it == player.user else it for it in table.proposal.agreed]
        player.user, player.linked = player.linked, player.user
        await people.remember_table(change, await change.get(Person, player.user), table)


async def make_home(change: Change, table: Table, place: Place) -> None:
    """A guest and the home swap roles, so the guest's admins gain a say. The table's times go by its clock."""
    await change.get(Chat, place.channel)
    running_before = change.running(table)
    channels = [table.channel_of(seat) for seat in range(len(table.players))]
    table.remove_guest(place.channel)
    table.guests.insert(0, table.home)
    table.channel = place.channel
    table.server = place.server
    if not table.season:
        table.title = place.title
    for player, channel in zip(table.players, channels, strict=True):
        player.channel = channel if player.user and channel != table.channel else None
    table.shift_running_times(change.running(table) - running_before)


async def release(change: Change, table: Table, place: Place, remark: Remark) -> None:
    """Let a guest chat go, in which nobody sits any more. If it takes no posts, those that wait are dropped."""
    table.remove_guest(place.channel)
    if (proposal := table.proposal) and place.channel in proposal.channels:
        table.proposal = None
    chat = await change.get(Chat, place.channel)
    delivery = await change.delivery(place.channel)
    if chat.table == table.id:
        chat.table = None
    if not delivery.is_shut_out:
        queueing.say_goodbye(change, table, place, remark)
    elif not is_direct_channel(chat.id):  # a private chat's posts may be about other tables
        await change.drop_posts(chat.id)
        change.pending.due.append((outbox_job(chat.id), None))
        delivery.forget_failures(change.running_in(chat.id))


def release_if_vacated(change: Change, table: Table, place: Place) -> None:
    """Tell a private chat that it follows the table no more, if its person has just lost their seat."""
    if place.channel not in table.channels:
        table.remove_guest(place.channel)
        queueing.say_goodbye(change, table, place, Remark(what="detached", who=""))


async def send_to_private_chats(change: Change, table: Table, place: Place) -> dict[Seat, Place]:
    """Take a guest chat off the table. Whoever sat there keeps their seat, and the new place of each is returned."""
    private_places = {}
    for seat in table.seats_in(place.channel):
        private_places[seat] = await admit_in_private(change, table, table.players[seat].as_user())
        await seat_in(change, table, seat, private_places[seat].channel)
    table.guests.remove(place)
    return private_places


async def detach(change: Change, table: Table, place: Place) -> None:
    private_places = await send_to_private_chats(change, table, place)
    await release(change, table, place, Remark(what="sent private" if private_places else "detached", who=""))
    if private_places:
        await queueing.tell(
            change, table, *(Remark(what="guest gone", who=table.names[seat]) for seat in private_places)
        )
    for seat, private_place in private_places.items():
        queueing.catch_up(change, table, private_place, seat, with_board=True)
