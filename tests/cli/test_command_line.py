"""The `powergrid` command, in a process of its own."""

import asyncio
import json
import re
import signal
from pathlib import Path

import pytest
from PIL import Image

from bot import settings
from bot.errors import SetupError
from engine import read_records, replay, write_record
from tests.support.bots import BotProcess, powergrid
from tests.support.positions import robot_game
from tests.support.servers import free_port

LINE = write_record(robot_game()[0])
ROOT = Path(__file__).parents[2]


def test_simulate_is_repeatable_and_its_records_replay(tmp_path):
    arguments = ["simulate", "--game", "powergrid", "--players", 3, "--games", 2, "--seed", 7, "--map", "usa", "--out"]
    assert "Rounds: median" in powergrid(tmp_path, *arguments, "a", PYTHONHASHSEED="1").stdout
    powergrid(tmp_path, *arguments, "b", "--robots", "normal,normal,normal", PYTHONHASHSEED="2")
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()
    replayed = powergrid(tmp_path, "replay", "a")
    assert replayed.returncode == 0
    assert replayed.stdout.count(": ok, ") == 2


def test_replay_traces_each_record_and_exits_1_on_a_refusal(tmp_path):
    broken = json.loads(LINE)
    broken["moves"][2]["do"] = "bid 900"
    run = powergrid(tmp_path, "replay", "-", "--trace", stdin=f"{json.dumps(broken)}\n{LINE}\n")
    refused, whole = map(json.loads, run.stdout.splitlines())
    assert run.returncode == 1
    assert refused["refused"] == {"move": 2, "reason": "That takes 900 Elektro, and you have 50."}
    assert len(refused["after"]) == 2
    assert refused["result"] is None
    assert whole["refused"] is None
    assert set(whole["start"]) == {"round", "phase", "step", "order", "money", "market", "fuel_market", "turn"}
    assert whole["after"][-1]["phase"] == "over"
    assert whole["after"][-1]["turn"] is None
    assert whole["result"] == json.loads(LINE)["result"]


def test_render_draws_a_position_or_the_end_with_its_animation(tmp_path):
    powergrid(tmp_path, "render", "-", "--move", 40, "--out", "mid/way", stdin=LINE)
    powergrid(tmp_path, "render", "-", "--replay", "--out", "end", stdin=LINE)
    assert {it.name: Image.open(it).format for it in (tmp_path / "mid/way").iterdir()} == {
        "board.png": "PNG",
        "map.png": "PNG",
        "market.png": "PNG",
    }
    assert sorted(it.name for it in (tmp_path / "end").iterdir()) == [
        "board.png",
        "map.png",
        "market.png",
        "replay.gif",
        "result.png",
    ]


def test_the_terminal_game_needs_no_server_goes_on_later_and_can_be_exported(tmp_path):
    first = powergrid(tmp_path, "play", stdin="ann: /new\nchat\n[b]ob: /join\n/begin\n", REDIS_URL="nonsense")
    assert first.stderr == ""
    assert first.returncode == 0
    assert "[b]ob joins" in first.stdout
    assert "private chat" not in first.stdout
    pictures = [Path(line) for line in first.stdout.splitlines() if line.endswith(".png")]
    assert [Image.open(path).format for path in pictures] == ["PNG"]

    later = powergrid(tmp_path, "play", stdin="/auction 4\n1\n")
    assert "bids 5" in later.stdout
    [record] = read_records(powergrid(tmp_path, "export").stdout)
    assert sorted(record.seats) == ["[b]ob", "ann"]
    assert [move.do for move in record.moves] == ["auction 4 4", "bid 5"]
    assert replay(record).ok


