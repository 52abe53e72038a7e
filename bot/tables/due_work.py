"""Work that falls due at a table: a robot's turn, a reminder, a timeout, or archiving."""

import logging
from functools import partial

from bot.documents import due_times
from bot.documents.change import Change
from bot.documents.chat import Chat
from bot.documents.log import Source
from bot.documents.notices import Remark
from bot.documents.stored import UnreadableDocument
from bot.documents.table import Stage, Table
from bot.outbox import queueing
from bot.store import Commit, Conflict, Job, StoreError
from bot.tables.play import Play
from bot.workers.robot_pool import RobotPool, checked_move
from engine.position import as_if_turn
from engine.robots.strategies import HARD, NORMAL

MOVES_A_COMMIT = 40
RETRY_AFTER_FAULT = 300
RETRY_UNREADABLE = 3600

log = logging.getLogger(__name__)


async def do_due_work(change: Change, job: Job, robot_pool: RobotPool) -> None:
    try:
        if table := await change.find(Table, job.key):
            table.checked = change.now  # always a change, so that the next due time is version-checked too
            await _work(change, table, robot_pool)
        else:
            change.pending.due.append((job, None))
        await change.commit()
    except Conflict:
        return  # whoever won the race has set the next due time
    except StoreError:
        raise
    except UnreadableDocument as error:
        log.error("Table %s cannot be opened: %s", job.key, error)
        await change.store.commit(Commit(due=[(job, change.now + RETRY_UNREADABLE)]), change.now)
    except Exception:
        log.exception("Due work failed at table %s", job.key)
        await change.store.commit(Commit(due=[(job, change.now + RETRY_AFTER_FAULT)]), change.now)


async def _work(change: Change, table: Table, robot_pool: RobotPool) -> None:
    def is_due(time: float | None) -> bool:
        return time is not None and time <= change.now

    awaited, downtime = due_times.awaited(table), change.downtime
    if table.has_work:
        await _play_robots(Play(change, table), robot_pool)
    elif late := [seat for ask, seat in awaited if is_due(due_times.deadline(table, ask, seat, downtime))]:
        await _time_out(Play(change, table), late[0])
    elif is_due(due_times.idle_due(table, downtime)):
        await _mind_idleness(change, table)
    else:
        for ask in table.asks if awaited else ():
            due = [seat for seat in ask.seats if is_due(due_times.reminder_due(table, ask, seat, downtime))]
            for seat in due:
                ask.reminders.setdefault(seat, []).append(change.running)
            if due:
                queueing.remind(change, table, ask, due)


async def _play_robots(play: Play, robot_pool: RobotPool) -> None:
    """One move of a hard robot is committed at a time, so that little is lost if a person acts meanwhile."""
    if (seat := play.robot_to_move()) is not None and play.table.players[seat].robot == HARD:
        play.move_for_robot(seat, (await robot_pool.deeply(play.game, play.state, seat)).move)
    await robot_pool.quickly(partial(_play_quick_robots, play))
    await play.save()


def _play_quick_robots(play: Play) -> None:
    for _ in range(MOVES_A_COMMIT):
        seat = play.robot_to_move()
        if seat is None or (level := play.table.players[seat].robot or NORMAL) == HARD:
            return
        play.move_for_robot(seat, checked_move(play.game, play.state, seat, level))


async def _time_out(play: Play, seat: int) -> None:
    state = as_if_turn(play.state, seat)
    move = play.planning.cautious(play.game.view(state, seat), seat)
    remark = Remark(what="timed out", who=play.table.names[seat], detail=play.game.write_move(state, move))
    play.answer(seat, move, Source.CLOCK)
    play.table.undo = None  # or a timeout could be taken back for ever
    play.table.offers.pop(seat, None)
    await play.save(remark)


async def _mind_idleness(change: Change, table: Table) -> None:
    if table.warned is None:
        table.warned = change.running
        queueing.announce(change, table, Remark(what="idle", who="", number=due_times.ARCHIVE_AFTER_WARNING))
    else:
        table.close(Stage.ARCHIVED)
        (await change.get(Chat, table.channel)).archived.append(table.id)
        queueing.announce(change, table, Remark(what="archived", who=""))
