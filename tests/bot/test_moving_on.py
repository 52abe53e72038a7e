"""After every change somebody is asked, a robot is due, or the game is paused or over."""

import pytest

from bot.documents.change import Change
from bot.documents.table import Table
from bot.tables.play import move_on_if_stalled
from tests.support.cards import firm, table
from tests.support.factories import hall
from tests.support.positions import ANN, BOB, CY, bid_to_answer, owns, play, position

ANN_LAST = (BOB, CY, ANN)
LAST_TO_POWER = [
    play(position("power", owns(13, cities=1), order=ANN_LAST, waiting=ANN_LAST), "power nothing", "power nothing"),
    table("power", firm("13a", "3c 3c 3g 3g 3o 3o 2u"), waiting=(ANN,)),
    hall("run", round=5, waiting=(ANN,), energy_seen=(1, 2, 0, 1)),
]


@pytest.mark.parametrize("state", LAST_TO_POWER, ids=["powergrid", "cardgame", "factory"])
async def test_turning_auto_power_on_answers_the_question_at_a_table_in_another_chat(room, state):
    await room.sit(state)
    assert await room.asked() == ["Ann"]
    await room.say("Ann", "/settings auto-power on", channel="room:elsewhere")
    assert await room.moves()


async def test_turning_auto_power_off_asks_someone_whose_turn_is_yet_to_come(room):
    await room.sit(position("power", owns(13, cities=1), owns(18, cities=1)))
    await room.say("Bob", "/settings auto-power on")
    assert await room.asked() == ["Ann"]
    await room.say("Bob", "/settings auto-power off")
    assert await room.asked() == ["Ann", "Bob"]


async def test_a_stored_table_that_waits_for_nobody_is_played_on(room):
    await room.sit(LAST_TO_POWER[0])
    change = Change(room.store, room.clock())
    stalled = await change.find(Table, (await room.table()).id)
    assert not await move_on_if_stalled(change, stalled)
    stalled.players[ANN].preferences.auto_power = True
    stalled.asks = []
    assert await move_on_if_stalled(change, stalled)
    await change.commit()
    assert await room.moves() == ["power 13"]
    assert await room.asked()


async def test_an_early_bid_keeps_its_limit(room):
    await room.sit(bid_to_answer())
    await room.say("Bob", "/bid 25 max 30")
    await room.say("Ann", "/bid 27")
    assert await room.moves() == ["bid 27", "bid 28"]


async def test_a_plain_early_bid_takes_the_place_of_an_earlier_limit(room):
    await room.sit(bid_to_answer())
    await room.say("Bob", "/bid max 30")
    await room.say("Bob", "/bid 25")
    await room.say("Ann", "/bid 27")
    assert await room.moves() == ["bid 27"]
