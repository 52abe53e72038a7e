"""The long fault runs, which fail on a broken rule: `python -m benchmarks.faults [ROUNDS] [CROWDS] [SEED]`.

First the bot's processes meet every kind of fault so many times, on Redis and on SQLite. Then so many crowds do a
thousand things each at random, in a room without a platform.
"""

import asyncio
import logging
import sys
from collections import Counter
from logging.handlers import BufferingHandler
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.store.sqlite import MEMORY, SqliteStore
from tests.faults.crowd import Crowd, is_unprovoked
from tests.faults.fault_run import fault_run


async def run_crowds(seeds):
    errors = BufferingHandler(capacity=sys.maxsize)
    errors.addFilter(is_unprovoked)
    logging.getLogger().addHandler(errors)
    tally = Counter()
    for seed in seeds:
        store = SqliteStore(MEMORY)
        crowd = Crowd(store, seed)
        await crowd.run(steps=1000)
        await store.close()
        assert not errors.buffer, f"seed {seed}: {errors.format(errors.buffer[0])}"
        seen = crowd.room.invariants
        tally.update(tables=len(seen.tables), commits=seen.commits, reminders=seen.reminders, timeouts=seen.timeouts)
    return tally


def show(name, tally):
    print(f"{name}:", ", ".join(f"{key.replace('_', ' ')} {value}" for key, value in tally.items()), flush=True)


def main(rounds=14, crowds=40, seed=1):
    for name in ("Redis", "SQLite"):
        with TemporaryDirectory() as folder:
            show(name, asyncio.run(fault_run(Path(folder), name == "Redis", seed, tables=12, rounds=rounds)))
    show("Crowds", asyncio.run(run_crowds(range(seed, seed + crowds))))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
