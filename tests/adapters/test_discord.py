import asyncio

import pytest

from bot.adapters.discord import replying
from bot.languages import translator
from engine import read_records, write_record
from tests.support.bots import running
from tests.support.discord_server import CHANNEL
from tests.support.positions import NAMES, position, robot_game
from tests.support.room import delivery, seat_people
from tests.support.servers import PATIENCE, Refusal, until

DEFERRED = 5
"""Discord's type of response that shows the bot as thinking."""


@pytest.fixture
async def bot(sqlite, discord):
    async with running(sqlite, discord):
        yield


async def seated(sqlite, discord, state):
    discord.names |= dict(enumerate(NAMES[: len(state.order)], 1))
    await seat_people(sqlite, f"discord:{CHANNEL}", state)
    return await discord.next_message(0, lambda it: it.pings)


async def test_commands_are_synced_only_when_they_change(sqlite, discord):
    for _ in range(2):
        async with running(sqlite, discord):
            pass
    assert discord.syncs == 1
    assert {"new", "bid", "map", "table"} <= {command["name"] for command in discord.commands}


@pytest.mark.parametrize("name", ["@everyone", "<@2>", "_x_ **y** `z`", "[a](http://b.c)", "||a|| \\", "# big"])
async def test_a_name_is_shown_as_written_and_pings_nobody(bot, discord, name):
    discord.names[1] = name
    await discord.ask(1, "/new")
    post = await discord.next_message(0, lambda it: not it.only_for)
    assert f"Seated: {name}." in post.text
    assert f"Seated: {name}." not in post.markup
    assert post.pings == []


async def test_refusals_and_look_ups_are_private_and_pictures_have_alt_text(bot, sqlite, discord):
    prompt = await seated(sqlite, discord, position("auction", round=1))
    assert prompt.pings == [1]
    board = await discord.next_message(0, lambda it: it.files)
    assert "On offer: 20" in board.files["board.png"]
    assert (await discord.ask(2, "/bid 5")).only_for == 2
    more = await discord.press(2, prompt, prompt.buttons["More…"])
    for picture in (await discord.ask(2, "/map"), await discord.press(2, more, more.buttons["Map"])):
        assert picture.only_for == 2
        assert list(picture.files) == ["map.png"]


async def test_a_long_reply_is_split_and_stays_private(bot, sqlite, discord):
    await seated(sqlite, discord, position("auction", round=1))
    await discord.send(1, "/map text")
    await discord.next_message(2, lambda it: "Würzburg: open" in it.text)
    assert len(discord.messages) > 3
    assert {it.only_for for it in discord.messages[2:]} == {1}


async def test_a_slow_answer_is_deferred_and_then_sent(bot, sqlite, discord, monkeypatch):
    prompt = await seated(sqlite, discord, position("fuel", round=1))
    monkeypatch.setattr(replying, "ANSWER_WITHIN", 0)
    slow = await discord.send(1, "/me")
    assert "100 Elektro" in (await until(lambda: slow.answer)).text
    assert slow.response == DEFERRED
    await discord.press(1, prompt, prompt.buttons["Choose…"])
    basket = await discord.next_message(1, lambda it: "+1 oil (3)" in it.buttons)
    assert basket.only_for == 1
    assert "Choose…" in prompt.buttons
    await discord.press(1, basket, basket.buttons["+1 oil (3)"])
    await until(lambda: "1 oil, for 3" in basket.text)


async def test_cities_are_completed_with_prices(bot, sqlite, discord):
    await seated(sqlite, discord, position("build", round=1))
    assert len(await discord.complete(1, "/build ")) == 25
    assert await discord.complete(1, "/build essen, dui") == [("Essen, Duisburg (20)", "Essen, Duisburg")]
    assert await discord.complete(9, "/build ") == []


async def test_a_rate_limited_post_arrives_once(bot, discord):
    discord.faults = [Refusal(429, "You are being rate limited.", retry_after=0.05)]
    await discord.ask(1, "/new")
    await discord.ask(2, "/join")
    await discord.next_message(0, lambda it: "joins" in it.text)
    assert discord.faults == []
    assert len(discord.visible()) == 1


async def test_an_admin_may_end_a_game(bot, sqlite, discord):
    await seated(sqlite, discord, position("auction", round=1))
    discord.admins = {9}
    assert "Only its players" in (await discord.ask(8, "/table end")).text
    await discord.ask(9, "/table end")
    assert await discord.next_message(1, lambda it: "User9 ends the table" in it.text)


