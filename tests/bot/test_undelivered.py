"""Prompts that do not arrive, chats that are gone, and players who have left."""

import pytest

from bot.documents.delivery import Delivery
from bot.platforms import BadMessage, SendError, Unreachable
from bot.store import Commit
from tests.support.positions import ANN, position
from tests.support.room import labels, text


async def with_an_hours_clock(room):
    await room.sit(position("auction"))
    await room.say("Ann", "/table clock 1h", admin=True)


@pytest.mark.parametrize("fault", [SendError(), Unreachable()])
async def test_a_clock_starts_when_its_prompt_is_delivered(room, fault):
    await with_an_hours_clock(room)
    room.faults = [fault] * 999
    await room.say("Ann", "/auction 20")
    await room.wait(13)
    assert await room.moves() == ["auction 20 20"]
    room.faults = []
    await room.wait(0.1)
    assert "Time runs out for Bob in 1 hour." in text(await room.say("Cy", "/status"))
    await room.wait(0.9)
    assert await room.moves() == ["auction 20 20"]
    assert not any("reminder" in text(post) for post in room.posts)
    await room.wait(0.2)
    assert await room.moves() == ["auction 20 20", "pass", "pass"]


@pytest.mark.faulty
async def test_a_prompt_that_had_to_be_dropped_is_put_again_before_any_clock_runs(room):
    await with_an_hours_clock(room)
    room.faults = [BadMessage()] * 2
    await room.say("Ann", "/auction 20")
    await room.wait(1)
    assert room.mentioned == ["Bob", "Cy"]
    assert await room.moves() == ["auction 20 20"]


async def lose_the_chat(room):
    await room.sit(position("auction"))
    room.faults = [Unreachable()]
    await room.say("Ann", "/auction 20")


async def test_the_players_of_a_lost_chat_are_told_in_private_once(room):
    await lose_the_chat(room)
    room.faults = [Unreachable()] * 9
    await room.wait(3)
    assert [channel for channel, _ in sorted(room.direct, key=lambda it: it[0])] == [
        "room:@ann",
        "room:@bob",
        "room:@cy",
    ]
    assert "/table resume" in text(room.direct[0][1])


async def test_a_player_moves_a_table_that_has_lost_its_chat(room):
    await lose_the_chat(room)
    room.channel = "room:2"
    assert "no game here" in text(await room.say("Zed", "/table resume"))
    await room.say("Bob", "/table resume")
    assert room.destinations[-3:] == ["room:2"] * 3
    remark, board, _ = room.posts[-3:]
    assert text(remark) == "Bob moves the table to this chat."
    assert board is room.boards[-1]
    await room.press("Bob", room.last, "Bid 21")
    assert await room.moves() == ["auction 20 20", "bid 21"]
    assert await room.store.outboxes() == []
    assert "no game here" in text(await room.say("Bob", "/status", channel="room:1"))


async def test_no_number_of_commands_in_a_closed_chat_drops_its_prompt(room):
    await lose_the_chat(room)
    room.faults = [Unreachable()] * 50
    while room.faults:
        await room.say("Bob", "/status")
    await room.host.note_reopened(room.channel)
    await room.host.catch_up()
    assert room.mentioned == ["Bob", "Cy"]


@pytest.mark.parametrize("closed", ["room:1", "room:server"])
async def test_clocks_wait_while_the_bot_is_out_of_a_chat_and_start_afresh_when_it_is_back(room, closed):
    for name, typed in [("Ann", "/new"), ("Bob", "/join"), ("Ann", "/table clock 1h"), ("Ann", "/begin")]:
        await room.say(name, typed, server="room:server")
    room.faults = [Unreachable()] * 99
    await room.host.note_closed(closed)
    await room.host.catch_up()
    assert len(room.direct) == 2
    await room.wait(5)
    room.faults = []
    await room.host.note_reopened(closed)
    await room.host.catch_up()
    assert text(room.last) == "I can post here again."
    assert "refused" not in text(await room.say("Bob", "/status"))
    await room.wait(0.9)
    assert await room.moves() == []
    await room.wait(0.2)
    assert await room.moves() != []


async def test_a_damaged_record_of_deliveries_does_not_block_its_chat(room):
    await room.sit(position("auction"))
    stored = await room.store.read(Delivery.key(room.channel))
    await room.store.commit(Commit(documents=[stored._replace(body="{broken")]), 0)
    await room.say("Ann", "/auction 20")
    assert room.mentioned == ["Bob", "Cy"]


async def test_erasure_spares_a_game_that_has_moved_out_of_a_private_chat(room):
    in_private = {"channel": "room:ann", "server": "room:ann", "direct": True}
    await room.say("Ann", "/new", **in_private)
    room.faults = [Unreachable()]
    await room.say("Ann", "/robot", **in_private)
    await room.say("Ann", "/table resume", server="room:server")
    await room.say("Bob", "/join")
    for _ in range(2):
        await room.say("Ann", "/settings erase")
    assert "Ann" not in (await room.table()).names
    assert "Bob" in (await room.table()).names


async def test_erasure_reaches_a_game_in_a_topic_of_the_private_chat(room):
    await room.say("Ann", "/new", channel="room:ann:5", server="room:ann", direct=True)
    for _ in range(2):
        await room.say("Ann", "/settings erase")
    assert [key async for key in room.store.keys("table:")] == []


async def test_erasure_leaves_a_chats_own_name_to_its_table(room):
    for name, typed in [("Ann", "/new"), ("Bob", "/join"), ("Bob", "/settings erase"), ("Bob", "/settings erase")]:
        await room.say(name, typed, title="Friday Power Grid club")
    assert (await room.table()).names == ("Ann",)
    assert (await room.table()).title == "Friday Power Grid club"


async def test_a_table_whose_chat_works_stays_there(room):
    await room.sit(position("auction"))
    assert "no game here" in text(await room.say("Bob", "/table resume", channel="room:2"))


async def test_a_shared_table_cannot_move_into_a_private_chat_or_onto_another_game(room):
    await lose_the_chat(room)
    assert "Others play" in text(await room.say("Bob", "/table resume", channel="room:bob", direct=True))
    await room.say("Bob", "/new", channel="room:2")
    await room.say("Bob", "/table resume", channel="room:2")
    assert (await room.table()).channel == "room:1"


async def test_whoever_leaves_the_chat_leaves_its_lobby(room):
    for name, typed in [("Ann", "/new"), ("Bob", "/join")]:
        await room.say(name, typed, server="room:server")
    await room.host.note_departure("room:elsewhere", "room:ann")
    await room.host.note_departure("room:server", "room:bob")
    assert (await room.table()).names == ("Ann",)


async def test_a_reminder_says_that_its_player_has_left_and_their_only_rival_may_seat_a_robot(room):
    async def has_left(server, user):
        return user == "room:ann"

    await room.sit(position("auction", players=2), server="room:server")
    room.has_left = has_left
    await room.wait(12)
    assert "Ann has left this chat" in text(room.last)
    assert "A robot for Ann" in labels(room.last)
    await room.press("Zed", room.last, "A robot for Ann")
    assert (await room.table()).players[ANN].is_person
    await room.press("Bob", room.last, "A robot for Ann")
    assert not (await room.table()).players[ANN].is_person
