"""What is stored is read strictly, upgraded on reading, and written in the current format."""

import json

import pytest

from bot.chat import ReplyKind
from bot.documents.log import read_entry
from bot.documents.stored import Damaged, NewerFormat
from bot.documents.table import Table
from bot.documents.upgrades import FORMAT
from bot.errors import SetupError
from bot.store import Commit, Document, Job, LogChange
from tests.released.stores import RELEASES
from tests.support.bots import powergrid
from tests.support.positions import position
from tests.support.room import Room, text


async def edit_table(room, change):
    """Change the chat's table as raw JSON. Returns it as it is then stored."""
    stored = await room.store.read(Table.key((await room.table()).id))
    fields = json.loads(stored.body)
    change(fields)
    await room.store.commit(Commit([stored._replace(body=json.dumps(fields))]), 0)
    return await room.store.read(stored.key)


def rename(fields, old, new):
    fields[new] = fields.pop(old)


UNKNOWN = {
    "in the table": lambda table: table.update(review=[]),
    "in a player": lambda table: table["players"][0]["preferences"].update(holiday=1),
    "in the state": lambda table: table["state"]["State"].update(cartel=None),
    "in place of hidden cash": lambda table: rename(table["state"]["State"]["setup"], "hidden_cash", "secret_cash"),
    "in a plan": lambda table: table["plans"].update({"0": {"Plan": {"round": 2, "note": "x"}}}),
    "as a state's tag": lambda table: rename(table["state"], "State", "Game"),
}


@pytest.mark.faulty
@pytest.mark.parametrize("where", UNKNOWN)
async def test_an_unknown_field_is_refused_and_kept(room, where):
    await room.sit(position("auction", hidden_cash=True))
    stored = await edit_table(room, UNKNOWN[where])
    assert "damaged" in text(await room.say("Ann", "/auction 20"))
    assert "Your table is open" in text(await room.say("Ann", "/new"))
    assert await room.store.read(stored.key) == stored


@pytest.mark.faulty
async def test_a_game_of_a_newer_revision_is_refused_and_kept(room):
    await room.sit(position("auction"))
    stored = await edit_table(room, lambda table: table["state"]["State"]["setup"].update(revision=99))
    assert "newer version" in text(await room.say("Ann", "/auction 20"))
    assert "newer version" in text(await room.say("Ann", "/new"))
    assert await room.store.read(stored.key) == stored


async def test_the_bot_stops_with_one_line_on_a_store_that_a_newer_release_serves(room):
    await room.store.commit(Commit([Document("uptime:room", 0, json.dumps({"format": FORMAT + 1}))]), 0)
    with pytest.RaisesGroup(pytest.RaisesExc(SetupError, match="Run the newest release")):
        await room.host.serve()


async def test_a_post_of_a_newer_revision_waits(room):
    await room.sit(position("auction"))
    await room.host.handle(room.request("Ann", "/auction 20"))
    [post] = await room.store.outbox(room.channel, 9)
    newer = post.replace('"revision":1', '"revision":99')
    await room.store.commit(Commit(sent=[room.channel], posts=[(Job("posts:room", room.channel), newer)]), 0)
    await room.host.catch_up()
    assert await room.store.outbox(room.channel, 9) == [newer]


@pytest.mark.parametrize(
    ("line", "error"),
    [
        (f'{{"format":{FORMAT + 1},"seat":0}}', NewerFormat),
        (f'{{"format":{FORMAT},"seat":0,"mood":1}}', Damaged),
        ('{"seat":0,"mood":1}', Damaged),
        ('{"format":0,"seat":0}', Damaged),
        ("[1]", Damaged),
        ("{", Damaged),
    ],
)
def test_a_log_line_is_read_as_strictly(line, error):
    with pytest.raises(error):
        read_entry(line)


@pytest.mark.parametrize("state", [{"State": {}}, {"State": 3}, [1], "x"])
def test_an_old_document_that_no_upgrade_fits_is_damaged(state):
    with pytest.raises(Damaged):
        Table.load(json.dumps({"format": 1, "id": "t", "state": state}))


def test_what_waits_in_an_old_plan_has_no_known_source():
    tables = [Table.load(item["body"]) for item in RELEASES[0].items("document") if item["key"].startswith("table:")]
    table = next(table for table in tables if table.plans)
    assert table.early_answers == dict.fromkeys(table.plans)


def old_table_with_an_open_bid():
    for item in RELEASES[0].items("document"):
        table = json.loads(item["body"])
        is_running = item["key"].startswith("table:") and table["stage"] == "playing" and table["asks"]
        if is_running and table["state"]["State"]["ring"] and table["log_length"]:
            return item["key"], table
    raise LookupError


async def test_an_old_table_is_rewritten_only_when_it_changes_and_then_in_the_current_format(sqlite):
    key, table = old_table_with_an_open_bid()
    room = await restored_room(sqlite, key)
    bidder = table["players"][table["state"]["State"]["ring"]["rivals"][0]]["name"]
    before = await sqlite.read(key)
    await room.host.handle(room.request(bidder, "/status", channel=table["channel"]))
    assert await sqlite.read(key) == before

    reply = await room.host.handle(room.request(bidder, "/pass", channel=table["channel"]))
    assert reply.kind is ReplyKind.RECEIPT
    written = [(await sqlite.read(key)).body, (await sqlite.log(table["id"]))[-1]]
    written += await sqlite.outbox(table["channel"], 9)
    assert {json.loads(it)["format"] for it in written} == {FORMAT}


async def restored_room(store, key):
    """A room whose store holds the released documents, with the log of this one table."""
    for item in RELEASES[0].items("document"):
        logs = [LogChange(key.removeprefix("table:"), 0, item["entries"])] if item["key"] == key else []
        await store.commit(Commit([Document(item["key"], 0, item["body"])], logs), 0)
    return Room(store)


@pytest.mark.parametrize("version", ['"1"', "0", "null"])
def test_a_backup_without_a_format_is_refused(tmp_path, version):
    refused = powergrid(tmp_path, "restore", "-", stdin=f'{{"powergrid backup": {version}}}\n{{"items": 0}}\n')
    assert "names no format" in refused.stderr


def backup_of(*items):
    return "\n".join(map(json.dumps, [{"powergrid backup": FORMAT}, *items, {"items": len(items)}]))


def test_an_unknown_key_in_a_backup_is_named(tmp_path):
    refused = powergrid(tmp_path, "restore", stdin=backup_of({"kind": "request", "key": "a", "remarks": "checked"}))
    assert "line 2: this is not an item of a backup (remarks: " in refused.stderr


def test_the_terminal_refuses_a_newer_store_in_one_line(tmp_path):
    chat = {"kind": "document", "key": "chat:terminal:table", "body": json.dumps({"format": FORMAT + 1})}
    powergrid(tmp_path, "restore", stdin=backup_of(chat))
    refused = powergrid(tmp_path, "play")
    assert refused.returncode == 2
    [message] = refused.stderr.splitlines()
    assert "from a newer release" in message
