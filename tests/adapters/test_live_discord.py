"""Discord as it is on a real day: ordinary servers, missing permissions, and people who do the unexpected."""

import pytest

from bot.languages import translator
from tests.support.bots import running
from tests.support.discord_server import (
    ATTACH_FILES,
    CHANNEL,
    GUILD,
    SEND_IN_THREADS,
    SEND_MESSAGES,
    VIEW_CHANNEL,
)
from tests.support.positions import NAMES, position
from tests.support.room import seat_people
from tests.support.servers import until


@pytest.fixture
async def bot(sqlite, discord):
    discord.names |= dict(enumerate(NAMES[:3], 1))
    async with running(sqlite, discord):
        yield


async def seated(sqlite, discord, state):
    channel, server = f"discord:{CHANNEL}", f"discord:{GUILD}"
    await seat_people(sqlite, channel, state, now=discord.clock(), server=server)
    return await discord.next_message(0, lambda it: it.buttons)


@pytest.mark.parametrize(
    ("permission", "name"),
    [(VIEW_CHANNEL, "View Channel"), (SEND_MESSAGES, "Send Messages"), (ATTACH_FILES, "Attach Files")],
)
async def test_a_missing_permission_is_named_in_the_answer_to_new(bot, discord, permission, name):
    discord.permissions &= ~permission
    assert (await discord.ask(1, "/new")).text.endswith(f"permission: {name}.")


async def test_no_thread_is_opened_in_which_the_bot_could_not_post(bot, discord):
    discord.permissions &= ~SEND_IN_THREADS
    assert "Send Messages in Threads" in (await discord.ask(1, "/new thread")).text
    assert discord.threads == set()


async def test_half_an_emoji_in_a_name_does_no_harm(bot, discord):
    discord.names[1] = "Ann\ud83d"
    await discord.ask(1, "/new")
    await discord.next_message(0, lambda it: "Ann opens a table" in it.text)


async def test_a_thread_needs_its_own_permission_and_the_lobby_comes_once_that_is_given(bot, discord):
    discord.threads.add(77)
    discord.permissions &= ~SEND_IN_THREADS
    assert "Send Messages in Threads" in (await discord.ask(1, "/new", channel=77)).text
    await discord.next_message(0, lambda it: it.channel == 1)
    discord.permissions |= SEND_IN_THREADS
    await discord.ask(1, "/status", channel=77)
    await discord.next_message(0, lambda it: "opens a table" in it.text)


async def test_without_attach_files_the_board_is_in_words_and_the_permission_is_named(bot, sqlite, discord):
    discord.permissions &= ~ATTACH_FILES
    await seated(sqlite, discord, position("auction", round=1))
    board = await discord.next_message(0, lambda it: "On offer: 20" in it.text)
    assert board is discord.messages[0]
    assert sum("Attach Files" in it.text for it in discord.messages) == 1


@pytest.mark.parametrize(("community_locale", "language"), [(None, "ru"), ("en-US", "en"), ("ro", "ro")])
async def test_only_a_community_servers_language_goes_before_the_openers(bot, discord, community_locale, language):
    discord.community_locale = community_locale
    await discord.ask(2, "/help")
    discord.locale = "ru"
    await discord.ask(1, "/new")
    lobby = await discord.next_message(0, lambda it: not it.only_for)
    assert str(translator(language)("Join")) in lobby.buttons


async def test_a_reply_to_the_prompt_and_a_private_line_are_read_as_moves(bot, sqlite, discord):
    prompt = await seated(sqlite, discord, position("auction"))
    await discord.write(1, "pass")
    await discord.reply(1, prompt, "20")
    assert (await discord.next_message(2)).pings == [2, 3]
    await discord.write(2, "bid 30", channel=2)
    await discord.next_message(2, lambda it: "Bob bids 30" in it.text)


async def test_a_reply_whose_text_discord_hides_gets_an_answer(bot, sqlite, discord):
    prompt = await seated(sqlite, discord, position("auction"))
    await discord.write(1, "20", reply_to=prompt, pings_the_bot=False)
    assert "can't read that" in (await discord.next_message(2)).text


async def test_a_command_that_a_resumed_session_brings_late_answers_no_later_question(bot, sqlite, discord):
    await seated(sqlite, discord, position("auction"))
    late = await discord.send(1, "/pass", seconds_ago=20)
    assert "moved on since" in (await until(lambda: late.answer)).text


async def test_a_name_in_private_does_not_replace_the_nickname_at_the_table(bot, sqlite, discord):
    await seated(sqlite, discord, position("auction"))
    discord.names[1] = "Annie"
    await discord.ask(1, "/auction 20", channel=1)
    await discord.next_message(1, lambda it: "Ann bids 20" in it.text)


async def test_a_reminder_says_that_its_player_has_left_the_server(bot, sqlite, discord):
    await seated(sqlite, discord, position("auction"))
    discord.absent.add(1)
    await discord.ask(2, "/status nudge")
    assert "A robot for Ann" in (await discord.next_message(0, lambda it: "has left" in it.text)).buttons


async def test_a_deleted_threads_table_is_offered_a_place_in_its_channel(bot, discord):
    await discord.dispatch("GUILD_CREATE", {"id": str(GUILD), "name": "Club"})
    await discord.ask(1, "/new thread")
    thread = (await discord.next_message(0, lambda it: "opens a table" in it.text)).channel
    discord.deleted_channels.add(thread)
    await discord.dispatch(
        "THREAD_DELETE", {"id": str(thread), "guild_id": str(GUILD), "parent_id": str(CHANNEL), "type": 11}
    )
    notice = await discord.next_message(0, lambda it: "Go on here" in it.buttons)
    await discord.press(1, notice, notice.buttons["Go on here"])
    assert (await discord.next_message(0, lambda it: "moves the table" in it.text)).channel == CHANNEL
