"""`backup` and `restore` stream, and nothing is written from a file that is not whole."""

import asyncio
import json
import os
import subprocess
import tracemalloc
from pathlib import Path

import pytest

from bot.cli import backup_file, doctor, export
from bot.cli.backup import POSTS_AN_ITEM, backup, restore
from bot.documents.upgrades import FORMAT
from bot.errors import SetupError
from bot.store import Commit, Document, Job, Kind
from bot.store.connect import open_store
from bot.store.pages import pages_of_keys
from bot.store.sqlite import MEMORY, SqliteStore
from tests.support.bots import COMMAND, environment, powergrid
from tests.support.distant_redis import DistantRedis

HEADER = json.dumps({backup_file.HEADER: FORMAT}) + "\n"
CHAT = {"kind": "document", "key": "chat:a", "body": "Grüße €"}


def backup_of(*items):
    lines = [json.dumps(line, ensure_ascii=False) for line in [*items, {"items": len(items)}]]
    return HEADER + "\n".join(lines) + "\n"


def many(tables, size=10):
    """Tables that this release cannot open, and so carries as they are, with all that goes with a table."""
    for n in range(tables):
        yield {"kind": "document", "key": f"table:{n}", "body": "t" * size, "entries": ["first", "second"]}
        yield {"kind": "document", "key": f"finished:{n}", "body": "f"}
        yield {"kind": "document", "key": f"chat:{n}", "body": "c"}
        yield {"kind": "outbox", "key": f"room:{n}", "entries": ["post"]}
        yield {"kind": "request", "key": f"room:{n}"}


def saved(data, name="in"):
    Path(name).write_bytes(data.encode() if isinstance(data, str) else data)
    return name


def items_in(name):
    return [json.loads(line) for line in Path(name).read_text(encoding="utf-8").splitlines()[1:-1]]


async def test_no_command_takes_a_round_trip_a_table(configure, redis_server):
    async with DistantRedis(redis_server.port, delay=0) as redis:
        configure(REDIS_URL=redis.url)
        await restore(saved(backup_of(*many(500))))
        await backup("out")
        await export.export()
        await doctor.examine()
    assert redis.round_trips < 100
    assert sorted(items_in("out"), key=str) == sorted(many(500), key=str)


async def test_an_empty_store_does_not_replace_a_backup(configure):
    saved(backup_of(CHAT), "out")
    with pytest.raises(SetupError, match="found no tables"):
        await backup("out")
    assert items_in("out") == [CHAT]


@pytest.mark.parametrize("older", [backup_of(*many(1)), backup_of(*many(1))[1:]], ids=["sound", "damaged"])
def test_a_store_that_only_doctor_has_written_does_not_replace_a_backup_with_tables(tmp_path, older):
    (tmp_path / "out").write_text(older)
    powergrid(tmp_path, "doctor")
    refused = powergrid(tmp_path, "backup", "out")
    assert refused.returncode == 2
    assert f"no tables in {tmp_path / 'data'}, so out is kept" in refused.stderr
    assert (tmp_path / "out").read_text() == older


def test_a_store_without_tables_replaces_its_own_backup(tmp_path):
    assert "Restored 1 item from" in powergrid(tmp_path, "restore", stdin=backup_of(CHAT)).stdout
    for _ in range(2):
        assert "Wrote 1 item (0 tables)" in powergrid(tmp_path, "backup", "out").stdout


@pytest.mark.parametrize("command", ["backup", "backup out", "export"])
def test_a_command_that_only_reads_creates_no_store_and_says_where_it_looked(tmp_path, command):
    done = powergrid(tmp_path, *command.split())
    assert done.returncode == 0
    assert f"found no tables in {tmp_path / 'data'}" in done.stderr
    assert not (tmp_path / "data").exists()


def test_a_backup_names_its_store_and_counts_its_tables(tmp_path):
    powergrid(tmp_path, "restore", stdin=backup_of(*many(2)))
    done = powergrid(tmp_path, "backup", "out")
    assert done.stdout == f"Wrote 10 items (2 tables) from {tmp_path / 'data'} to out\n"
    assert done.stderr == ""


async def test_a_backup_does_not_replace_its_store(configure):
    await restore(saved(backup_of(CHAT)))
    with pytest.raises(SetupError, match="the store itself"):
        await backup("data/powergrid.sqlite3")


async def test_a_backup_follows_a_link(configure):
    await restore(saved(backup_of(CHAT)))
    os.symlink(saved("old", "target"), "link")  # noqa: PTH211
    await backup("link")
    assert items_in("target") == [CHAT]


async def test_redis_is_reached_through_a_unix_socket(configure, redis_server):
    configure(REDIS_URL=f"unix://{redis_server.socket}")
    await restore(saved(backup_of(CHAT)))
    await backup("out")
    assert items_in("out") == [CHAT]


