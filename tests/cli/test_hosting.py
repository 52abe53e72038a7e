"""`doctor`, `backup` and `restore`, the health endpoint, logs, shards, and limits under a cap."""

import asyncio
import json
import resource
import subprocess
import sys
import tomllib
from pathlib import Path

import aiohttp
import pytest
from redis import Redis

from bot.cli.version import VERSION
from bot.store.connect import open_store
from tests.support.bots import COMMAND, BotProcess, environment, powergrid
from tests.support.positions import position
from tests.support.room import Room, text
from tests.support.servers import free_port


async def run(*arguments, **settings):
    return await asyncio.to_thread(powergrid, *arguments, **settings)


def test_the_requirements_are_the_projects_dependencies_and_need_none_of_its_code():
    root = Path(__file__).parents[2]
    project = tomllib.loads((root / "pyproject.toml").read_text())["project"]
    lines = (root / "requirements.txt").read_text().splitlines()
    assert [line for line in lines if not line.startswith("#")] == project["dependencies"]


async def test_the_version_is_printed_and_comes_first_in_doctor_and_the_log(tmp_path, telegram):
    assert (await run(tmp_path, "--version")).stdout == f"powergrid {VERSION}\n"
    assert VERSION in (await run(tmp_path, "doctor")).stdout.splitlines()[0]
    refused = await run(tmp_path, "run", **telegram.settings | {"TELEGRAM_TOKEN": "1:x"})
    assert VERSION in refused.stderr.splitlines()[0]


async def test_doctor_passes_a_sound_set_up_prints_the_invite_links_and_changes_nothing(
    tmp_path, discord, telegram, redis_server
):
    examined = await run(tmp_path, "doctor", **discord.settings, **telegram.settings, REDIS_URL=redis_server.url)
    assert "takes writes, and keeps them" in examined.stdout
    assert examined.returncode == 0
    assert "FAULT" not in examined.stdout
    assert "secret" not in examined.stdout
    assert "client_id=11&scope=bot+applications.commands&permissions=2252109051448320" in examined.stdout
    assert "https://t.me/GridBot?startgroup=play" in examined.stdout
    assert discord.syncs == 0
    assert telegram.logins == 0


async def test_doctor_names_every_fault_with_its_remedy(tmp_path, redis_server, telegram):
    with Redis.from_url(redis_server.url) as redis:
        redis.config_set("appendonly", "no")
    examined = await run(
        tmp_path, "doctor", **telegram.settings | {"TELEGRAM_TOKEN": "1:x", "REDIS_URL": redis_server.url}
    )
    assert examined.returncode == 1
    assert examined.stdout.count("FAULT") == 2
    assert "appendonly yes" in examined.stdout
    assert "@BotFather" in examined.stdout


async def test_a_backup_carries_plans_clocks_and_unsent_posts_to_redis_and_back(tmp_path, redis_server):
    async with open_store(None, tmp_path / "data") as store:
        room = Room(store)
        await room.sit(position("auction"))
        await room.say("Ann", "/table clock 1d", admin=True)
        await room.say("Cy", "/plan limit 20 25")
        await room.host.handle(room.request("Ann", "/auction 20", id="last"))
    await run(tmp_path, "backup", "first")
    assert (await run(tmp_path, "restore", "first", REDIS_URL=redis_server.url)).returncode == 0
    second = (await run(tmp_path, "backup", "-", REDIS_URL=redis_server.url)).stdout
    assert sorted(second.splitlines()) == sorted((tmp_path / "first").read_text().splitlines())
    assert "already holds tables" in (await run(tmp_path, "restore", "first")).stderr
    assert "incomplete" in (await run(tmp_path, "restore", "-", stdin=second[:-30], DATA_DIR="back")).stderr
    await run(tmp_path, "restore", "-", stdin=second, DATA_DIR="back")

    async with open_store(None, tmp_path / "back") as store:
        room.store = store
        room.restart()
        # The restore ran on the wall clock, which is ahead of the room's.
        await store.claim("posts:room", "", 2e9, 0, 9)
        assert "That has reached me already" in text(await room.say("Ann", "/auction 20", id="last"))
        assert room.mentioned == ["Bob"]
        await room.wait(24)
        assert await room.moves() == ["auction 20 20", "pass", "bid 21"]


async def test_a_shard_reports_its_health_and_logs_json(tmp_path, discord, redis_server):
    settings = {
        "HEALTH_PORT": str(port := free_port()),
        "LOG_FORMAT": "json",
        "DISCORD_SHARD": "1/4",
        "REDIS_URL": redis_server.url,
    }
    async with BotProcess(tmp_path, discord, **settings) as bot, aiohttp.ClientSession() as client:

        async def health():
            async with client.get(f"http://127.0.0.1:{port}/health") as answer:
                return answer.status, await answer.json()

        async with asyncio.timeout(20):
            while (await health())[0] != 200:
                await asyncio.sleep(0.02)
        redis_server.kill()
        status, parts = await health()
        assert status == 503
        assert parts == {"store": False, "discord": True}
        logged = bot.log.read_text().splitlines()  # once it is killed, Python's own clean-up writes here too
    assert discord.shards == [[1, 4]]
    assert discord.syncs == 0
    assert logged
    assert {json.loads(line)["level"] for line in logged} <= {"INFO", "WARNING"}


@pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")
def test_input_past_the_limits_is_refused_within_a_cap_on_memory_and_time(tmp_path):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (400 << 20,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (20, 20))

    with (tmp_path / "huge").open("wb") as file:
        file.truncate(2 << 30)
    (tmp_path / "deep").write_text("[" * 999_999)
    lines = [
        "/table import huge",
        "/table import deep",
        f"{'N' * 100_000}: /new",
        f"/new {'a ' * 2_000_000}",
        f"/plan {'a or ' * 99}",
    ]
    options = {"env": environment(tmp_path), "cwd": tmp_path, "capture_output": True, "text": True, "preexec_fn": cap}
    played = subprocess.run([*COMMAND, "play"], input="\n".join(lines), **options)
    assert played.returncode == 0
    assert played.stderr == ""
    for refusal in ("at most 1 MB", "nested", "N… opens a table", "I read at most 500"):
        assert refusal in played.stdout


async def test_only_its_owner_may_read_a_new_store_and_an_older_one_keeps_its_mode(tmp_path):
    await run(tmp_path, "doctor")
    async with open_store(None, tmp_path / "data"):
        modes = {path.suffix: path.stat().st_mode & 0o777 for path in (tmp_path / "data").iterdir()}
    assert modes == {".sqlite3": 0o600, ".sqlite3-wal": 0o600, ".sqlite3-shm": 0o600}
    (file := tmp_path / "data" / "powergrid.sqlite3").chmod(0o640)
    await run(tmp_path, "doctor")
    assert file.stat().st_mode & 0o777 == 0o640
