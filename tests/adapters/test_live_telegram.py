"""Telegram as it is on a real day: slow, rationed, and full of people who do the unexpected."""

import asyncio
import threading

import pytest

from bot.adapters.telegram import api
from bot.store.connect import open_store
from bot.workers import robot_pool
from tests.support.bots import powergrid, running
from tests.support.positions import NAMES, position
from tests.support.room import seat_people
from tests.support.servers import Refusal, until
from tests.support.telegram_server import GROUP


@pytest.fixture
async def bot(sqlite, telegram):
    telegram.names |= dict(enumerate(NAMES[:3], 1))
    async with running(sqlite, telegram):
        yield


async def seated(sqlite, telegram, state, channel=f"telegram:{GROUP}"):
    before = len(telegram.messages)
    await seat_people(sqlite, channel, state, now=telegram.clock(), server=f"telegram:{GROUP}")
    return await telegram.next_message(before, lambda it: it.buttons and it.pings)


async def bid_in_turn(telegram, amounts):
    """Ann and Bob outbid each other. Returns the prompts."""
    prompts = []
    for amount in amounts:
        before = len(telegram.messages)
        await telegram.send(1 + amount % 2, f"/bid {amount}")
        prompts.append(await telegram.next_message(before, lambda it: it.pings))
    return prompts


async def test_a_board_whose_answer_is_slow_is_posted_once_and_its_prompt_follows(bot, sqlite, telegram):
    telegram.mishaps = ["slow"]
    await seated(sqlite, telegram, position("auction", round=1))
    assert [it.pings for it in telegram.messages] == [[], [1]]


@pytest.mark.parametrize("mishap", ["hang", "drop"])
async def test_a_reply_is_not_repeated_when_no_answer_comes(sqlite, telegram, monkeypatch, mishap):
    monkeypatch.setattr(api, "ANSWER_WITHIN", 0.7)
    async with running(sqlite, telegram):
        await seated(sqlite, telegram, position("auction", round=1))
        telegram.mishaps = [mishap]
        await telegram.ask(1, "/market")
        await asyncio.sleep(1.5)
    assert sum("market.png" in it.files for it in telegram.messages) == 1


async def test_a_board_whose_answer_is_lost_is_posted_again_and_only_that_one_is_drawn(bot, sqlite, telegram):
    telegram.mishaps = ["drop"]
    prompt = await seated(sqlite, telegram, position("auction", round=1))
    board = await telegram.next_message(0, lambda it: it.files)
    assert telegram.messages[1:] == [board, prompt]


@pytest.fixture
def stuck_robot(monkeypatch):
    """The hard robot thinks until this event is set."""
    released, decide = threading.Event(), robot_pool._think
    monkeypatch.setattr(robot_pool, "_think", lambda *arguments: released.wait(30) and decide(*arguments))
    yield released
    released.set()


async def test_a_slow_request_holds_up_no_other_chat_and_is_not_confirmed(bot, sqlite, telegram, stuck_robot):
    await seated(sqlite, telegram, position("auction"))
    hint = await telegram.send(1, "/hint")
    for _ in range(3):
        assert (await telegram.ask(9, "/help", channel=9)).channel == 9
    assert hint in telegram.updates
    stuck_robot.set()
    await telegram.next_message(0, lambda it: "The robot would play" in it.text)
    await telegram.settled()
    assert [it.channel for it in telegram.messages].count(9) == 3


@pytest.mark.parametrize("chat", [-9, GROUP], ids=["handled meanwhile", "waiting behind it"])
async def test_more_updates_than_one_poll_holds_get_past_a_slow_one(bot, sqlite, telegram, stuck_robot, chat):
    await seated(sqlite, telegram, position("auction"))
    await telegram.send(1, "/hint")
    for _ in range(120):
        await telegram.send(9, "just talk", channel=chat)
    assert (await telegram.ask(9, "/help", channel=9)).channel == 9


async def test_a_bidding_war_spends_the_groups_budget_on_prompts_and_leaves_only_the_last(bot, sqlite, telegram):
    await seated(sqlite, telegram, position("auction", players=2))
    await telegram.ask(1, "/auction 20")
    prompts = await bid_in_turn(telegram, range(21, 35))
    await until(lambda: telegram.visible()[1:] == prompts[-1:])
    assert telegram.throttled == 0


async def test_the_boards_picture_waits_for_the_next_minute_when_prompts_need_the_budget(bot, sqlite, telegram):
    for _ in range(18):
        await telegram.ask(1, "/help")
    await seated(sqlite, telegram, position("auction", round=1))
    assert not any(it.files for it in telegram.messages)
    telegram.clock.skip(61)
    await telegram.next_message(0, lambda it: it.files)
    assert telegram.throttled == 0


async def test_changes_of_buttons_merge_while_a_groups_budget_is_spent(bot, sqlite, telegram):
    prompt = await seated(sqlite, telegram, position("fuel", round=1))
    await telegram.press(1, prompt, prompt.buttons["Choose…"])
    for _ in range(15):
        await telegram.ask(1, "/help")
    for label in [label for label in prompt.buttons if label.startswith("+")][::-1]:
        await telegram.tap(1, prompt, prompt.buttons[label])
    telegram.clock.skip(62)
    await until(lambda: "Buy 1 oil (3), 97 left" in prompt.buttons)
    assert prompt.edits == 2
    assert telegram.throttled == 0


