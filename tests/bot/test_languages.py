import re
from random import Random

import pytest

from bot.chat import User
from bot.languages import translator
from engine.registry import GAMES
from engine.robots.simulation import robot_move
from tests.support.bots import powergrid
from tests.support.positions import position
from tests.support.room import labels, text
from tests.support.wandering import assert_fits, wander

NAMES = ("Аня", "Боря", "Вера")
KEYWORDS = {
    "first",
    "game",
    "hidden",
    "cash",
    "no",
    "hints",
    "thread",
    "regions",
    "set",
    "UTC",
    "Discord",
    "Telegram",
    "Power",
    "Grid",
    "OK",
}
"""Of options that are typed alike in every language, and names."""
WHOLE_COMMANDS = re.compile(r"/(map|market) text\b")
"""These are typed alike in every language too, but their second word must show nowhere else."""
ENGLISH = {"the", "you", "your", "and", "with", "for", "plant", "coal", "buy", "round", "cities", "workers", "machine"}


def english_in(message, language):
    shown = WHOLE_COMMANDS.sub("", " ".join([text(message), *labels(message)]))
    words = set(re.findall(r"(?<![/\w])[A-Za-z]{2,}(?!\w)", shown))
    return {word for word in words if word.lower() in ENGLISH} if language == "ro" else words - KEYWORDS


@pytest.mark.parametrize("language", ["ru", "ro", "zh"])
@pytest.mark.parametrize(("name", "options"), [("powergrid", {"first-game": True}), ("cardgame", {}), ("factory", {})])
async def test_a_game_has_nothing_left_in_english(room, name, options, language):
    def check(message):
        assert_fits(message)
        assert not english_in(message, language), text(message)

    random = Random(1)
    await room.say(NAMES[0], f"/settings language {language}")
    await room.sit(GAMES[name].start(3, options, 1), NAMES, robots=NAMES[1:])
    while (await room.table()).is_live:
        await wander(
            room,
            NAMES[0],
            await room.say(NAMES[0], random.choice(["/status", "/status", "/plan"]), private=True),
            random,
            4,
            check,
        )
        if (await room.table()).is_live and random.random() < 0.8:
            state = await room.state()
            check(
                await room.say(
                    NAMES[0], f"/{GAMES[name].write_move(state, robot_move(GAMES[name], state, 0, 'normal'))}"
                )
            )
    for typed in ("/rules", "/log", "/me", "/stats", "/help", "/status"):
        check(await room.say(NAMES[0], typed))
    for post in room.posts:
        check(post)


async def test_a_chat_starts_in_the_platforms_language_and_private_replies_follow_the_player(room):
    bob = {"user": User("room:bob", "Bob", "zh-TW"), "chat_language": "ru"}
    await room.say("Bob", "/new", **bob)
    assert str(translator("ru")("Join")) in labels(room.last)
    for fields, language in (({}, "ru"), ({"private": True}, "zh")):
        assert text(await room.say("Bob", "/join", **bob, **fields)) == str(
            translator(language)("You already have a seat at this table.")
        )
    await room.say("Bob", "/settings my language română", **bob)
    assert text(await room.say("Bob", "/join", **bob, private=True)) == str(
        translator("ro")("You already have a seat at this table.")
    )
    await room.press("Bob", await room.say("Bob", "/settings language", **bob), "English", **bob)
    await room.say("Bob", "/robot", **bob)
    assert "Bob seats the robot Volt." in text(room.last)


async def test_a_chat_that_already_plays_keeps_its_language(room):
    await room.sit(position("auction"))
    await room.say("Ann", "/pass", chat_language="ru")
    assert "Ann buys no plant" in room.story
    assert text(room.last).startswith("Bob, choose a plant")


def test_the_terminal_takes_a_language_and_remembers_it(tmp_path):
    assert str(translator("zh")("Join")) in powergrid(tmp_path, "play", "--language", "zh", stdin="/new").stdout
    assert str(translator("zh")("Join")) in powergrid(tmp_path, "play").stdout


async def test_a_buttons_answer_that_a_group_reads_is_in_the_groups_language(room):
    await room.say("Ann", "/settings language ru")
    await room.say("Ann", "/settings my language en")
    assert english_in(await room.say("Ann", press="1:-:0:/help", private=True), "ru")
    assert not english_in(await room.say("Ann", press="1:-:0:/help"), "ru")
