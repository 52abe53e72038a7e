"""A log entry has its time and its source, and a finished game is one document that holds them all."""

import asyncio
import json

import pytest
from pydantic import ValidationError

from bot.documents.change import Change
from bot.documents.finished import FinishedGame
from bot.documents.log import Source
from bot.store import Commit, LogChange
from bot.store.connect import open_store
from tests.support.bots import powergrid
from tests.support.positions import ANN, bid_to_answer, owns, position
from tests.support.room import Room, text


async def sources(room):
    table, log = await room.snapshot()
    return [(table.names[entry.seat], entry.do, entry.source) for entry in log]


async def test_each_move_has_the_time_at_which_it_was_made(room):
    await room.sit(bid_to_answer())
    start = room.clock.now
    await room.say("Ann", "/bid 21")
    await room.wait(2)
    await room.say("Bob", "/away")
    _, log = await room.snapshot()
    assert [entry.at - start for entry in log[:3]] == [0, 7200, 7200]


async def test_a_log_tells_hands_plans_robots_and_forced_moves_apart(room):
    await room.sit(position("auction", cash=(100, 100, 0), waiting=(0, 1, 2)), robots=["Ann"])
    await room.say("Bob", "/bid max 99")
    found = {(name, source) for name, _, source in await sources(room)}
    assert {("Ann", Source.ROBOT), ("Bob", Source.PLAN), ("Cy", Source.FORCED)} <= found


async def test_an_answer_given_ahead_of_its_turn_is_still_by_hand(room):
    await room.sit(bid_to_answer())
    await room.say("Bob", "/bid 25")
    await room.say("Ann", "/pass")
    assert await sources(room) == [("Ann", "pass", Source.HAND), ("Bob", "bid 25", Source.HAND)]


async def test_a_limit_that_replaces_an_early_answer_is_a_plan(room):
    await room.sit(bid_to_answer())
    await room.say("Bob", "/bid 21")
    await room.say("Bob", "/bid max 30")
    await room.say("Ann", "/pass")
    assert ("Bob", "bid 21", Source.PLAN) in await sources(room)


async def test_an_order_that_follows_a_withdrawn_answer_is_a_plan(room):
    await room.sit(bid_to_answer())
    for typed in ("/pass", "/plan clear", "/plan pass 20"):
        await room.say("Bob", typed)
    await room.say("Ann", "/bid 21")
    assert ("Bob", "pass", Source.PLAN) in await sources(room)


async def test_an_order_for_another_phase_leaves_an_early_answer_by_hand(room):
    await room.sit(bid_to_answer())
    await room.say("Bob", "/bid 25")
    await room.say("Bob", "/plan buy nothing")
    await room.say("Ann", "/pass")
    assert ("Bob", "bid 25", Source.HAND) in await sources(room)


async def test_the_clock_is_the_source_even_of_a_move_that_waits_for_its_turn(room):
    await room.sit(bid_to_answer())
    await room.say("Ann", "/table clock 1h", admin=True)
    await room.say("Ann", "/away 2d")
    await room.wait(1)
    await room.say("Ann", "/bid 21")
    assert await sources(room) == [("Ann", "bid 21", Source.HAND), ("Bob", "pass", Source.CLOCK)]


async def test_a_rewind_keeps_the_times_and_sources_before_it(room):
    for name, typed in [("Ann", "/settings text-only on"), ("Ann", "/new"), ("Bob", "/join"), ("Ann", "/begin")]:
        await room.say(name, typed)
    await room.say((await room.asked())[0], "/auction 4")
    await room.wait(1)
    await room.say((await room.asked())[0], "/bid 9")
    _, before = await room.snapshot()
    await room.say("Ann", "/table rewind", admin=True)
    _, after = await room.snapshot()
    assert after == before[:1]


async def finish_a_game(room):
    """Bob builds nothing, and then Ann's last city ends the game. Returns the table's id."""
    ann = owns(44, cities=16)
    await room.sit(position("build", ann, owns(4), cash=200, waiting=(1, ANN)))
    await room.say("Bob", "/pass")
    await room.wait(1)
    await room.say("Ann", "/plan build cheapest 1")
    return (await room.table()).id


async def test_a_finished_game_is_one_document_with_its_whole_log(store):
    room = Room(store)
    table_id = await finish_a_game(room)
    game = await Change(store, 0).find(FinishedGame, table_id)
    assert [(seat.user, seat.place) for seat in game.seats] == [("room:ann", 1), ("room:bob", 2), ("room:cy", 2)]
    assert game.finished == room.clock.now
    assert [(game.finished - entry.at, entry.source) for entry in game.log] == [(3600, Source.HAND), (0, Source.PLAN)]
    assert game.state == (await room.table()).state
    assert await store.log(table_id) == []


async def test_nothing_that_follows_changes_a_finished_game(room):
    key = FinishedGame.key(await finish_a_game(room))
    written = await room.store.read(key)
    for typed in ("/undo", "/settings colour blue", "/stats", "/rematch", "/table end"):
        await room.say("Ann", typed, admin=True)
    assert await room.store.read(key) == written
    with pytest.raises(ValidationError):
        FinishedGame.load(written.body).was_rewound = True


@pytest.mark.faulty
async def test_a_damaged_log_is_kept_and_its_game_still_ends(room):
    await room.sit(position("build", owns(44, cities=16), cash=200, waiting=(1, ANN)))
    await room.say("Bob", "/pass")
    table_id = (await room.table()).id
    await room.store.commit(Commit(logs=[LogChange(table_id, 0, ["{"])]), 0)
    await room.say("Ann", "/plan build cheapest 1")
    assert "Ann wins" in text(room.posts[-2])
    assert (await room.store.log(table_id))[0] == "{"


async def test_a_game_that_is_ended_early_is_not_a_finished_one(room):
    await room.sit(position("auction"))
    await room.say("Ann", "/table end", admin=True)
    assert [key async for key in room.store.keys(FinishedGame.key(""))] == []


async def test_erasure_takes_only_the_person_out_of_a_finished_game(room):
    key = FinishedGame.key(await finish_a_game(room))
    before = FinishedGame.load((await room.store.read(key)).body)
    assert "is erased" in text(await room.say("Ann", "/settings erase confirm"))
    body = (await room.store.read(key)).body
    assert "room:ann" not in body
    assert "Ann" not in body
    after = FinishedGame.load(body)
    assert after.seats[0].place == 1
    assert after.model_copy(update={"seats": before.seats}) == before


async def test_a_backup_carries_a_finished_game_once_and_whole(tmp_path):
    async with open_store(None, tmp_path / "data") as store:
        key = FinishedGame.key(await finish_a_game(Room(store)))
        written = await store.read(key)
    backup = (await asyncio.to_thread(powergrid, tmp_path, "backup")).stdout
    assert [json.loads(line).get("key") for line in backup.splitlines()].count(key) == 1
    await asyncio.to_thread(powergrid, tmp_path, "restore", stdin=backup, DATA_DIR=str(tmp_path / "restored"))
    async with open_store(None, tmp_path / "restored") as store:
        assert await store.read(key) == written
