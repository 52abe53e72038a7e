"""Who sits where: players under their current names, and handing a seat to a robot and back."""

from bot.chat import User
from bot.documents.change import Change
from bot.documents.notices import Remark
from bot.documents.person import Person
from bot.documents.player import Player
from bot.documents.table import Table
from bot.languages import language_named
from bot.tables import guests, holidays, people, refusals, titles
from bot.tables.names import seat_name
from bot.tables.play import Play
from engine.robots.strategies import NORMAL
from engine.types import Seat


def name_of(table: Table, user: User) -> str:
    """What a table's posts call a user, whether or not they sit at it."""
    seat = table.seat_of(user.id)
    return seat_name(user.name) if seat is None else table.names[seat]


def follow_name(table: Table, user: User, only_in: str | None) -> None:
    """Give a user's seat the name that they have on its platform now. A name may hold `only_in` one chat."""
    seat = table.seat_of(user.id)
    if seat is None or only_in not in (None, table.channel_of(seat)):
        return
    player = table.players[seat]
    if player.user != user.id or player.name == user.name:
        return
    name = seat_name(user.name, [other.name for other in table.players if other is not player])
    if name != player.name:
        titles.rename_player(table, player.name, name)
        player.name = name


async def player_for(change: Change, table: Table, user: User) -> Player:
    """A user as a player who could sit at this table. The table joins their list. Nobody gets a second seat."""
    person = await change.get(Person, user.id)
    if table.seat_of(user.id) is not None:
        raise refusals.AlreadySeated
    await people.remember_table(change, person, table)
    return Player(
        name=seat_name(user.name, table.names),
        user=user.id,
        linked=person.linked,
        channel=_guest_chat_of(table, user),
        preferences=person.preferences,
        language=language_named(user.language),
    )


def _guest_chat_of(table: Table, user: User) -> str | None:
    """Telegram leaves the topic out of a press on a very old message, so the group's name for it is enough."""
    channels = [guest.channel for guest in table.guests]
    if user.channel in (table.channel, *channels):
        return None if user.channel == table.channel else user.channel
    return next((channel for channel in channels if channel.startswith(f"{user.channel}:")), None)


async def give_to_robot(play: Play, seat: Seat, is_their_wish: bool = True) -> None:
    """A robot plays the seat until its owner comes back."""
    if is_their_wish:
        play.table.players[seat].holiday = None  # or its end would give the seat back
    remark = Remark(what="handed over" if is_their_wish else "robot stands in", who=play.table.names[seat])
    await play_on_with_robot(play, seat, remark)


async def play_on_with_robot(play: Play, seat: Seat, remark: Remark) -> None:
    play.hand_over(seat, NORMAL)
    holidays.keep_somebody_seated(play)
    await play.save(remark)


async def come_back(change: Change, table: Table, seat: Seat) -> None:
    """A seat's owner takes it back from the robot."""
    season = await change.season_of(table)
    number = season.number_of(table.players[seat].accounts) if season else None
    if season and number is not None and number not in season.playing:
        raise refusals.OutOfTheSeason
    if table.players[seat].holiday:
        await holidays.welcome_back(Play(change, table), seat)
        return
    if table.players[seat].is_person:
        raise refusals.AlreadySeated
    play = Play(change, table)
    play.hand_over(seat, None)
    await play.save(Remark(what="returned", who=play.table.names[seat]))


async def put_in_seat(change: Change, table: Table, seat: Seat, user: User) -> Player:
    """Put a user in the place of a seat's player, and return that player."""
    table.drop_proposal_of(seat)
    leaving, place = table.players[seat], table.place_of(seat)
    newcomer = await player_for(change, table, user)
    newcomer.name = seat_name(user.name, [other.name for other in table.players if other is not leaving])
    newcomer.colour = leaving.colour
    newcomer.imported_as = leaving.imported_as
    table.players[seat] = newcomer
    guests.release_if_vacated(change, table, place)
    return leaving


async def give_to_newcomer(play: Play, seat: Seat, user: User) -> None:
    leaving = await put_in_seat(play.change, play.table, seat, user)
    play.table.players[seat].first_entry = play.table.log_length
    play.hand_over(seat, None)
    await play.save(Remark(what="replaced", who=play.table.names[seat], detail=leaving.name))
