"""Work that falls due at a table: a robot's turn, a reminder, a timeout, or archiving."""

import logging
from functools import partial

from bot.documents import due_times
from bot.documents.change import Change
from bot.documents.stored import UnreadableDocument
from bot.documents.table import Table
from bot.store import Commit, Conflict, Job, StoreError
from bot.tables import clocks, pausing
from bot.tables.play import Play
from bot.workers.robot_pool import RobotPool, checked_move
from engine.robots.strategies import HARD, NORMAL

MOVES_A_COMMIT = 40
RETRY_AFTER_FAULT = 300
RETRY_UNREADABLE = 3600

log = logging.getLogger(__name__)


async def do_due_work(change: Change, job: Job, robot_pool: RobotPool) -> None:
    try:
        if table := await change.find(Table, job.key):
            table.last_checked = change.now  # always a change, so that the next due time is version-checked too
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
    if table.has_work:
        await _play_robots(Play(change, table), robot_pool)
    elif (late := clocks.seat_out_of_time(change, table)) is not None:
        await clocks.time_out(Play(change, table), late)
    elif clocks.is_due(change, due_times.idle_due(table, change.downtime)):
        await pausing.warn_or_archive(change, table)
    else:
        clocks.send_due_reminders(change, table)


async def _play_robots(play: Play, robot_pool: RobotPool) -> None:
    """One move of a hard robot is committed at a time, so that little is lost if a person acts meanwhile."""
    if (seat := play.robot_to_move()) is not None and play.table.players[seat].robot == HARD:
        play.move_for_robot(seat, (await robot_pool.hard_move(play.game, play.state, seat)).move)
    await robot_pool.run_quick(partial(_play_quick_robots, play))
    await play.save()


def _play_quick_robots(play: Play) -> None:
    for _ in range(MOVES_A_COMMIT):
        seat = play.robot_to_move()
        if seat is None or (level := play.table.players[seat].robot or NORMAL) == HARD:
            return
        play.move_for_robot(seat, checked_move(play.game, play.state, seat, level))
