"""What a move costs through the real clients, here and in the release: `python -m benchmarks.clients [PAIRS]`.

Each run is `powergrid run` on a real Redis, against a stand-in on loopback. Half the moves are typed and half tapped.
Processor time is the bot's own process's, from the update to the last edit. Pictures are drawn in another.
"""

import asyncio
import os
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.release import HERE, RELEASE, unpacked
from benchmarks.tables import People, seat_tables
from bot.store import Commit
from bot.store.redis import RedisStore
from tests.support.bots import BotProcess
from tests.support.discord_server import DiscordServer
from tests.support.servers import RedisServer
from tests.support.telegram_server import TelegramServer

TABLES = 250
RATE = 20
"""Moves a second, while processor time is measured. Drawing keeps up with this."""


def processor_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


async def play_a_move_each(people, identifiers, rate):
    """Returns the seconds from the first move to the last prompt."""
    tables = [await people.table(identifier) for identifier in identifiers]
    moves = [people.next_move(table, is_typed=number % 2) for number, table in enumerate(tables)]
    started = perf_counter()
    for number, send in enumerate(moves):
        await asyncio.sleep(started + number / rate - perf_counter())
        await send()
    for table in tables:
        await people.await_move(table)
    return perf_counter() - started


async def measure(checkout, stand_in, folder):
    """The milliseconds that a move costs, and the moves a second when they all come at once."""
    redis = RedisServer(folder)
    store = RedisStore(redis.url)
    try:
        async with stand_in() as server:
            identifiers = await seat_tables(checkout, redis.url, server, TABLES)
            await store.commit(Commit(sent=await store.outboxes()), 0)  # or it would start with 500 pictures to draw
            people = People(server, store)
            async with BotProcess(folder, server, REDIS_URL=redis.url, PYTHONPATH=str(checkout)) as bot:
                await play_a_move_each(people, identifiers, RATE)  # to warm up, and to have prompts to answer
                await asyncio.sleep(2)
                before = processor_seconds(bot.process.pid)
                await play_a_move_each(people, identifiers, RATE)
                await asyncio.sleep(2)
                cost = 1000 * (processor_seconds(bot.process.pid) - before) / TABLES
                return cost, TABLES / await play_a_move_each(people, identifiers, rate=10_000)
    finally:
        await store.close()
        redis.kill()


def main(pairs=3):
    with unpacked() as release:
        for stand_in in (DiscordServer, TelegramServer):
            runs = {release: [], HERE: []}
            for checkout in [release, HERE] * pairs:
                with TemporaryDirectory() as folder:
                    runs[checkout].append(asyncio.run(measure(checkout, stand_in, Path(folder))))
            for name, checkout in ((RELEASE, release), ("here", HERE)):
                costs = ", ".join(f"{cost:.1f}" for cost, _ in runs[checkout])
                rates = ", ".join(f"{rate:.0f}" for _, rate in runs[checkout])
                print(f"{stand_in.platform}, {name}: {costs} ms a move; at most {rates} moves a second")
            ratios = [new / old for (old, _), (new, _) in zip(runs[release], runs[HERE], strict=True)]
            print(f"{stand_in.platform}: {median(ratios):.2f} of the release's processor time", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