@pytest.mark.parametrize(
    ("arguments", "given", "named"),
    [
        ("run", {}, "(?s)DISCORD_TOKEN.*BotFather.*powergrid play"),
        ("run", {"TELEGRAM_TOKEN": "my secret", "TELEGRAM_API_URL": "http://CLOSED"}, "TELEGRAM_TOKEN"),
        ("run", {"TELEGRAM_TOKEN": "1:secret", "TELEGRAM_API_URL": "http://CLOSED"}, "TELEGRAM_API_URL"),
        ("run", {"DISCORD_TOKEN": "secret", "DISCORD_API_URL": "http://CLOSED"}, "DISCORD_API_URL"),
        ("run", {"TELEGRAM_TOKEN": "1:a", "TELEGRAM_API_URL": "http://CLOSED", "DYNO": "worker.1"}, "REDIS_URL"),
        ("run", {"DISCORD_TOKEN": '"secret"', "DISCORD_API_URL": "http://CLOSED"}, "DISCORD_TOKEN has quotes"),
        ("run", {"TELEGRAM_TOKEN": "'1:secret'", "TELEGRAM_API_URL": "http://CLOSED"}, "TELEGRAM_TOKEN has quotes"),
        ("export", {"REDIS_URL": "localhost"}, "REDIS_URL"),
        ("export", {"REDIS_URL": "redis://:secret@CLOSED"}, "REDIS_URL"),
        ("play", {"DATA_DIR": "bad.jsonl"}, "DATA_DIR"),
        ("replay missing.jsonl", {}, "missing.jsonl"),
        ("replay bad.jsonl", {}, "bad.jsonl, line 2: seats: missing"),
        ("replay -", {}, "no record"),
        ("render bad.jsonl --move 9999", {}, "--move"),
        ("simulate --players 9", {}, "--players"),
        ("simulate --map mars", {}, "--map"),
        ("simulate --robots normal,genius", {}, "genius"),
    ],
)
def test_bad_input_gets_one_message_that_names_it(tmp_path, arguments, given, named):
    (tmp_path / "bad.jsonl").write_text(f"{LINE}\n{{}}\n", encoding="utf-8")
    given = {name: value.replace("CLOSED", f"127.0.0.1:{free_port()}") for name, value in given.items()}
    run = powergrid(tmp_path, *arguments.split(), **given)
    assert run.returncode == 2
    assert re.search(named, run.stderr)
    assert not re.search("Traceback|secret", run.stderr)


@pytest.mark.parametrize(("platform", "name"), [("discord", "DISCORD_TOKEN"), ("telegram", "TELEGRAM_TOKEN")])
async def test_a_refused_token_is_named_but_never_shown(tmp_path, discord, telegram, platform, name):
    given = {"discord": discord, "telegram": telegram}[platform].settings | {name: "1:wrong-secret"}
    run = await asyncio.to_thread(powergrid, tmp_path, "run", **given)
    assert run.returncode == 2
    assert name in run.stderr
    assert not re.search("Traceback|secret", run.stderr)


async def test_one_process_serves_both_platforms_and_stops_cleanly(tmp_path, discord, telegram):
    async with BotProcess(tmp_path, discord, telegram) as bot:
        assert "table is open" in (await discord.ask(1, "/new")).text
        assert "opens a table" in (await telegram.ask(1, "/new")).text
        bot.process.send_signal(signal.SIGTERM)
        assert await asyncio.to_thread(bot.process.wait, 20) == 0
    assert not re.search("Traceback|ERROR|secret", bot.log.read_text())


@pytest.fixture
def env_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in settings.Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
    return tmp_path / ".env"


@pytest.mark.parametrize(
    "saved",
    [
        "TELEGRAM_TOKEN=1:a\r\nREDIS_URL=\r\n".encode("utf-8-sig"),
        "telegram_token = '1:a'  # mine\n".encode("utf-16"),
        "# Grüße\nexport TELEGRAM_TOKEN=“1:a”\u00a0\nOTHER=1".encode("cp1252"),
    ],
)
def test_the_env_file_reads_the_same_however_it_was_saved(env_file, saved):
    env_file.write_bytes(saved)
    loaded = settings.load(settings.Settings)
    assert loaded.telegram_token.get_secret_value() == "1:a"
    assert loaded.redis_url is None


def test_the_environment_wins_and_a_broken_line_is_named(env_file, monkeypatch):
    env_file.write_text("REDIS_URL=redis://a\n")
    monkeypatch.setenv("REDIS_URL", "")
    assert settings.load(settings.Settings).redis_url is None
    env_file.write_text("# a comment\n\nTELEGRAM_TOKEN: 1:a\n")
    with pytest.raises(SetupError, match=r"\.env, line 3"):
        settings.load(settings.Settings)


def test_the_example_names_every_setting_and_loads_as_it_is(env_file):
    example = (ROOT / ".env.example").read_text()
    env_file.write_text(example)
    assert set(re.findall(r"^#? ?([A-Z_]+)=", example, re.M)) == {
        name.upper() for name in (*settings.Settings.model_fields, *settings.PortSettings.model_fields)
    }
    assert settings.load(settings.Settings).discord_token is None
