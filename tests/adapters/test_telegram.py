import asyncio

import pytest

from bot.chat import direct_channel
from bot.languages import translator
from engine import read_records, write_record
from tests.support.bots import running
from tests.support.positions import NAMES, position, robot_game
from tests.support.room import delivery, seat_people
from tests.support.servers import PATIENCE, Refusal, until
from tests.support.telegram_server import GROUP


@pytest.fixture
async def bot(sqlite, telegram):
    async with running(sqlite, telegram):
        yield


async def seated(sqlite, telegram, state):
    telegram.names |= dict(enumerate(NAMES[: len(state.order)], 1))
    await seat_people(sqlite, f"telegram:{GROUP}", state)
    return await telegram.next_message(0, lambda it: it.pings)


async def unfold(telegram, user, prompt):
    await telegram.tap(user, prompt, prompt.buttons["More…"])
    await until(lambda: "Less" in prompt.buttons)


@pytest.mark.parametrize("name", ["@everyone", "<b>x</b>", "_x_ &amp;", "[a](b)", "see evil.com /pass"])
async def test_a_name_is_shown_as_written_and_pings_nobody(bot, telegram, name):
    telegram.names[1] = name
    post = await telegram.ask(1, "/new")
    assert f"Seated: {name}." in post.text
    assert post.pings == []


async def test_the_board_comes_silently_before_the_prompt_which_quotes_it(bot, sqlite, telegram):
    prompt = await seated(sqlite, telegram, position("auction", round=1))
    board = await telegram.next_message(0, lambda it: it.files)
    assert telegram.messages == [board, prompt]
    assert board.silent
    assert prompt.pings == [1]
    assert prompt.leads_to == board.id
    assert not prompt.silent


async def test_commands_carry_the_bots_name_in_a_group(bot, sqlite, telegram):
    assert "/new@GridBot" in (await telegram.ask(1, "/status")).text
    await seated(sqlite, telegram, position("auction", round=1))
    assert "bids 20 for plant 20" in (await telegram.ask(1, "/auction@gridbot 20")).text


async def test_talk_edits_forwards_and_other_bots_commands_are_ignored(bot, telegram):
    await telegram.send(1, "new game anyone?")
    await telegram.send(1, "/new@OtherBot")
    await telegram.send(1, "/new_poll@OtherBot")
    await telegram.send(1, "/weather")
    await telegram.send(1, "/new", kind="edited_message")
    await telegram.send(1, "/new", forward_origin={"type": "hidden_user", "date": 1, "sender_user_name": "X"})
    await telegram.settled()
    assert "no game here" in (await telegram.ask(1, "/status")).text
    assert len(telegram.messages) == 1


async def test_each_topic_has_its_own_table(bot, telegram):
    posts = [await telegram.ask(1, "/new", topic=topic) for topic in (5, 6, None)]
    assert [it.topic for it in posts] == [5, 6, None]
    for post in posts:
        assert "opens a table" in post.text


async def test_an_anonymous_admin_is_never_seated(bot, telegram):
    reply = await telegram.ask(1087968824, "/new", sender_chat={"id": GROUP, "type": "supergroup"})
    assert "anonymously" in reply.text


async def test_commands_sent_while_the_bot_was_down_are_handled_once(sqlite, telegram):
    update = await telegram.send(1, "/new")
    robot = await telegram.send(1, "/robot")
    async with running(sqlite, telegram):
        await telegram.next_message(0, lambda it: "Volt" in it.text)
    telegram.updates = [update, robot]
    async with running(sqlite, telegram):
        await telegram.settled()
        await telegram.send(2, "/join")
        lobby = await telegram.next_message(0, lambda it: "joins" in it.text)
    assert "Seated: User1, Volt (robot), User2." in lobby.text


@pytest.mark.parametrize("announced", [True, False])
async def test_a_game_follows_its_group_into_a_supergroup(bot, sqlite, telegram, announced):
    await seated(sqlite, telegram, position("auction", round=1))
    telegram.upgraded[GROUP] = -1001234567890123
    if announced:
        await telegram.send(1, None, migrate_to_chat_id=-1001234567890123)
    prompt = await telegram.ask(1, "/auction 20", channel=-1001234567890123 if announced else GROUP)
    assert prompt.channel == -1001234567890123
    assert prompt.pings == [2, 3]
    assert (await telegram.ask(2, "/bid 21", channel=prompt.channel)).pings == [1]


async def test_hidden_cash_is_shown_in_a_pop_up_and_needs_no_private_chat(bot, sqlite, telegram):
    prompt = await seated(sqlite, telegram, position("fuel", hidden_cash=True, cash=137, round=1))
    await unfold(telegram, 1, prompt)
    assert "137" in await telegram.tap(1, prompt, prompt.buttons["My company"])
    await telegram.press(1, prompt, prompt.buttons["Choose…"])
    assert "leaves 134" in await telegram.tap(1, prompt, prompt.buttons["+1 oil (3)"])
    await until(lambda: "Buy 1 oil (3)" in prompt.buttons)
    assert not any("137" in it.text for it in telegram.messages)


async def test_a_press_by_someone_else_leaves_the_shared_keyboard_alone(bot, sqlite, telegram):
    prompt = await seated(sqlite, telegram, position("fuel", round=1))
    before = dict(prompt.buttons)
    assert "not your turn" in await telegram.tap(2, prompt, prompt.buttons["Choose…"])
    await telegram.settled()
    assert prompt.buttons == before


