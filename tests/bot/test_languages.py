import asyncio
import re
from functools import partial
from random import Random

import pytest

from bot.chat import ReplyKind, Upload, User
from bot.games import PRESENTERS
from bot.languages import translator
from engine.notation.vocabulary import local_keyword
from engine.registry import GAMES
from engine.robots.simulation import robot_move
from render.punctuation import decimal
from tests.support.bots import powergrid
from tests.support.positions import position
from tests.support.room import labels, text
from tests.support.wandering import assert_fits, wander

NAMES = ("Аня", "Боря", "Вера")
NAMES_OF_THINGS = {"UTC", "Discord", "Telegram", "Power", "Grid", "OK"}
ENGLISH = {"the", "you", "your", "and", "with", "for", "plant", "coal", "buy", "round", "cities", "workers", "machine"}
ASCII_MARK_IN_CHINESE = re.compile(
    r".{,8}(?:[\u4e00-\u9fff][,;:.!?]|[\u4e00-\u9fff] ?\(|[,;:] [\u4e00-\u9fff]|[。，：；] ).{,8}"
)


def english_in(message, language):
    shown = " ".join([text(message), *labels(message)])
    words = set(re.findall(r"(?<![/\w])[A-Za-z]{2,}(?!\w)", shown))
    if language in ("de", "ro"):
        return {word for word in words if word.lower() in ENGLISH}
    return words - NAMES_OF_THINGS


@pytest.mark.parametrize("language", ["de", "ru", "ro", "zh"])
@pytest.mark.parametrize(("name", "options"), [("powergrid", {"first-game": True}), ("cardgame", {}), ("factory", {})])
async def test_a_game_has_nothing_left_in_english(room, name, options, language):
    def check(message):
        assert_fits(message)
        assert not english_in(message, language), text(message)
        assert not ASCII_MARK_IN_CHINESE.findall("\n".join([text(message), *labels(message)]))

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
    assert "Player" not in powergrid(tmp_path, "play", "--language", "zh", stdin="ann: /join").stdout


async def test_a_buttons_answer_that_a_group_reads_is_in_the_groups_language(room):
    await room.say("Ann", "/settings language ru")
    await room.say("Ann", "/settings my language en")
    assert english_in(await room.say("Ann", press="1:-:0:/help", private=True), "ru")
    assert not english_in(await room.say("Ann", press="1:-:0:/help"), "ru")


@pytest.mark.parametrize("language", ["de", "ru", "ro", "zh"])
async def test_a_table_is_opened_without_a_word_of_english(room, language):
    game, no_hints, a_set, hard = (local_keyword(language, it) for it in ("cardgame", "no hints", "set", "hard"))
    await room.say("Ann", f"/new {game} {no_hints} {a_set}=stand-in")
    await room.say("Ann", f"/robot {hard}")
    table = await room.table()
    assert table.game == "cardgame"
    assert not table.hints
    assert table.players[1].robot == "hard"


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("Ruhezeit von 22 bis 8 Uhr", "22:00"),
        ("免打扰 二十二点到八点", "22:00"),
        ("Zeitzone Wien", "Europe/Vienna"),
        ("Farbe grün", "green"),
        ("Farbe gruen", "green"),
        ("nur Text an", "text"),
        ("Sprache Deutsch", "Deutsch"),
    ],
)
async def test_settings_are_typed_in_any_language(room, typed, answer):
    reply = await room.say("Ann", f"/settings {typed}")
    assert reply.kind is not ReplyKind.REFUSAL
    assert answer in text(reply)


@pytest.mark.parametrize(
    ("language", "written"), [("en", "2.5"), ("de", "2,5"), ("ru", "2,5"), ("ro", "2,5"), ("zh", "2.5")]
)
def test_decimals_follow_the_language(language, written):
    assert decimal(translator(language).t, 2.5) == written


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("{", "Zeile 1: kein gültiges JSON, siehe Zeile 1, Spalte 2"),
        ('{"moves": []}', "Zeile 1: seats: fehlt"),
        ('{"moves": [], "seats": 3}', "Zeile 1: seats: dieser Wert ist nicht erlaubt"),
        ('{"moves": [], "seats": ["{a}", "{a}"]}', "Zeile 1: seats: zwei Plätze haben denselben Namen"),
        ('{"moves": [], "seats": [], "game": "{go}"}', "game: '{go}' gibt es nicht, nur powergrid, cardgame, factory"),
        ("", "die Datei enthält 0 Protokolle statt einem"),
    ],
)
async def test_a_refused_import_says_why_in_the_chats_language(room, source, cause):
    await room.say("Ann", "/settings language de")
    upload = Upload(len(source), partial(asyncio.sleep, 0, source.encode()))
    assert text(await room.say("Ann", "/table import", upload=upload)).endswith(cause)


@pytest.mark.parametrize(("typed", "quoted"), [("北京", "“北京”"), ("Wachstum", "“Wachstum”"), ("Xyzzy", "“xyzzy”")])
async def test_a_refusal_quotes_what_was_typed(room, typed, quoted):
    await room.sit(position("build"))
    assert quoted in text(await room.say("Ann", f"/build {typed}"))
    assert quoted in text(await room.say("Ann", f"/cost {typed}"))


@pytest.mark.parametrize(
    ("names", "said"), [(["基尔", "汉堡"], "基尔和汉堡"), (["Ann", "Bob"], "Ann 和 Bob"), (["基尔", 3], "基尔和 3")]
)
def test_chinese_has_spaces_only_beside_other_scripts(names, said):
    assert str(translator("zh").all_of(names)) == said


@pytest.mark.parametrize("language", ["de", "ru", "ro", "zh"])
@pytest.mark.parametrize("game", GAMES)
async def test_a_topic_of_the_rules_is_found_by_the_words_on_its_button(room, game, language):
    await room.say("Ann", f"/settings language {language}")
    games = {str(translator(language)(presenter.title)) for presenter in PRESENTERS.values()}
    for title in set(labels(await room.say("Ann", f"/rules {game}"))) - games:
        assert text(await room.say("Ann", f"/rules {game} {title}")).startswith(f"{title}\n")