async def test_neither_restore_nor_backup_holds_the_whole_store(configure):
    size = 24_000_000
    saved(backup_of(*many(800, size // 800)))
    tracemalloc.start()
    try:
        await restore("in")
        await backup("out")
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < size / 2


async def test_a_key_that_a_scan_repeats_is_listed_once():
    class Repeating(SqliteStore):
        async def scan(self, kind, prefix=""):
            yield ["c", "a"]
            yield ["b", "a"]

    store = Repeating(MEMORY)
    assert [page async for page in pages_of_keys(store, Kind.OUTBOX, 2)] == [["a", "b"], ["c"]]
    await store.close()


async def test_a_long_outbox_comes_back_whole_and_in_order(configure, tmp_path):
    posts = [str(n) for n in range(POSTS_AN_ITEM + 1)]
    async with open_store(None, tmp_path / "data") as store:
        await store.commit(Commit(posts=[(Job("posts:room", "room:a"), post) for post in posts]), 0)
    await backup("out")
    configure(DATA_DIR="back")
    await restore("out")
    async with open_store(None, tmp_path / "back") as store:
        assert await store.outbox("room:a", 9999) == posts


async def test_a_backup_replaces_what_a_store_without_tables_holds(configure, redis_url, tmp_path):
    configure(REDIS_URL=redis_url or "")
    async with open_store(redis_url, tmp_path / "data") as store:
        await store.commit(Commit([Document("chat:a", 0, "older")], request="r"), 2e9)
        await restore(saved(backup_of({"kind": "request", "key": "r"}, CHAT)))
        assert (await store.read("chat:a")).body == CHAT["body"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
async def test_a_backup_is_read_however_an_editor_saved_it(configure, encoding):
    await restore(saved((backup_of(CHAT).replace("\n", " \r\n\r\n") + "\x1a").encode(encoding)))
    await backup("out")
    assert items_in("out") == [CHAT]


BAD = {
    "empty": ("", "not a backup"),
    "only a header": (HEADER, "incomplete"),
    "cut": (backup_of(*many(1100))[:-30], "incomplete"),
    "a changed byte": (backup_of(CHAT).encode().replace(b"chat", b"ch\xeet"), "damaged"),
    "cut in a character": (backup_of(CHAT).encode("utf-16")[:-1], "incomplete"),
    "a line lost": (backup_of(CHAT).replace('"items": 1', '"items": 2'), "incomplete"),
    "damaged near its end": (backup_of(*many(1100), {"kind": "?"}), "line 5502: this is not an item"),
    "nested at once": ("[" * 100_000, "not a backup"),
    "nested later": (HEADER + "[" * 100_000 + '\n{"items": 1}', "line 2: this is not an item"),
    "a long field's name": (backup_of(CHAT | {"x\n" * 9999: 1}), r"^.{,150}$"),
}


@pytest.mark.parametrize("case", BAD)
async def test_a_bad_file_is_refused_before_the_store_is_opened(configure, tmp_path, case):
    data, named = BAD[case]
    with pytest.raises(SetupError, match=named):
        await restore(saved(data))
    assert not (tmp_path / "data").exists()


def test_a_cut_backup_on_standard_input_is_refused_before_the_store_is_opened(tmp_path):
    assert "incomplete" in powergrid(tmp_path, "restore", stdin=backup_of(*many(1100))[:-30]).stderr
    assert not (tmp_path / "data").exists()


async def test_a_huge_line_is_refused_without_being_read_to_its_end(configure):

    os.truncate(saved(HEADER), 2 << 30)
    with pytest.raises(SetupError, match="line 2 has over"):
        await restore("in")


async def test_a_backup_that_fails_leaves_the_older_one_and_no_draft(configure, tmp_path):
    async def failing():
        yield backup_file.Item(**CHAT)
        raise OSError(28, "No space left on device")

    with pytest.raises(SetupError, match="cannot write out: No space"):
        await backup_file.write_backup(saved("older", "out"), failing(), "data")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["older"]


async def test_only_its_owner_may_read_a_backup(configure, tmp_path):
    (tmp_path / "out.part").touch(0o644)
    await backup("out")
    assert (tmp_path / "out").stat().st_mode & 0o077 == 0


async def test_a_backup_into_a_named_pipe_goes_through_it(configure, tmp_path):
    os.mkfifo("pipe")
    reader = os.open("pipe", os.O_RDONLY | os.O_NONBLOCK)
    await backup("pipe")
    assert os.read(reader, 999).decode() == backup_of()
    os.close(reader)


async def test_a_backup_that_nobody_reads_gets_one_line(tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    options = {"env": environment(tmp_path), "cwd": tmp_path, "stdout": writer, "stderr": subprocess.PIPE, "text": True}
    done = await asyncio.to_thread(subprocess.run, [*COMMAND, "backup"], **options)
    os.close(writer)
    assert done.returncode == 2
    assert done.stderr == "powergrid: cannot write standard output: Broken pipe\n"


def test_replay_says_that_a_backup_is_one(tmp_path):
    powergrid(tmp_path, "backup", "out")
    refused = powergrid(tmp_path, "replay", "out")
    assert refused.returncode == 2
    assert "out is a backup, not a record" in refused.stderr
