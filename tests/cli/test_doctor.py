"""`doctor` and `run` name what would otherwise go unnoticed in the settings and the tables."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.store.connect import SQLITE_FILE, open_store
from tests.support.bots import powergrid
from tests.support.positions import position
from tests.support.room import Room


async def verdicts(folder, named, **settings):
    """The verdict of each of `doctor`'s lines that has this text."""
    examined = await asyncio.to_thread(powergrid, folder, "doctor", **settings)
    return [line.split()[0] for line in examined.stdout.splitlines() if named in line]


@pytest.fixture
async def game(tmp_path):
    async with open_store(None, tmp_path / "data") as store:
        room = Room(store)
        await room.sit(position("auction"))
        await room.host.handle(room.request("Ann", "/auction 20"))


@pytest.mark.parametrize(
    ("entry", "named"), [("junk", ": it is damaged. "), ('{"format":2,"seat":[]}', ": it is damaged at seat. ")]
)
@pytest.mark.usefixtures("game")
async def test_a_damaged_log_is_a_fault(tmp_path, entry, named):
    with closing(sqlite3.connect(tmp_path / "data" / SQLITE_FILE)) as db, db:
        db.execute("UPDATE logs SET entry = ?", [entry])
    assert await verdicts(tmp_path, named) == ["FAULT"]


@pytest.mark.usefixtures("game")
async def test_games_left_in_sqlite_are_a_risk_until_they_are_moved_to_redis(tmp_path, redis_server):
    assert await verdicts(tmp_path, "Redis has no tables", REDIS_URL=redis_server.url) == ["RISK"]
    powergrid(tmp_path, "backup", "out", REDIS_URL="")
    powergrid(tmp_path, "restore", "out", REDIS_URL=redis_server.url)
    assert await verdicts(tmp_path, "Redis has no tables", REDIS_URL=redis_server.url) == []


async def test_looking_for_games_left_in_sqlite_creates_no_file(tmp_path, redis_server):
    assert await verdicts(tmp_path, "RISK", REDIS_URL=redis_server.url) == []
    assert not (tmp_path / "data").exists()
