"""What each released format stored, and the buttons that it posted, still work.

`NAME.jsonl` is a backup, and `NAME-buttons.json` lists presses with a piece of their answers. Never edit them.
"""

import asyncio
import json
from pathlib import Path

import pytest

from bot.cli import backup_file
from bot.documents.upgrades import FORMAT
from bot.store.connect import open_store
from engine import read_records, replay
from tests.released.stores import RELEASES
from tests.support.bots import powergrid
from tests.support.room import Room, text

HERE = Path(__file__).parent
RECORDS_IN = {"format-1": 5, "format-1-three-games": 8}
REWORDED = {"Done: build": "Done: you build Bremen for 21."}


def test_every_earlier_format_has_a_store_here():
    assert {f"format-{version}-everything" for version in range(1, FORMAT)} <= {it.name for it in RELEASES}


@pytest.mark.parametrize("name", RECORDS_IN)
async def test_a_released_store_opens_and_its_buttons_work(name, tmp_path, redis_url):
    settings = {"REDIS_URL": redis_url} if redis_url else {}
    restored = await asyncio.to_thread(powergrid, tmp_path, "restore", HERE / f"{name}.jsonl", **settings)
    assert restored.returncode == 0
    exported = await asyncio.to_thread(powergrid, tmp_path, "export", **settings)
    assert [replay(record).ok for record in read_records(exported.stdout)] == [True] * RECORDS_IN[name]

    async with open_store(redis_url, tmp_path / "data") as store:
        room = Room(store)
        room.clock.now = 4e9
        await room.host.catch_up()
        assert room.posts
        assert await store.outboxes() == []
        for press in json.loads((HERE / f"{name}-buttons.json").read_text(encoding="utf-8")):
            reply = await room.say(press["by"], press=press["payload"], channel=press["channel"], private=True)
            assert REWORDED.get(press["answer"], press["answer"]) in text(reply), press


def test_a_backup_from_a_newer_release_is_refused_untouched(tmp_path):
    newer = f'{{"{backup_file.HEADER}": {FORMAT + 1}}}\n{{"items": 0}}\n'
    assert "newer release" in powergrid(tmp_path, "restore", "-", stdin=newer).stderr
    assert not (tmp_path / "data").exists()
