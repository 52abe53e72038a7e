"""A person's holiday: at all their tables a robot plays for them, or their clock waits, until they are back."""

from contextlib import suppress

from bot.documents.change import Change
from bot.documents.notices import Remark
from bot.documents.person import Holiday, Person
from bot.documents.player import Player
from bot.documents.stored import UnreadableDocument
from bot.documents.table import Stage, Table
from bot.outbox import queueing
from bot.tables import history, people
from bot.tables.loading import check_game_opens
from bot.tables.play import Play
from engine.bidding import Dropped, Raised
from engine.robots.strategies import NORMAL
from engine.types import Seat


def current(change: Change, person: Person) -> Holiday | None:
    return person.holiday if person.holiday and change.now < person.holiday.until else None


async def begin(change: Change, person: Person, holiday: Holiday) -> int:
    """Begin a holiday, or change the one that is running. Returns how many tables are told."""
    for account in await change.accounts(person.id):
        account.holiday = holiday
    told = 0
    for table, seat in await _seats_of(change, person):
        player = table.players[seat]
        if table.stage is Stage.LOBBY:
            remark = _remark(change, player.name, holiday.until, has_robot=holiday.lets_a_robot_play)
            await queueing.show_lobby(change, table, remark)
            told += 1
        elif table.is_live and table.state and (player.is_person or player.holiday):
            play = Play(change, table)
            await play.save(_leave_seat(play, seat, holiday))
            told += 1
        elif player.holiday:
            player.holiday = holiday
    return told


async def end(change: Change, person: Person) -> None:
    """Come back early."""
    for account in await change.accounts(person.id):
        account.holiday = None
    for table, seat in await _seats_of(change, person):
        if table.players[seat].holiday:
            await welcome_back(Play(change, table), seat)


async def _seats_of(change: Change, person: Person) -> list[tuple[Table, Seat]]:
    """A damaged game must not keep a holiday from the other tables."""
    seats = []
    for table in await people.recent_tables(change, person):
        with suppress(UnreadableDocument):
            check_game_opens(table)
            if (seat := table.seat_of(person.id)) is not None:
                seats.append((table, seat))
                if table.stage is Stage.LOBBY:
                    change.rely_on(table)  # its game may be beginning just now, with the holiday as it was
    return seats


async def apply_to_new_game(play: Play, starter: str | None) -> list[Remark]:
    """A game may begin during somebody's holiday. Whoever starts it is evidently here."""
    change, table = play.change, play.table
    users = {seat: player.user for seat, player in enumerate(table.players) if player.user}
    await change.read_ahead(map(Person.key, users.values()))
    remarks = []
    for seat, user in users.items():
        holiday = current(change, await change.get(Person, user))
        if holiday and starter not in table.players[seat].accounts:
            remarks.append(_leave_seat(play, seat, holiday))
    return remarks


def _leave_seat(play: Play, seat: Seat, holiday: Holiday) -> Remark:
    change, table, player = play.change, play.table, play.table.players[seat]
    if player.holiday is None:
        player.holiday_entry = table.log_length
    table.warned_at = None
    player.holiday = holiday
    player.away_until = change.running_at(table, seat) + holiday.until - change.now
    if not player.is_person and not holiday.lets_a_robot_play:
        play.hand_over(seat, None)
    _let_robots_stand_in(play)
    return _remark(change, player.name, holiday.until, has_robot=not player.is_person)


def _let_robots_stand_in(play: Play) -> list[Player]:
    """The last person at a table keeps their seat, or robots would finish the game within a minute."""
    handed_over = []
    for seat, player in enumerate(play.table.players):
        if player.holiday and player.holiday.lets_a_robot_play and player.is_person and len(play.table.people) > 1:
            play.hand_over(seat, NORMAL)
            handed_over.append(player)
    return handed_over


def keep_somebody_seated(play: Play) -> None:
    """If the last person has just left, whoever is on holiday gets their seat back, and the game waits for them."""
    for seat, player in enumerate(play.table.players):
        if player.holiday and not play.table.people:
            play.hand_over(seat, None)


def _remark(change: Change, who: str, until: float, has_robot: bool) -> Remark:
    return Remark(what="robot holiday" if has_robot else "holiday", who=who, number=int(until - change.now))


def seat_due_back(change: Change, table: Table) -> Seat | None:
    return next((seat for seat, it in enumerate(table.players) if it.holiday and it.holiday.until <= change.now), None)


async def welcome_back(play: Play, seat: Seat) -> None:
    """Give a seat back, and tell its player what they have missed."""
    change, table, player = play.change, play.table, play.table.players[seat]
    missed = [it for it in (await history.moments(play))[player.holiday_entry :] if it.entry.is_move]
    own = [event for it in missed for event in it.events if getattr(event, "seat", None) == seat]
    news = [play.game.events.dump(event) for event in own if not isinstance(event, Raised | Dropped)]
    queueing.welcome_back(change, table, seat, play.view(None), news, sorted({it.before.round for it in missed}))
    player.holiday = None
    player.away_until = min(player.away_until, change.running_at(table, seat))
    if table.is_over:
        return
    if not player.is_person:
        play.hand_over(seat, None)
    others = _let_robots_stand_in(play)
    await play.save(*(_remark(change, it.name, it.holiday.until, has_robot=True) for it in others if it.holiday))
