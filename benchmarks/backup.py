"""Backup and restore with Redis 30 ms away, here and in the release: `python -m benchmarks.backup [TABLES...]`.

Each table has a chat, a delivery, four people, a log and 30 handled requests. Every fifth has finished, and every
tenth has a post waiting. The release takes a round trip or more for each of these, so it gets a small store.
"""

import asyncio
import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.release import HERE, RELEASE, unpacked
from bot.cli.backup_file import HEADER, Item
from bot.documents.chat import Chat
from bot.documents.delivery import Delivery
from bot.documents.finished import FinishedGame
from bot.documents.log import write_entry
from bot.documents.person import Person
from bot.documents.table import Table
from bot.store.sqlite import MEMORY, SqliteStore
from tests.support.bots import environment
from tests.support.distant_redis import DistantRedis
from tests.support.positions import NAMES, robot_game
from tests.support.room import Room, seat_people
from tests.support.servers import RedisServer

RELEASE_TABLES = 10
REQUESTS_A_TABLE = 30
MEASURED = """
import atexit, pathlib, re, sys
from bot.cli import main
status = pathlib.Path("/proc/self/status")
atexit.register(lambda: print(re.search(r"VmHWM:\\s*(\\d+)", status.read_text())[1], file=sys.stderr))
main()
"""
"""The `powergrid` command, which then prints its peak memory in KB."""


async def powergrid(checkout, folder, url, *arguments):
    """Run a subcommand, and return its seconds and its peak memory in MB."""
    env = environment(folder, REDIS_URL=url, PYTHONPATH=str(checkout))
    options = {"env": env, "cwd": folder, "stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    started = perf_counter()
    process = await asyncio.create_subprocess_exec(sys.executable, "-c", MEASURED, *arguments, **options)
    _, errors = await process.communicate()
    assert process.returncode == 0, errors.decode()
    return perf_counter() - started, int(errors) // 1024


async def samples():
    """The items of a table in mid-game with a waiting post, and those of a finished one. `ID` stands for its id."""
    store = SqliteStore(MEMORY)
    _, states = robot_game(4)
    room = Room(store)
    await room.sit(states[0], robots=NAMES)
    ended, log = await room.snapshot()
    finished = []
    for kind in (Table, FinishedGame):
        stored = await store.read(kind.key(ended.id))
        finished.append(Item(kind="document", key=kind.key("ID"), body=stored.body.replace(ended.id, "ID")))
    table = await seat_people(store, "room:ID", states[len(states) // 2])
    entries = [write_entry(entry) for entry in log[: len(log) // 2]]
    running = Item(kind="document", key=Table.key("ID"), body=table.dump().replace(table.id, "ID"), entries=entries)
    waiting = Item(kind="outbox", key="room:ID", entries=await store.outbox("room:ID", 1))
    await store.close()
    return running, waiting, finished


def items_of_table(number, running, waiting, finished):
    people = [Person(id=f"room:ID-{seat}", tables=["ID"]) for seat in range(4)]
    for document in (Chat(id="room:ID", table="ID"), Delivery(id="room:ID"), *people):
        yield Item(kind="document", key=document.key(document.id), body=document.dump())
    yield from finished if number % 5 == 0 else [running]
    if number % 10 == 1:
        yield waiting
    for request in range(REQUESTS_A_TABLE):
        yield Item(kind="request", key=f"room:ID:{request:018}")


def write_store(path, tables, samples):
    """A backup with the header of format 1, so that the release takes it. It carries newer items as they are."""
    count = 0
    with path.open("w", encoding="utf-8") as file:
        print(json.dumps({HEADER: 1}), file=file)
        for number in range(tables):
            for item in items_of_table(number, *samples):
                print(item.model_dump_json(exclude_defaults=True).replace("ID", f"n{number}"), file=file)
                count += 1
        print(json.dumps({"items": count}), file=file)
    return count


def fingerprint(path):
    """Equal for two backups with the same items, in whatever order."""
    with path.open("rb") as file:
        next(file)
        return sum(map(hash, file))


async def measure(name, checkout, tables, samples):
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        count = write_store(folder / "in", tables, samples)
        print(f"{name}, {tables:,} tables: {count:,} items, {(folder / 'in').stat().st_size / 1e6:.1f} MB", flush=True)
        server = RedisServer(folder)
        try:
            async with DistantRedis(server.port) as redis:
                for command, file in (("restore", "in"), ("backup", "out")):
                    before = redis.round_trips
                    seconds, memory = await powergrid(checkout, folder, redis.url, command, file)
                    trips = redis.round_trips - before
                    print(f"  {command}: {seconds:.1f} s, {memory} MB, {trips:,} round trips", flush=True)
        finally:
            server.kill()
        assert fingerprint(folder / "out") == fingerprint(folder / "in"), "the backup differs from what was restored"


async def main(sizes):
    found = await samples()
    with unpacked(RELEASE) as release:
        await measure(RELEASE, release, RELEASE_TABLES, found)
    for tables in (RELEASE_TABLES, *sizes):
        await measure("This checkout", HERE, tables, found)


if __name__ == "__main__":
    asyncio.run(main([int(size) for size in sys.argv[1:]] or [1000, 10_000]))
