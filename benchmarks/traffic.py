"""What the bot asks of a Redis that is 30 ms away, here and in the release: `python -m benchmarks.traffic [SECONDS]`.

Each is `powergrid run` for both platforms, against stand-ins on loopback. It is killed and restarted with a post in
hand, then moves are typed on Discord one at a time, and then it is left idle for so many seconds.
"""

import asyncio
import sys
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, time

from redis.asyncio import Redis

from benchmarks.release import HERE, RELEASE, unpacked
from benchmarks.tables import People, seat_tables
from bot.documents.jobs import post_queue
from bot.durations import DAY
from bot.store.redis import RedisStore
from bot.workers.job_queue import LEASE
from tests.support.bots import BotProcess
from tests.support.discord_server import DiscordServer
from tests.support.distant_redis import DistantRedis
from tests.support.servers import RedisServer, until
from tests.support.telegram_server import TelegramServer

MOVES = 30
DEFERRED = 5
"""The type of Discord's response that says that the answer will follow."""


async def until_all_is_sent(store):
    while await store.outboxes():
        await asyncio.sleep(0.01)


async def restart(bot, store, discord):
    """Start as if the last process had been killed just now, with its lease on a waiting post still running."""
    await store.claim(post_queue("discord"), "killed", time(), time() + LEASE, 1)
    started = perf_counter()
    await bot.start()
    await until(lambda: discord.messages)
    print(f"  a waiting post is delivered {perf_counter() - started:.1f} s after the process is started")


async def play(people, table_id, store, distant):
    round_trips = []
    waits = []
    deferrals = 0
    for _ in range(MOVES):
        await until_all_is_sent(store)
        table = await people.table(table_id)
        await asyncio.sleep(0.5)
        before = distant.round_trips
        started = perf_counter()
        interaction = await people.next_move(table, is_typed=True)()
        await until(lambda interaction=interaction: interaction.answer)
        waits.append(1000 * (perf_counter() - started))
        deferrals += interaction.response == DEFERRED
        await people.await_move(table)
        await until_all_is_sent(store)
        round_trips.append(distant.round_trips - before)
    print(f"  round trips for a move and its post: median {median(round_trips):.0f}, at most {max(round_trips)}")
    print(f"  Discord's answer: median {median(waits):.0f} ms, at most {max(waits):.0f}; {deferrals} deferred")


async def commands_a_month(url, seconds):
    """As Redis counts them, with those inside scripts."""
    async with Redis.from_url(url) as redis:
        before = (await redis.info())["total_commands_processed"]
        await asyncio.sleep(seconds)
        return ((await redis.info())["total_commands_processed"] - before - 1) / seconds * 31 * DAY


async def start_and_play(stack, checkout):
    """Returns the address of its Redis."""
    folder = Path(stack.enter_context(TemporaryDirectory()))
    redis = RedisServer(folder)
    stack.callback(redis.kill)
    store = RedisStore(redis.url)
    stack.push_async_callback(store.close)
    distant = await stack.enter_async_context(DistantRedis(redis.port))
    discord = await stack.enter_async_context(DiscordServer())
    telegram = await stack.enter_async_context(TelegramServer())
    [table_id] = await seat_tables(checkout, redis.url, discord, 1)
    bot = BotProcess(folder, discord, telegram, REDIS_URL=distant.url, PYTHONPATH=str(checkout))
    stack.callback(bot.kill)
    await restart(bot, store, discord)
    await play(People(discord, store), table_id, store, distant)
    return redis.url


async def main(seconds):
    async with AsyncExitStack() as stack:
        urls = {}
        for name, checkout in {RELEASE: stack.enter_context(unpacked()), "here": HERE}.items():
            print(f"{name}:")
            urls[name] = await start_and_play(stack, checkout)
        sys.stdout.flush()
        idle = await asyncio.gather(*(commands_a_month(url, seconds) for url in urls.values()))
        for name, commands in zip(urls, idle, strict=True):
            print(f"{name}, idle: {commands:,.0f} commands in 31 days")


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 630))
