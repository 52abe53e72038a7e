"""Reminders, nudges and the turn clock. `bot.documents.due_times` says when each falls due."""

from bot.chat import User
from bot.documents import due_times
from bot.documents.change import Change
from bot.documents.delivery import Delivery
from bot.documents.log import Source
from bot.documents.notices import Remark
from bot.documents.table import OpenAsk, Table
from bot.durations import DAY, HOUR, MINUTE
from bot.outbox import queueing
from bot.store import Query
from bot.tables import checks, refusals
from bot.tables.play import Play
from bot.tables.seats import name_of
from engine.position import as_if_turn
from engine.types import Seat

NUDGE_EVERY = 12 * HOUR
SHORTEST_TIME = MINUTE
LONGEST_TIME = 14 * DAY
LONGEST_ABSENCE = 30 * DAY


def check_time(seconds: int) -> None:
    """Refuses a time that neither reminders nor the turn clock may be set to. 0 turns them off."""
    if seconds and not SHORTEST_TIME <= seconds <= LONGEST_TIME:
        raise refusals.TimeOutOfRange(LONGEST_TIME)


def set_reminders(change: Change, table: Table, seat: Seat, seconds: int) -> None:
    check_time(seconds)
    table.remind_after = seconds
    remark = Remark(what="reminders" if seconds else "no reminders", who=table.names[seat], number=seconds)
    queueing.announce(change, table, remark)


def set_turn_clock(change: Change, table: Table, who: str, seconds: int) -> None:
    table.turn_clock = seconds
    for seat, player in enumerate(table.players):  # nobody starts out late
        player.away_until = max(player.away_until, change.running_at(table, seat))
    queueing.announce(change, table, Remark(what="clock" if seconds else "no clock", who=who, number=seconds))


def stop_own_clock(change: Change, table: Table, seat: Seat, seconds: int) -> None:
    if seconds > LONGEST_ABSENCE:
        raise refusals.TimeOutOfRange(LONGEST_ABSENCE)
    table.players[seat].away_until = change.running_at(table, seat) + seconds
    queueing.announce(change, table, Remark(what="resting", who=table.names[seat], number=seconds))


def restart_own_clock(change: Change, table: Table, seat: Seat) -> None:
    player = table.players[seat]
    player.away_until = min(player.away_until, change.running_at(table, seat))


async def nudge(change: Change, table: Table, user: User) -> None:
    """Remind everyone else whom the table is waiting for."""
    checks.require_live(table)
    awaited = [(ask, seat) for ask, seat in due_times.seats_to_answer(table) if seat != table.seat_of(user.id)]
    if not awaited:
        raise refusals.NobodyToNudge
    seats = [seat for _, seat in awaited if _may_be_nudged(change, table, seat)]
    if not seats:
        raise refusals.NoNudgeNow(NUDGE_EVERY)
    for seat in seats:
        table.players[seat].nudged = change.now
    oldest_ask, _ = awaited[0]
    await queueing.remind(change, table, oldest_ask, seats, nudger=name_of(table, user))


def _may_be_nudged(change: Change, table: Table, seat: Seat) -> bool:
    player = table.players[seat]
    is_in_quiet_hours = due_times.after_quiet_hours(change.now, player.preferences) != change.now
    was_just_nudged = player.nudged is not None and change.now - player.nudged < NUDGE_EVERY
    is_away = player.away_until > change.running_at(table, seat)
    return not (is_in_quiet_hours or was_just_nudged or is_away)


def is_due(change: Change, time: float | None) -> bool:
    return time is not None and time <= change.now


async def send_due_reminders(change: Change, table: Table) -> None:
    clocks = await change.clocks(table)
    due = [seat for ask, seat in due_times.seats_to_answer(table) if is_due(change, clocks.reminder_due(ask, seat))]
    for ask in table.asks:
        if seats := [seat for seat in ask.seats if seat in due]:
            for seat in seats:
                ask.reminders.setdefault(seat, []).append(change.running(table))
            await queueing.remind(change, table, ask, seats)


async def asks_never_told(change: Change, table: Table) -> list[OpenAsk]:
    """The open asks whose prompt was neither delivered nor is waiting to be, since it had to be dropped."""
    clocks = await change.clocks(table)
    untold = []
    for channel, delivery in clocks.deliveries.items():
        seats = set(table.seats_in(channel))
        asks = [ask for ask in table.asks if seats & set(ask.seats) and not delivery.prompt_for(table.id, ask.id)]
        if asks and not delivery.is_shut_out and not await _may_yet_post(change, delivery):
            untold += [ask for ask in asks if ask not in untold]
    return untold


async def _may_yet_post(change: Change, delivery: Delivery) -> bool:
    """Whether a post is waiting, or has been sent since this delivery was read."""
    found = await change.fetch(Query(documents=[Delivery.key(delivery.id)], outboxes=[delivery.id], most_posts=1))
    return bool(found.outboxes[0]) or found.documents[0].version != change.version_read(delivery)


async def seat_out_of_time(change: Change, table: Table) -> Seat | None:
    clocks = await change.clocks(table)
    for ask, seat in due_times.seats_to_answer(table):
        if is_due(change, clocks.deadline(ask, seat)):
            return seat
    return None


async def time_out(play: Play, seat: Seat) -> None:
    """Make one cautious move for a seat whose time has run out."""
    state = as_if_turn(play.state, seat)
    move = play.planning.cautious(play.game.view(state, seat), seat)
    remark = Remark(what="timed out", who=play.table.names[seat], detail=play.game.write_move(state, move))
    play.answer(seat, move, Source.CLOCK)
    await play.save(remark)
