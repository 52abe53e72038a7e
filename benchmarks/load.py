"""One process on a real Redis, with many live tables and a steady rate of moves.

Requests enter at the host, and posts leave to a platform that takes them at once, so the platforms' own client
libraries are not measured. Everything else runs: robots' turns, wording, drawing and delivery.
Arguments: tables, seconds, how many times longer than real each table's log is, and the number of runs. Before each
run, the release runs its own version of this file.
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
from typing import NamedTuple

from redis.asyncio import Redis

from benchmarks.release import HERE, RELEASE, unpacked
from bot.chat import ReplyKind, Request, User
from bot.cli.event_loop import run_loop
from bot.documents.chat import Chat
from bot.documents.finished import FinishedGame
from bot.documents.log import Entry, Source, write_entry
from bot.documents.person import Preferences
from bot.documents.player import Player
from bot.documents.table import Table
from bot.host import Host
from bot.platforms import Platform
from bot.store.redis import PREFIX, RedisStore
from bot.store.sqlite import MEMORY, SqliteStore
from bot.workers.drawing_pool import DrawingPool
from bot.workers.processes import side_processes
from tests.support.positions import GAME, robot_game
from tests.support.room import Room, seat_people
from tests.support.servers import RedisServer

RATE = 100
"""Moves a second."""
MOST_PLAYED = 10_000
"""Only so many of the tables get a log, and may be played."""
BATCH = 200


class Template(NamedTuple):
    """A stored table to make copies of. `CHANNEL` and `USER` in its body are replaced in each copy."""

    id: str
    body: str
    log: list[str]
    turn: int
    next_move: str


async def make_templates(stretch: int) -> list[Template]:
    """Tables at every stage of twenty games."""
    scratch = SqliteStore(MEMORY)
    always_asked = Preferences(warnings=False, auto_power=False)
    templates = []
    for seed in range(20):
        record, states = robot_game(4, ("germany", "usa")[seed % 2], seed)
        lines = [
            write_entry(Entry(seat=record.seats.index(move.by), do=move.do, at=int(time()), source=Source.HAND))
            for move in record.moves
        ]
        for index in range(seed % 7, len(record.moves) - 1, 7):
            state = states[index]
            if GAME.forced_move(state):
                continue
            players = [Player(name=f"P{n}", user=f"load:USER-{n}", preferences=always_asked) for n in range(4)]
            table = await seat_people(scratch, "load:CHANNEL", state, players)
            log = lines[:index] * stretch
            table.log_length = len(log)
            templates.append(Template(table.id, table.dump(), log, state.turn, record.moves[index].do))
    await scratch.close()
    return templates


def add_copy(batch, template: Template, number: int) -> None:
    """Write a table, its chat, its job and its log under the keys that `RedisStore` uses."""
    table_id = f"n{number}"
    body = template.body.replace(template.id, table_id).replace("CHANNEL", str(number)).replace("USER", str(number))
    batch.hset(f"{PREFIX}doc:{Table.key(table_id)}", mapping={"version": 1, "body": body})
    chat = Chat(id=f"load:{number}", table=table_id)
    batch.hset(f"{PREFIX}doc:{chat.key(chat.id)}", mapping={"version": 1, "body": chat.dump()})
    batch.zadd(f"{PREFIX}jobs:work:load", {table_id: time() + 3600})
    if template.log and number < MOST_PLAYED:
        batch.rpush(f"{PREFIX}log:{table_id}", *template.log)


async def fill(url: str, tables: int, stretch: int) -> list[tuple[int, str]]:
    """Store the tables. For each that may be played, return who moves next, and how."""
    templates = await make_templates(stretch)
    moves = []
    async with Redis.from_url(url) as redis:
        for start in range(0, tables, BATCH):
            batch = redis.pipeline(transaction=False)
            for number in range(start, min(tables, start + BATCH)):
                template = templates[number * 37 % len(templates)]  # neighbours come from different games
                add_copy(batch, template, number)
                moves.append((template.turn, template.next_move))
            await batch.execute()
    return moves[:MOST_PLAYED]


class Sink(Platform):
    """A platform that takes every post at once, and counts them."""

    name = "load"

    def __init__(self) -> None:
        self.taken = Counter[str]()

    def parts(self, channel, post, key):
        async def take():
            self.taken["posts"] += 1
            return str(self.taken["posts"])

        return [take]

    async def edit(self, channel, message, post):
        self.taken["boards" if post.pictures else "other_edits"] += 1


def peak_memory(pid: int) -> int:
    """The most memory that a process has used, in MB."""
    status = Path(f"/proc/{pid}/status").read_text()
    [kilobytes] = re.findall(r"VmHWM:\s*(\d+)", status)
    return int(kilobytes) // 1024


async def serve(url: str, moves: list[tuple[int, str]], seconds: int) -> None:
    sink = Sink()
    waits = []
    ids = count()
    started = perf_counter()
    host = Host(RedisStore(url), drawing_pool=DrawingPool(side_processes))
    host.attach(sink)
    serving = asyncio.create_task(host.serve())
    await host.handle(Request(id="first", channel="load:0", user=User("load:x", "X"), command="status"))
    print(f"  start-up to the first answer: {1000 * (perf_counter() - started):.0f} ms")

    async def move(n: int, due: float) -> None:
        seat, typed = moves[n]
        command, _, text = typed.partition(" ")
        user = User(f"load:{n}-{seat}", f"P{seat}")
        request = Request(id=str(next(ids)), channel=f"load:{n}", user=user, command=command, text=text)
        reply = await host.handle(request)
        assert reply.kind is ReplyKind.RECEIPT, reply.lines
        waits.append(1000 * (perf_counter() - due))  # from when it was due, so that a late start counts

    started = perf_counter()
    async with asyncio.TaskGroup() as tasks:
        for n in range(RATE * seconds):
            await asyncio.sleep(started + n / RATE - perf_counter())
            tasks.create_task(move(n, started + n / RATE))
    own_memory = peak_memory(os.getpid())
    drawing_memory = sum(peak_memory(child.pid) for child in multiprocessing.active_children())
    serving.cancel()
    took = perf_counter() - started
    cuts = quantiles(waits, n=100)
    print(f"  {len(waits) / took:.0f} moves a second: median {cuts[49]:.1f} ms, 99th percentile {cuts[98]:.1f} ms")
    print("  sent a second:", ", ".join(f"{name.replace('_', ' ')} {n / took:.1f}" for name, n in sink.taken.items()))
    print(f"  peak memory: {own_memory + drawing_memory} MB, of which the drawing process {drawing_memory}")


async def finished_size(url: str) -> int:
    """Redis's own count of bytes for a finished game of six: its table, and the document that holds its log."""
    room = Room(RedisStore(url))
    _, states = robot_game(6)
    await room.sit(states[0], robots=("Ann", "Bob", "Cy", "Dee", "Eve", "Flo"))
    table = await room.table()
    assert not table.is_live
    await room.store.close()
    async with Redis.from_url(url) as redis:
        keys = (Table.key(table.id), FinishedGame.key(table.id))
        return sum([await redis.memory_usage(f"{PREFIX}doc:{key}", samples=0) for key in keys])


