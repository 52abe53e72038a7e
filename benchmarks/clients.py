"""What a move costs through the real clients, here and in the release: `python -m benchmarks.clients [COMMIT]`.

Each is `powergrid run` on a real Redis, against a stand-in on loopback. Half the moves are typed and half tapped.
Both bots are up at once and take short turns, so that the machine's changing speed meets both alike.
Processor time is the bot's own process's, from the update to the last edit. Pictures are drawn in another.
"""

import asyncio
import os
import sys
from collections import Counter
from contextlib import AsyncExitStack
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

from benchmarks.release import HERE, RELEASE, unpacked
from benchmarks.tables import People, seat_tables
from bot.store import Commit
from bot.store.redis import RedisStore
from tests.support.bots import BotProcess
from tests.support.discord_server import DiscordServer
from tests.support.servers import RedisServer
from tests.support.telegram_server import TelegramServer

TABLES = 200


class Pace(NamedTuple):
    name: str
    moves_a_second: int
    moves_a_turn: int
    turns: int


ONE_BY_ONE = Pace("one by one", moves_a_second=20, moves_a_turn=40, turns=10)
"""Drawing keeps up with this. The process sleeps between steps, and wakes to cold caches, so a move costs more."""
ALL_AT_ONCE = Pace("all at once", moves_a_second=10_000, moves_a_turn=TABLES, turns=5)


class Bot:
    """One checkout's running bot, and the people at its tables."""

    def __init__(self, pid, people, tables):
        self._pid = pid
        self._people = people
        self._tables = cycle(tables)

    def processor_seconds(self):
        fields = Path(f"/proc/{self._pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    async def play(self, count, rate):
        """A move at each of the next tables. Returns the seconds from the first move to the last prompt."""
        tables = [await self._people.table(identifier) for identifier in islice(self._tables, count)]
        moves = [self._people.next_move(table, is_typed=number % 2) for number, table in enumerate(tables)]
        started = perf_counter()
        for number, send in enumerate(moves):
            await asyncio.sleep(started + number / rate - perf_counter())
            await send()
        for table in tables:
            await self._people.await_move(table)
        return perf_counter() - started


async def start(stack, checkout, stand_in):
    folder = Path(stack.enter_context(TemporaryDirectory()))
    redis = RedisServer(folder)
    stack.callback(redis.kill)
    store = RedisStore(redis.url)
    stack.push_async_callback(store.close)
    server = await stack.enter_async_context(stand_in())
    tables = await seat_tables(checkout, redis.url, server, TABLES)
    while waiting := await store.outboxes():  # or it would start with hundreds of pictures to draw
        await store.commit(Commit(sent=waiting), 0)
    process = await stack.enter_async_context(BotProcess(folder, server, REDIS_URL=redis.url, PYTHONPATH=str(checkout)))
    bot = Bot(process.process.pid, People(server, store), tables)
    await bot.play(TABLES, ONE_BY_ONE.moves_a_second)  # to warm up, and to have prompts to answer
    return bot


async def compare(checkouts, stand_in):
    async with AsyncExitStack() as stack:
        bots = {name: await start(stack, checkout, stand_in) for name, checkout in checkouts.items()}
        for pace in (ONE_BY_ONE, ALL_AT_ONCE):
            processor = Counter()
            wall = Counter()
            for _ in range(pace.turns):
                for name, bot in bots.items():
                    before = bot.processor_seconds()
                    wall[name] += await bot.play(pace.moves_a_turn, pace.moves_a_second)
                    await asyncio.sleep(0.5)  # for the last edits
                    processor[name] += bot.processor_seconds() - before
            moves = pace.turns * pace.moves_a_turn
            print(f"{stand_in.platform}, {pace.name}:")
            for name in bots:
                print(
                    f"  {name}: {1000 * processor[name] / moves:.1f} ms a move, {moves / wall[name]:.0f} moves a second"
                )
            earlier, here = processor.values()
            print(f"  {here / earlier:.2f} of the processor time", flush=True)


def main(commit=RELEASE):
    with unpacked(commit) as earlier:
        for stand_in in (DiscordServer, TelegramServer):
            asyncio.run(compare({commit: earlier, "here": HERE}, stand_in))


if __name__ == "__main__":
    main(*sys.argv[1:])
