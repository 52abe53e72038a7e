"""Look-ups, learning, and what they may show."""

import re

import pytest

from bot.games.moves import as_command
from bot.text import Quoted, line, pages
from engine.robots.simulation import simulate
from tests.support.factories import hall, works
from tests.support.positions import GAME, bid_to_answer, owns, position
from tests.support.room import labels, text

RUHR = position("build", owns(10, cities=["Essen", "Münster"], coal=2), round=1)


@pytest.mark.parametrize(
    ("name", "typed", "answer"),
    [
        ("Ann", "/status", "Ann, build in cities."),
        ("Zed", "/status", "Waiting for Ann to build."),
        ("Ann", "/me", "You have 100 Elektro.\n2 cities; fuel to power 2.\nStored: 2 coal.\n10 (2 coal → 2 cities)"),
        ("Ann", "/map", "Your prices, route included: Duisburg 10, Dortmund 12"),
        ("Zed", "/map", "Essen: Ann, full. Connections: Dortmund 4, Duisburg 0, Düsseldorf 2, Münster 6."),
        ("Zed", "/market", "Coal: 3 at 1, 3 at 2"),
        ("Ann", "/cost aachen dortmund", "Dortmund and Aachen would cost 33."),
        ("Bob", "/cost 4 coal", "4 coal would cost 5."),
        ("Bob", "/cost 1 oil", "no room"),
        ("Ann", "/cost", "Uranium: 14, 16\nCheapest: Duisburg 10"),
        ("Ann", "/cost essen", "already have a house"),
        ("Bob", "/hint", "for when you are asked"),
        ("Ann", "/rules steps", "reaches 7 cities"),
        ("Ann", "/rules refill", "gains 4 coal, 2 oil, 1 garbage, 1 uranium"),
        ("Ann", "/rules auctoin", "Bidding goes clockwise"),
        ("Ann", "/rules xyz", "no topic “xyz”"),
        ("Ann", "/log 7", "from 1 to 1"),
    ],
)
async def test_look_ups_answer_the_asker_and_change_nothing(room, name, typed, answer):
    await room.sit(RUHR)
    before = await room.snapshot()
    edits = list(room.edits)
    assert answer in text(await room.say(name, typed))
    assert await room.snapshot() == before
    assert len(room.posts) == 2  # the board and the prompt
    assert room.edits == edits


@pytest.mark.parametrize(("name", "answer"), [("Ann", "A city costs 10 or more"), ("Bob", "I will mention you")])
async def test_help_reaches_a_player_in_private_and_changes_nothing(room, name, answer):
    await room.sit(RUHR)
    before = await room.snapshot()
    in_group = await room.say(name, "/help")
    assert text(in_group) == "Waiting for Ann to build."
    assert in_group.private_link.label == "Help"
    assert answer in text(await room.say(name, "/help", private=True))
    assert await room.snapshot() == before
    assert len(room.posts) == 2  # the board and the prompt


@pytest.mark.long
async def test_a_game_played_on_hints_is_the_hard_robots_game_and_is_all_in_the_log(room):
    final, record = simulate(GAME, ["hard"] * 2, {"first-game": True}, seed=1)
    await room.sit(GAME.restart(final))
    for name in ("Ann", "Bob"):
        await room.say(name, "/settings auto-power off")
    while (await room.table()).is_live:
        name = (await room.table()).names[(await room.state()).turn]
        hint = await room.say(name, "/hint")
        assert str(hint.lines[0]).startswith("The robot would play /")
        assert "would bid up to" not in text(hint)  # in a group, that would be a rival's to read
        await room.press(name, hint, "Play that")
    assert await room.moves() == [move.do for move in record.moves]
    assert "wins!" in text(await room.say("Ann", "/status"))
    first = await room.say("Ann", "/log 1")
    assert "Turn order for round 2" in text(first)
    assert text(await room.press("Ann", first, "Round 2")).startswith("Round 2")
    assert text(await room.say("Ann", "/log")).startswith(f"Round {final.round}")


async def test_a_hint_that_names_a_limit_is_secret(room):
    await room.sit(bid_to_answer(lot=20, bid=20, market=(6, 7, 8, 20, 21, 22, 23, 24)))
    look_ups = await room.press("Ann", await room.say("Ann", "/status"), "More…")
    hint = await room.press("Ann", look_ups, "Hint")
    assert "The robot would bid up to" in text(hint)
    assert hint.secret