def serve_in_a_fresh_process() -> None:
    """So that its memory is its own. The arguments come on standard input."""
    run_loop(serve(*json.load(sys.stdin)))


def measure(tables: int, seconds: int, stretch: int) -> None:
    with TemporaryDirectory() as folder:
        redis = RedisServer(Path(folder))
        try:
            moves = asyncio.run(fill(redis.url, tables, stretch))
            print(f"{tables:,} live tables, logs {stretch} times as long as real:", flush=True)
            command = [sys.executable, "-c", "from benchmarks import load; load.serve_in_a_fresh_process()"]
            subprocess.run(command, input=json.dumps([redis.url, moves, seconds]), cwd=HERE, text=True, check=True)
            print(f"  a finished game of six takes {asyncio.run(finished_size(redis.url)) / 1000:.1f} KB")
        finally:
            redis.kill()


def main(tables: int = 10_000, seconds: int = 60, stretch: int = 1, runs: int = 3) -> None:
    with unpacked() as release:
        for _ in range(runs):
            print(RELEASE, end=", ", flush=True)
            command = [sys.executable, "-m", "benchmarks.load", str(tables), str(seconds), str(stretch)]
            subprocess.run(command, cwd=release, check=True)
            print("Here", end=", ", flush=True)
            measure(tables, seconds, stretch)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
