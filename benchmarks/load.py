"""One process on a real Redis, with many live tables and a steady rate of moves.

Requests enter at the host, and posts leave to a platform that takes them at once, so the platforms' own client
libraries are not measured. Everything else runs: robots' turns, wording, drawing and delivery.
Arguments: tables, seconds, and how many times longer than real each table's log is.
"""

import asyncio
import json
import multiprocessing
import os
import re
import subprocess
import sys
from collections import Counter
from itertools import count
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, time

from redis.asyncio import Redis

from bot.chat import ReplyKind, Request, User
from bot.cli.run import favour_latency
from bot.documents.chat import Chat
from bot.documents.person import Preferences
from bot.documents.table import Player, Table
from bot.host import Host
from bot.store.redis import PREFIX, RedisStore
from bot.store.sqlite import MEMORY, SqliteStore
from bot.workers.drawing_pool import DrawingPool
from bot.workers.processes import side_processes
from tests.support.positions import GAME, robot_game
from tests.support.room import Room, seat_people
from tests.support.servers import RedisServer

RATE = 100


async def fill(url: str, tables: int, stretch: int) -> list[tuple[int, str]]:
    """Tables at every stage of twenty games. Returns who moves next at some of them, and how."""
    scratch, templates = SqliteStore(MEMORY), []
    for seed in range(20):
        record, states = robot_game(4, ("germany", "usa")[seed % 2], seed)
        for index in range(seed % 7, len(record.moves) - 1, 7):
            if not GAME.forced_move(states[index]):
                asked = Preferences(warnings=False, auto_power=False)
                players = [Player(name=f"P{n}", user=f"load:USER-{n}", preferences=asked) for n in range(4)]
                table = await seat_people(scratch, "load:CHANNEL", states[index], players)
                log = [
                    json.dumps({"seat": record.seats.index(it.by), "do": it.do}) for it in record.moves[:index]
                ] * stretch
                table.log_length = len(log)
                templates.append((table.dump(), table.id, log, states[index].turn, record.moves[index].do))
    await scratch.close()
    moves = []
    async with Redis.from_url(url) as redis:
        for start in range(0, tables, 200):
            batch = redis.pipeline(transaction=False)
            for n in range(start, min(tables, start + 200)):
                body, old_id, log, seat, move = templates[n * 37 % len(templates)]
                body = body.replace(old_id, f"n{n}").replace("CHANNEL", str(n)).replace("USER", str(n))
                batch.hset(f"{PREFIX}doc:{Table.key(f'n{n}')}", mapping={"version": 1, "body": body})
                chat = Chat(id=f"load:{n}", table=f"n{n}")
                batch.hset(f"{PREFIX}doc:{chat.key(chat.id)}", mapping={"version": 1, "body": chat.dump()})
                batch.zadd(f"{PREFIX}jobs:work:load", {f"n{n}": time() + 3600})
                if log and n < 10_000:  # the others are never played
                    batch.rpush(f"{PREFIX}log:n{n}", *log)
                moves.append((seat, move))
            await batch.execute()
    return moves[:10_000]


class Sink:
    name = "load"

    def __init__(self) -> None:
        self.taken = Counter[str]()

    def parts(self, channel, post, key):
        async def take():
            self.taken.update(texts=bool(post.lines), picture_posts=bool(post.pictures), pictures=len(post.pictures))

        return [take]

    async def remove_buttons(self, channel, message):
        """No message is returned, so none is ever named."""


def peak_memory(pid: int) -> int:
    return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) // 1024


async def serve(url: str, moves: list[tuple[int, str]], seconds: int) -> None:
    favour_latency()
    started, sink, waits, ids = perf_counter(), Sink(), [], count()
    host = Host(RedisStore(url), drawing_pool=DrawingPool(side_processes))
    host.attach(sink)
    serving = asyncio.create_task(host.serve())
    await host.handle(Request(id="first", channel="load:0", user=User("load:x", "X"), command="status"))
    print(f"  start-up to the first answer: {1000 * (perf_counter() - started):.0f} ms")

    async def move(n: int, due: float) -> None:
        command, _, text = moves[n][1].partition(" ")
        user = User(f"load:{n}-{moves[n][0]}", "P")
        reply = await host.handle(
            Request(id=str(next(ids)), channel=f"load:{n}", user=user, command=command, text=text)
        )
        assert reply.kind is ReplyKind.RECEIPT, reply.lines
        waits.append(1000 * (perf_counter() - due))  # from when it was due, so that a late start counts

    started = perf_counter()
    async with asyncio.TaskGroup() as tasks:
        for n in range(RATE * seconds):
            await asyncio.sleep(started + n / RATE - perf_counter())
            tasks.create_task(move(n, started + n / RATE))
    peaks = [peak_memory(pid) for pid in (os.getpid(), *(child.pid for child in multiprocessing.active_children()))]
    serving.cancel()
    cuts, took = quantiles(waits, n=100), perf_counter() - started
    print(f"  {len(waits) / took:.0f} moves a second: median {cuts[49]:.1f} ms, 99th percentile {cuts[98]:.1f} ms")
    print("  sent a second:", ", ".join(f"{name.replace('_', ' ')} {n / took:.1f}" for name, n in sink.taken.items()))
    print(f"  peak memory: {sum(peaks)} MB, of which the drawing process {sum(peaks[1:])}")


async def finished_size(url: str) -> int:
    """Redis's own count of bytes for the table and the log of a finished game of six."""
    room = Room(RedisStore(url))
    await room.sit(robot_game(6)[1][0], robots=("Ann", "Bob", "Cy", "Dee", "Eve", "Flo"))
    table = await room.table()
    assert not table.is_live
    await room.store.close()
    async with Redis.from_url(url) as redis:
        return sum([await redis.memory_usage(f"{PREFIX}{key}{table.id}", samples=0) for key in ("doc:table:", "log:")])


def main() -> None:
    tables, seconds, stretch = [*map(int, sys.argv[1:]), *(10_000, 60, 1)[len(sys.argv) - 1 :]]
    with TemporaryDirectory() as folder:
        redis = RedisServer(Path(folder))
        try:
            moves = asyncio.run(fill(redis.url, tables, stretch))
            print(f"{tables:,} live tables, logs {stretch} times as long as real:", flush=True)
            script = (
                f"from benchmarks.load import *; asyncio.run(serve({redis.url!r}, json.load(sys.stdin), {seconds}))"
            )
            command = [sys.executable, "-c", script]  # a fresh process, so that its memory is its own
            subprocess.run(command, input=json.dumps(moves), text=True, check=True)
            print(f"  a finished game of six takes {asyncio.run(finished_size(redis.url)) / 1000:.1f} KB")
        finally:
            redis.kill()


if __name__ == "__main__":
    main()