async def test_a_board_is_not_repeated_when_its_prompt_has_to_wait(bot, sqlite, telegram):
    telegram.faults = [None, Refusal(502, "Bad Gateway")]
    await seated(sqlite, telegram, position("auction", round=1))
    assert telegram.faults == []
    assert [it.pings for it in telegram.messages] == [[], [1]]


async def test_a_chat_admin_may_end_a_game(bot, sqlite, telegram):
    await seated(sqlite, telegram, position("auction", round=1))
    telegram.admins = {9}
    assert "Only its players" in (await telegram.ask(8, "/table end")).text
    assert "ends the table" in (await telegram.ask(9, "/table end")).text


async def test_a_new_group_is_told_how_to_start(bot, telegram):
    me = {"id": 42, "is_bot": True, "first_name": "Power Grid"}
    members = {"old_chat_member": {"status": "left", "user": me}, "new_chat_member": {"status": "member", "user": me}}
    telegram.push(my_chat_member={"chat": {"id": GROUP, "type": "group"}, "from": me, "date": 1, **members})
    assert "New game" in (await telegram.next_message(0)).buttons


async def test_plans_are_made_in_the_private_chat_that_a_link_opens(bot, sqlite, telegram):
    prompt = await seated(sqlite, telegram, position("fuel", round=1))
    link = await telegram.tap(2, prompt, prompt.buttons["My round"])
    assert list((await telegram.ask(2, "/plan")).buttons.values()) == [link]
    page = await telegram.ask(2, f"/start {link.partition('start=')[2]}", channel=2)
    for label in ("Fuel…", "+2 coal (2)", "At any price"):
        await telegram.press(2, page, page.buttons[label])
    assert page.channel == 2
    assert "Fuel: 2 coal." in page.text
    await telegram.press(2, page, page.buttons["Accept"])
    await telegram.send(1, "/buy 2 oil")
    await telegram.next_message(0, lambda it: "Bob buys 2 coal" in it.text)


async def test_a_limit_is_set_in_one_tap_without_a_word_in_the_group(bot, sqlite, telegram):
    await seated(sqlite, telegram, position("auction", round=1))
    prompt = await telegram.ask(1, "/auction 20")
    before, said = dict(prompt.buttons), len(telegram.messages)
    assert "in secret: I bid for you up to 26" in await telegram.tap(3, prompt, prompt.buttons["Up to 26"])
    assert prompt.buttons == before
    assert len(telegram.messages) == said
    assert "Cy bids 21" in (await telegram.ask(2, "/pass")).text


async def test_a_chat_that_forbids_pictures_gets_their_alt_text(bot, sqlite, telegram):
    telegram.may_send_photos = False
    await seated(sqlite, telegram, position("auction", round=1))
    board = await telegram.next_message(0, lambda it: "On offer" in it.text)
    assert "<blockquote expandable>" in board.markup
    assert "On offer" in (await telegram.ask(1, "/market")).text


async def test_a_record_is_imported_from_a_document_and_exported_as_one(bot, telegram):
    record = robot_game()[0].model_copy(update={"moves": robot_game()[0].moves[:9], "result": None})
    assert "imports a game" in (await telegram.ask(1, "/table import", file=write_record(record).encode())).text
    await telegram.send(2, "/table export")
    assert read_records(await until(lambda: telegram.uploads.get("sent")))[0].moves == record.moves


async def test_a_kicked_bot_sends_its_waiting_posts_when_it_is_added_again(bot, sqlite, telegram):
    telegram.faults = [Refusal(403, "Forbidden: bot was kicked from the group chat")]
    await telegram.send(1, "/new")
    async with asyncio.timeout(PATIENCE):
        while not (await delivery(sqlite, f"telegram:{GROUP}")).is_shut_out:
            await asyncio.sleep(0.01)
    me = {"id": 42, "is_bot": True, "first_name": "Power Grid"}
    members = {"old_chat_member": {"status": "left", "user": me}, "new_chat_member": {"status": "member", "user": me}}
    telegram.push(my_chat_member={"chat": {"id": GROUP, "type": "group"}, "from": me, "date": 1, **members})
    assert "opens a table" in (await telegram.next_message(0)).text


async def test_a_private_message_that_cannot_be_sent_is_dropped_and_the_game_goes_on(bot, sqlite, telegram):
    await seated(sqlite, telegram, position("auction", round=1))
    assert "opened our private chat" in (await telegram.ask(2, "/settings dm on")).text
    assert (await telegram.ask(1, "/auction 20")).pings == [2, 3]
    async with asyncio.timeout(PATIENCE):
        while await sqlite.outboxes():
            await asyncio.sleep(0.01)
    assert (await delivery(sqlite, direct_channel("telegram:2"))).posts_sent == 1
    assert {it.channel for it in telegram.messages} == {GROUP}


async def test_a_chat_starts_in_its_first_players_language_and_each_has_a_menu(bot, telegram):
    telegram.language = "ro"
    assert str(translator("ro")("Join")) in (await telegram.ask(1, "/new")).buttons
    assert set(telegram.commands) == {None, "de", "ru", "ro", "zh"}