async def test_half_an_emoji_in_a_title_or_a_command_does_no_harm(bot, telegram):
    chat = {"id": GROUP, "type": "supergroup", "title": "Club \ud83d"}
    assert "opens a table" in (await telegram.ask(1, "/new", chat=chat)).text
    assert "time zone" in (await telegram.ask(1, "/settings timezone \ud83d")).text


async def test_a_line_that_starts_with_the_bots_name_is_a_move(bot, sqlite, telegram):
    await seated(sqlite, telegram, position("auction"))
    assert (await telegram.ask(1, "@gridbot auction 20")).pings == [2, 3]


@pytest.mark.parametrize("line", ["20", "auction 20"])
async def test_a_reply_to_the_prompt_and_a_private_line_need_no_slash(bot, sqlite, telegram, line):
    prompt = await seated(sqlite, telegram, position("auction"))
    await telegram.send(1, line)
    await telegram.reply(2, prompt, "good luck")
    await telegram.reply(1, prompt, line)
    assert (await telegram.next_message(2)).pings == [2, 3]
    await telegram.send(2, "30", channel=2)
    await telegram.next_message(2, lambda it: "Bob bids 30" in it.text)


async def test_a_reply_to_a_private_notice_goes_to_its_table(bot, sqlite, telegram):
    for channel in (GROUP, -600):
        await seated(sqlite, telegram, position("auction"), f"telegram:{channel}")
    await telegram.ask(2, "/settings dm on", channel=2)
    notices = []
    for channel in (GROUP, -600):
        before = len(telegram.messages)
        await telegram.send(1, "/auction 20", channel)
        notices.append(await telegram.next_message(before, lambda it: it.channel == 2))
    await telegram.reply(2, notices[0], "25")
    assert (await telegram.next_message(0, lambda it: "Bob bids 25" in it.text)).channel == GROUP


async def test_a_bid_that_waited_while_the_bot_was_down_does_not_enter_the_next_auction(sqlite, telegram):
    telegram.names |= {1: "Ann", 2: "Bob"}
    async with running(sqlite, telegram):
        await seated(sqlite, telegram, position("auction"))
        await telegram.ask(1, "/auction 20")
        await telegram.settled()
    telegram.clock.skip(5)
    for user, typed in [(2, "/pass"), (3, "/pass"), (2, "/auction 21")]:
        await telegram.send(user, typed)
    telegram.clock.skip(5)
    async with running(sqlite, telegram):
        await telegram.next_message(0, lambda it: "moved on since you wrote that" in it.text)


async def test_the_table_hears_that_a_player_has_left_the_group_and_can_seat_a_robot(bot, sqlite, telegram):
    await seated(sqlite, telegram, position("auction"))
    await telegram.leave(1)
    notice = await telegram.next_message(2)
    assert "Ann has left this chat" in notice.text
    await telegram.tap(2, notice, notice.buttons["A robot for Ann"])
    await telegram.next_message(3, lambda it: 2 in it.pings)


async def test_a_deleted_topics_table_is_offered_a_place_in_the_group(bot, sqlite, telegram):
    await seated(sqlite, telegram, position("auction"), f"telegram:{GROUP}:7")
    telegram.deleted_topics.add(7)
    await telegram.send(1, "/auction 20", channel=1)
    notice = await telegram.next_message(2, lambda it: it.channel == GROUP)
    assert notice.pings == [1, 2, 3]
    await telegram.tap(3, notice, notice.buttons["Go on here"])
    await telegram.next_message(0, lambda it: "moves the table" in it.text)
    prompt = await telegram.next_message(0, lambda it: "Bid 21" in it.buttons)
    assert prompt.topic is None
    assert prompt.pings == [2, 3]


async def test_a_group_that_forbids_photos_is_told_once(bot, sqlite, telegram):
    telegram.may_send_photos = False
    await seated(sqlite, telegram, position("auction", round=1, waiting=(0,)))
    await telegram.send(1, "/auction 20")
    await telegram.next_message(0, lambda it: it.text.startswith("Round 1 · Fuel\n"))
    assert sum("Send Photos" in it.text for it in telegram.messages) == 1


async def test_the_language_is_the_openers_and_not_that_of_whoever_wrote_first(bot, telegram):
    await telegram.ask(2, "/help")
    telegram.language = "ro"
    assert "deschide" in (await telegram.ask(1, "/new")).text


async def test_after_erasure_a_backup_holds_the_id_nowhere(tmp_path, telegram):
    ann = 7_654_321
    telegram.names[ann] = "Annabel"
    async with open_store(None, tmp_path / "data") as store, running(store, telegram):
        for typed in (
            "/settings text-only",
            "/settings dm on",
            "/new",
            "/table end",
            "/new factory",
            "/robot",
            "/begin",
        ):
            await telegram.ask(ann, typed, channel=ann)
        telegram.faults = [Refusal(403, "Forbidden: bot was kicked from the group chat")] * 99
        for user, typed in [(2, "/new"), (ann, "/join"), (2, "/begin"), (ann, "/status")]:
            await telegram.send(user, typed)
        await telegram.settled()
        await telegram.send(ann, "/settings erase confirm", channel=ann)
        await telegram.settled()
    backup = (await asyncio.to_thread(powergrid, tmp_path, "backup")).stdout
    assert "Former player" in backup
    assert str(ann) not in backup
    assert "Annabel" not in backup
