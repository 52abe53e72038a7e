import asyncio
from functools import partial

from bot.store.connect import open_store
from engine import read_records, replay
from tests.support.bots import powergrid
from tests.support.room import Room, text


async def test_an_owners_set_is_checked_installed_chosen_and_carried_by_the_record(tmp_path):
    run = partial(asyncio.to_thread, powergrid, tmp_path, "components")
    template = (await run("template", "cardgame")).stdout
    sheet = tmp_path / "My Box.csv"
    sheet.write_text(template.replace("eco,,6", "eco,,six"))
    refused = await run("install", sheet)
    assert refused.returncode == 1
    assert "row 10, column F (income)" in refused.stdout

    sheet.write_text(template.replace("eco,,6", "eco,,5").replace(",", ";"), encoding="utf-16")
    assert "/new cardgame set=my-box" in (await run("install", sheet)).stdout
    async with open_store(None, tmp_path / "data") as store:
        room = Room(store)
        await room.say("Ann", "/settings text-only on")
        assert "Choose stand-in or my-box" in text(await room.say("Ann", "/new cardgame set=other"))
        await room.say("Ann", "/new cardgame")
        assert "stand-in set of our own" in text(room.last)
        await room.press("Ann", await room.press("Ann", room.last, "Options…"), "Set: my-box")
        assert "the set “my-box”" in text(room.last)
        assert (await run("remove", "cardgame", "my-box")).returncode == 0
        for typed in ("/robot", "/begin"):
            await room.say("Ann", typed)
        [record] = read_records((await room.say("Ann", "/table export")).file[1])
    assert "plant,8,small,eco,,5,,," in record.components["sheet"]
    assert replay(record).ok
