"""`doctor --chat`, with the real clients."""

import pytest

from bot.cli import doctor
from bot.cli.chat_check import ChatId
from bot.errors import SetupError
from tests.support.discord_server import ATTACH_FILES, CHANNEL, SEND_IN_THREADS, SEND_MESSAGES, VIEW_CHANNEL
from tests.support.servers import Refusal

THREAD = 44


def left_behind(*servers):
    return [message for server in servers for message in server.messages if not message.is_deleted]


@pytest.fixture
def tried(configure, capsys, discord, telegram):
    """The lines about the chat, with both tokens set."""

    async def tried(chat, **settings):
        configure(**discord.settings | telegram.settings | settings)
        await doctor.examine(chat)
        return "\n".join(line for line in capsys.readouterr().out.splitlines() if "chat " in line.lower())

    return tried


@pytest.mark.parametrize(("platform", "chat"), [("discord", "33"), ("telegram", "-100123")])
async def test_a_button_and_a_picture_are_posted_edited_and_deleted(tried, discord, telegram, platform, chat):
    server = {"discord": discord, "telegram": telegram}[platform]
    assert (await tried(chat)).startswith("ok")
    button, picture = server.messages
    assert picture.files
    assert button.edits == 1
    assert picture.edits == 1
    assert left_behind(discord, telegram) == []


async def test_the_check_leaves_a_running_bot_alone(tried, discord, telegram):
    await telegram.send(1, "/new")
    await tried("-100123")
    assert len(telegram.updates) == 1
    assert telegram.logins == 0
    assert discord.logins == 0
    assert discord.syncs == 0


@pytest.mark.parametrize(
    ("channel", "permission", "named"),
    [
        (CHANNEL, VIEW_CHANNEL, "lacks View Channel"),
        (CHANNEL, SEND_MESSAGES, "lacks Send Messages"),
        (THREAD, SEND_IN_THREADS, "Send Messages in Threads"),
        (CHANNEL, ATTACH_FILES, "lacks Attach Files"),
    ],
)
async def test_a_missing_discord_permission_is_named(tried, discord, channel, permission, named):
    discord.threads.add(THREAD)
    discord.permissions &= ~permission
    assert named in await tried(f"discord:{channel}")
    assert left_behind(discord) == []


async def test_a_group_that_takes_no_photos_is_named(tried, telegram):
    telegram.may_send_photos = False
    assert "lacks Send Photos" in await tried("-100123")
    assert left_behind(telegram) == []


@pytest.mark.parametrize(
    ("refusal", "named"),
    [
        (Refusal(400, "Bad Request: not enough rights to send text messages to the chat"), "lacks Send Messages"),
        (Refusal(400, "Bad Request: chat not found"), "no such chat"),
        (Refusal(400, "Bad Request: message thread not found"), "no such topic"),
        (Refusal(400, "Bad Request: TOPIC_CLOSED"), "topic is closed"),
        (Refusal(400, "Bad Request: group chat was upgraded", migrate_to_chat_id=-100999), "now -100999"),
        (Refusal(403, "Forbidden: bot was kicked from the supergroup chat"), "Add it again"),
    ],
)
async def test_telegrams_refusal_is_explained(tried, telegram, refusal, named):
    telegram.faults.append(refusal)
    assert named in await tried("-100123")


async def test_a_spent_budget_is_waited_out(tried, telegram):
    telegram.faults.append(Refusal(429, "Too Many Requests", retry_after=0.01))
    assert (await tried("-100123")).startswith("ok")


async def test_a_failed_edit_leaves_nothing_behind(tried, discord):
    discord.is_archived = True
    assert "cannot edit" in await tried("33")
    assert left_behind(discord) == []


@pytest.mark.parametrize(("chat", "topic"), [("telegram:-100123:7", 7), ("−100123/7", 7), ("-100123:1", None)])
async def test_a_topic_can_be_tried(tried, telegram, chat, topic):
    await tried(chat)
    assert [message.topic for message in telegram.messages] == [topic, topic]


async def test_an_id_that_discord_does_not_know_may_be_a_private_chat_in_telegram(tried, discord, telegram):
    discord.deleted_channels.add(555)
    telegram.started.add(555)
    assert (await tried("555")).startswith("ok     Telegram")


async def test_a_chat_without_its_platforms_token_is_named(tried):
    assert "TELEGRAM_TOKEN" in await tried("-100123", TELEGRAM_TOKEN="")


@pytest.mark.parametrize("typed", ["", "general", "0", "discord:-5", "9" * 5000, "123456789012345678:5"])
def test_what_is_no_chats_id_is_refused(typed):
    with pytest.raises(SetupError, match="--chat takes"):
        ChatId.read(typed)
