"""Work that falls due at a table: a robot's turn, a reminder, a timeout, or archiving."""

import logging
import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from bot.documents import due_times
from bot.documents.change import Change
from bot.documents.jobs import hard_robot_job
from bot.documents.stored import UnreadableDocument
from bot.documents.table import Table
from bot.store import Commit, Conflict, Job, StoreError
from bot.tables import clocks, holidays, pausing
from bot.tables.play import Play, move_on_if_stalled
from bot.workers.robot_pool import RobotPool, checked_move
from engine.robots.strategies import HARD, NORMAL
from engine.types import Seat

MOVES_A_COMMIT = 40
RETRY_AFTER_FAULT = 300
RETRY_UNREADABLE = 3600

log = logging.getLogger(__name__)


async def do_due_work(change: Change, job: Job, robot_pool: RobotPool) -> None:
    """Do what is due, but leave a hard robot's turn to a queue of its own, so that no other table waits for it."""
    async with _retrying_later(change, job):
        table = await _table_of(change, job)
        if table and table.has_work:
            play = Play(change, table)
            if _hard_robot_to_move(play) is None:
                await _play_robots(play, robot_pool)
            else:
                change.pending.due.append((hard_robot_job(table), change.now))
        elif table:
            await _keep_time(change, table)
        await change.commit()


async def play_hard_robot(change: Change, job: Job, robot_pool: RobotPool) -> None:
    """One move is committed at a time, so that little is lost if a person acts meanwhile."""
    async with _retrying_later(change, job):
        table = await _table_of(change, job)
        if table and table.has_work:
            play = Play(change, table)
            if (seat := _hard_robot_to_move(play)) is not None:
                play.move_for_robot(seat, (await robot_pool.hard_move(play.game, play.state, seat)).move)
            await _play_robots(play, robot_pool)
        elif table:
            await _keep_time(change, table)
        await change.commit()


async def _table_of(change: Change, job: Job) -> Table | None:
    """The job ends with this change. If that writes the table, it schedules whatever is due next."""
    change.pending.due.append((job, None))
    return await change.find(Table, job.key)


@asynccontextmanager
async def _retrying_later(change: Change, job: Job) -> AsyncIterator[None]:
    """Put off a job that has met a fault which trying again at once would not mend."""
    try:
        yield
    except (Conflict, StoreError):
        raise
    except UnreadableDocument as error:
        log.error("Table %s cannot be opened: %s", job.key, error)
        await change.store.commit(Commit(due=[(job, change.now + RETRY_UNREADABLE)]), change.now)
    except Exception:
        log.exception("Due work failed at table %s", job.key)
        await change.store.commit(Commit(due=[(job, change.now + RETRY_AFTER_FAULT)]), change.now)


async def _keep_time(change: Change, table: Table) -> None:
    # Always a change, even twice in one instant, so that the next due time is written and version-checked too.
    table.last_checked = max(change.now, math.nextafter(table.last_checked, math.inf))
    if await move_on_if_stalled(change, table):
        return
    if (returning := holidays.seat_due_back(change, table)) is not None:
        await holidays.welcome_back(Play(change, table), returning)
    elif (late := await clocks.seat_out_of_time(change, table)) is not None:
        await clocks.time_out(Play(change, table), late)
    elif clocks.is_due(change, due_times.idle_due(table, change.downtime)):
        await pausing.warn_or_archive(change, table)
    elif untold := await clocks.asks_never_told(change, table):
        table.cancel_asks(untold)
        table.story.start_afresh()  # the board may have been lost with the prompt
        await Play(change, table).save()
    else:
        await clocks.send_due_reminders(change, table)


def _hard_robot_to_move(play: Play) -> Seat | None:
    seat = play.robot_to_move()
    return seat if seat is not None and play.table.players[seat].robot == HARD else None


async def _play_robots(play: Play, robot_pool: RobotPool) -> None:
    play.table.last_checked = play.change.now
    await robot_pool.run_quick(partial(_play_quick_robots, play))
    await play.save()


def _play_quick_robots(play: Play) -> None:
    for _ in range(MOVES_A_COMMIT):
        seat = play.robot_to_move()
        if seat is None or (level := play.table.players[seat].robot or NORMAL) == HARD:
            return
        play.move_for_robot(seat, checked_move(play.game, play.state, seat, level))