async def test_a_decision_is_explained_only_the_first_time_that_a_person_meets_it(room):
    await room.sit(bid_to_answer())
    await room.say("Ann", "/bid 21")
    await room.sit(bid_to_answer())
    prompts = [post for post in room.posts if post.buttons]
    assert ["🎓 How does bidding work?" in labels(prompt) for prompt in prompts] == [True, True, False]


async def open_pages(room, messages):
    """Ann's replies from each button on these messages that opens a page, adds to a basket or asks for help."""
    return [
        await room.press("Ann", message, label)
        for message in messages
        for label in labels(message)
        if re.match(r"\+|.*…", label) or label == "Help"
    ]


@pytest.mark.parametrize("phase", ["auction", "fuel", "build", "power"])
async def test_hidden_cash_shows_in_no_public_text_or_button(room, phase):
    await room.sit(position(phase, owns(4, cities=["Kiel"], coal=2), hidden_cash=True, cash=(137, 138, 139), round=1))
    typed = [
        "/status",
        "/me",
        "/map",
        "/market",
        "/help",
        "/hint",
        "/cost passau",
        "/cost 1 coal",
        "/buy",
        "/build",
        "/auction",
    ]
    typed += ["/auction 20 500", "/build passau aachen dresden"]
    public = [*room.posts, *[await room.say("Ann", it) for it in typed]]
    pressed = await open_pages(room, [room.last])
    pressed += await open_pages(room, pressed)
    for message in [*public, *(it for it in pressed if not it.secret)]:
        assert not re.search(r"\b13[789]\b", text(message)), text(message)
    assert not re.search("137|left", " ".join(label for it in [*public, *pressed] for label in labels(it)))

    own = await room.press("Ann", await room.say("Ann", "/me"), "Show me")
    assert own.secret
    assert "137" in text(own)
    assert "137" in text(await room.say("Ann", "/me", private=True))


async def test_a_chat_can_switch_between_pictures_and_their_alt_text(room):
    await room.sit(RUHR, text_only=False)
    [picture] = (await room.say("Ann", "/market")).pictures
    await room.press("Bob", await room.say("Bob", "/settings"), "Text only")
    reply = await room.say("Ann", "/market")
    assert text(reply) == picture.alt_text
    assert reply.pictures == ()
    await room.say("Bob", "/settings pictures on")
    assert (await room.say("Ann", "/market")).pictures


@pytest.mark.parametrize(
    ("state", "typed", "label", "completed"),
    [
        (position("auction"), "/auction 22", "22 ‹(no fuel → 2 cities), from 22›", "22"),
        (RUHR, "/build ", "Duisburg (10)", "Duisburg"),
        (RUHR, "/build dort", "Dortmund (12)", "Dortmund"),
        (RUHR, "/build dortmund, aa", "Dortmund, Aachen (33)", "Dortmund, Aachen"),
        (RUHR, "/build dortmund,", "Dortmund, Duisburg (22)", "Dortmund, Duisburg"),
        (position("fuel", owns(4, 7)), "/buy ", "2 coal 3 oil ‹11 Elektro›", "2 coal 3 oil"),
    ],
)
async def test_completions_carry_prices(room, state, typed, label, completed):
    await room.sit(state)
    [best, *_] = await room.host.suggest(room.request("Ann", typed))
    assert best.label == label
    assert best.text == completed


def test_long_text_is_split_between_lines_and_nothing_is_lost():
    lines = [line("a" * 6), line("b" * 3), line(Quoted("🦊" * 12)), line("c")]
    split = pages(lines, str, 10)
    assert "".join(split).replace("\n", "") == "".join(map(str, lines))
    assert all(len(page.encode("utf-16-le")) <= 20 for page in split)


@pytest.mark.parametrize("move", ["install storage 18", "reserve machine 13, hire 1", "extend, hire 1"])
async def test_a_hinted_move_whose_verb_is_no_listed_command_is_given_as_one(room, move):
    await room.sit(hall("shop", works(canteen=6, reserve="s18")))
    await room.say("Ann", "/settings warnings off")
    assert as_command(move).startswith("/buy ")
    await room.say("Ann", as_command(move))
    assert await room.moves() == [move]