async def test_a_new_server_is_told_how_to_start(bot, discord):
    channel = {"id": "77", "type": 0, "name": "general", "position": 0}
    for guild in range(100, 160):  # right after its login, a server counts as one that the bot was already in
        await asyncio.sleep(0.3)
        if discord.messages:
            break
        await discord.dispatch(
            "GUILD_CREATE", {"id": str(guild), "name": "New", "system_channel_id": "77", "channels": [channel]}
        )
    greeting = await discord.next_message(0)
    assert greeting.channel == 77
    assert "New game" in greeting.buttons


async def test_a_table_can_have_a_thread_of_its_own_and_games_links_to_it(bot, discord):
    await discord.ask(1, "/new")
    reply = await discord.ask(1, "/new usa thread")
    lobby = await discord.next_message(0, lambda it: "USA, with" in it.text)
    assert lobby.channel != CHANNEL
    assert f"<#{lobby.channel}>" in reply.text
    assert (await discord.ask(1, "/games")).text == f"<#{CHANNEL}> – not begun\n<#{lobby.channel}> – not begun"


async def test_a_turn_notice_also_comes_by_direct_message(bot, sqlite, discord):
    await seated(sqlite, discord, position("auction", round=1))
    await discord.ask(2, "/settings dm on")
    await discord.ask(1, "/auction 20")
    notice = await discord.next_message(0, lambda it: it.channel == 2)
    assert notice.text.startswith(f"It is your turn: <#{CHANNEL}>")
    assert "Bid 21" in notice.buttons
    assert list(notice.files) == ["board.png"]


async def test_a_record_is_imported_from_an_attachment_and_exported_as_one(bot, discord):
    record = robot_game()[0].model_copy(update={"moves": robot_game()[0].moves[:9], "result": None})
    assert "imported" in (await discord.ask(1, "/table import", file=write_record(record).encode())).text
    assert (await discord.ask(2, "/table export")).only_for == 2
    assert read_records(discord.uploads["sent"])[0].moves == record.moves


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (403, 50001), (404, 10003), (403, 160005)])
async def test_a_refused_post_is_not_hammered_and_comes_once_the_chat_works_again(bot, discord, sqlite, status, code):
    discord.faults = [Refusal(status, "No", code=code)]
    await discord.ask(1, "/new")
    async with asyncio.timeout(PATIENCE):
        while not (await delivery(sqlite, f"discord:{CHANNEL}")).is_shut_out:
            await asyncio.sleep(0.01)
    assert "I need permission" in (await discord.ask(1, "/status")).text
    assert await discord.next_message(0, lambda it: "opens a table" in it.text)


async def test_buttons_that_an_archived_thread_will_not_give_up_do_not_hold_back_the_next_post(bot, discord):
    discord.is_archived = True
    for user, typed in [(1, "/new"), (2, "/join"), (3, "/join")]:
        await discord.ask(user, typed)
    assert await discord.next_message(0, lambda it: "User3 joins" in it.text)


async def test_posts_follow_the_servers_language_and_replies_the_players(sqlite, discord):
    discord.locale, discord.community_locale = "zh-CN", "ru"
    async with running(sqlite, discord):
        await discord.send(1, "/new")
        await discord.next_message(0, lambda it: str(translator("ru")("Join")) in it.buttons)
        await discord.send(1, "/join")
        await discord.next_message(
            0, lambda it: str(translator("zh")("You already have a seat at this table.")) in it.text
        )
    [join] = [command for command in discord.commands if command["name"] == "join"]
    assert set(join["description_localizations"]) == {"de", "ru", "ro", "zh-CN", "zh-TW"}


async def test_every_map_is_in_one_menu_and_the_chosen_one_is_shown(bot, discord):
    await discord.ask(1, "/new")
    lobby = await discord.next_message(0, lambda it: not it.only_for)
    options = await discord.press(1, lobby, lobby.buttons["Options…"])
    maps = await discord.press(1, options, options.buttons["Map…"])
    await discord.press(1, maps, maps.buttons["UK & Ireland"])
    await until(lambda: lobby.files)
    assert "Regions of UK & Ireland" in lobby.files["map.png"]
