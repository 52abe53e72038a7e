"""Work that falls due at a table: a robot's turn."""

import asyncio
import logging
from collections.abc import Callable

from bot.store import Commit, Conflict, Job, Store, StoreError
from bot.tables.change import Change
from bot.tables.documents import Stage, Table
from bot.tables.play import Play
from engine.simulation import robot_move

MOVES_A_COMMIT = 40
RETRY_AFTER_FAULT = 300

log = logging.getLogger(__name__)


async def do_due_work(store: Store, clock: Callable[[], float], job: Job) -> None:
    try:
        change = Change(store, clock())
        table = await change.find(Table, job.key)
        if table is None or table.stage is not Stage.PLAYING:
            change.pending.due.append((job, None))
        else:
            play = Play(change, table)
            await asyncio.to_thread(_play_robots, play)
            await play.settle()
        await change.commit()
    except Conflict:
        return  # whoever won the race has set the next due time
    except StoreError:
        raise
    except Exception:
        log.exception("Due work failed at table %s", job.key)
        await store.commit(Commit(due=[(job, clock() + RETRY_AFTER_FAULT)]), clock())


def _play_robots(play: Play) -> None:
    for _ in range(MOVES_A_COMMIT):
        if (seat := play.robot_to_move()) is None:
            return
        level = play.table.players[seat].robot
        assert level
        play.move(seat, robot_move(play.game, play.state, seat, level))
