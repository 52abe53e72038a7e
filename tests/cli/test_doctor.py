"""`doctor` and `run` name what would otherwise go unnoticed in the settings and the tables."""

import asyncio
import re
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


@pytest.mark.parametrize("command", ["doctor", "run"])
def test_a_misspelt_name_is_given_with_the_right_one_and_without_its_value(tmp_path, command):
    misspelt = {
        "REDIS_URI": "REDIS_URL",
        "DATADIR": "DATA_DIR",
        "PUBLIC_ULR": "PUBLIC_URL",
        "TELEGRAM_BOT_TOKEN": "TELEGRAM_TOKEN",
    }
    others = ["DATABASE_URL", "HOST", "PAGE_HOST", "DISCORD_GATEWAY_URL:secret"]
    (tmp_path / ".env").write_text("".join(f"{name}=secret\n" for name in [*misspelt, *others]))
    done = powergrid(tmp_path, command)
    said = done.stdout + done.stderr
    assert dict(re.findall(r"(\S+) in .env is no setting.* mean (\w+)", said)) == misspelt
    assert "secret" not in said.lower()


async def test_a_variable_in_data_dir_is_a_risk_and_the_store_stays_where_it_is(tmp_path, telegram):
    assert await verdicts(tmp_path, "Use ~ or a full path", DATA_DIR="$HOME/games") == ["RISK"]
    assert (tmp_path / "$HOME" / "games" / SQLITE_FILE).exists()
    settings = telegram.settings | {"TELEGRAM_TOKEN": "1:refused", "DATA_DIR": "$HOME/games"}
    logged = (await asyncio.to_thread(powergrid, tmp_path, "run", **settings)).stderr
    assert re.search("WARNING.*DATA_DIR has a", logged)


@pytest.mark.parametrize(("path", "expected"), [("/one", ["RISK"]), ("/1", []), ("/one?db=1", [])])
async def test_a_redis_database_that_is_no_number_is_a_risk(tmp_path, redis_server, path, expected):
    url = f"redis://127.0.0.1:{redis_server.port}{path}"
    assert await verdicts(tmp_path, "database 0 is used", REDIS_URL=url) == expected
