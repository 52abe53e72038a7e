"""Typed moves, refusals, warnings and undo."""

import pytest

from bot.chat import ReplyKind
from tests.support.positions import ANN, bid_to_answer, owns, position, stock
from tests.support.room import labels, text

RUHR = owns(10, cities=["Essen", "Münster"])
REFUSALS = [
    (position("auction", round=1), "/pass", "must buy a plant in round 1"),
    (position("auction"), "/auction 24", "Plant 24 is in the future row. Choose 20, 21, 22 or 23."),
    (position("auction"), "/auction 99", "Plant 99 is not on offer"),
    (position("auction"), "/auction 20 101", "takes 101 Elektro, and you have 100"),
    (position("auction"), "/buy 1 coal", "asked to choose a plant"),
    (position("auction"), "/auction twenty-ish", "can't read “twenty”"),
    (position("auction"), "/auction " + "9" * 500, "at most 500"),
    (bid_to_answer(), "/bid 20", "the lowest bid is 21"),
    (position("auction", owns(8, 9, 10, 30), scrapping=ANN), "/scrap 30", "just bought plant 30. Scrap 8, 9 or 10."),
    (position("auction", owns(8, 9, 10, 30), scrapping=ANN), "/discard 8 drop 1 oil", "loses no fuel"),
    (position("fuel", owns(4, coal=1)), "/buy 4 coal", "room for 3 coal, not 4"),
    (position("fuel", owns(5)), "/buy 3c 2o", "room for 4 of that coal and oil together, not 5"),
    (position("fuel", owns(11, 17)), "/buy 3u", "2 uranium left, not 3"),
    (position("fuel"), "/buy 2 gas", "no fuel “gas”"),
    (
        position("build", RUHR, cash=31),
        "/build aachen dortmund",
        "takes 33 Elektro, and you have 31. In order: Dortmund 12, Aachen 21.",
    ),
    (position("build", RUHR), "/build essen", "already have a house in Essen"),
    (position("build", RUHR), "/build kiel kiel", "named Kiel twice"),
    (position("build", owns(3), RUHR), "/build essen", "Essen is full in Step 1: it is held by Bob"),
    (position("build", regions=("west", "east", "south")), "/build kiel", "Kiel is outside the regions in play"),
    (position("build", owns(3, cities=6), first_game=True), "/build essen kassel", "more than 7 cities"),
    (position("build"), "/build dortmnd", "Did you mean Dortmund?"),
    (
        position("power", owns(4, 5, cities=2, coal=3)),
        "/power 4 5",
        "burns 2 coal and 2 coal or oil, and you store 3 coal",
    ),
    (position("power", owns(4, cities=2, coal=4)), "/power 2", "no plant 2"),
    (position("power", owns(4, cities=2, coal=4)), "/power 4 4", "only once"),
    (position("power", owns(4, cities=2, coal=4)), "/power 2 cities", "at most 1 city, not 2"),
    (position("power", owns(5, cities=2, coal=4)), "/power 5 using 1 coal", "exactly 2"),
]


@pytest.mark.parametrize(("state", "typed", "reason"), REFUSALS, ids=[typed[:30] for _, typed, _ in REFUSALS])
async def test_a_refusal_gives_its_figures_and_changes_nothing(room, state, typed, reason):
    await room.sit(state)
    before = await room.snapshot()
    edits = list(room.edits)
    reply = await room.say("Ann", typed)
    assert reply.kind is ReplyKind.REFUSAL
    assert reason in text(reply)
    assert await room.snapshot() == before
    assert len(room.posts) == 2  # the board and the prompt
    assert room.edits == edits


async def test_others_are_told_whose_turn_it_is(room):
    await room.sit(position("auction"))
    assert "It is not your turn. Waiting for Ann to choose a plant." in text(await room.say("Bob", "/auction 20"))
    assert "not playing" in text(await room.say("Zed", "/pass"))
    assert "anonymously" in text(await room.say("Zed", "/pass", user=None))


async def test_one_prompt_follows_many_moves_and_mentions_only_who_must_act(room):
    await room.sit(position("auction", *[owns(3 + n) for n in range(4)], cash=(100, 5, 100, 100)), robots=("Cy",))
    seen = len(room.posts)
    await room.say("Ann", "/auction 20 90")
    assert len(room.posts) == seen + 1
    assert text(room.last).startswith("Dee: Ann bids 90 for plant 20 (3 coal → 5 cities).")
    assert room.mentioned == ["Dee"]
    assert await room.moves() == ["auction 20 90", "pass", "pass"]
    await room.say("Dee", "/pass")
    assert room.story.splitlines() == [
        "Round 2 · Auction",
        "Ann takes plant 20 (3 coal → 5 cities) for 90. Plant 40 is drawn.",
        "Bob can afford no plant.",
    ]


async def test_chat_builds_in_the_cheapest_order_and_records_it(room):
    await room.sit(position("build", owns(3, cities=["Essen"])))
    await room.say("Ann", "/build köln düsseldorf")
    assert await room.moves() == ["build Düsseldorf, Köln"]


async def test_each_phase_has_one_picture_and_a_prompt_has_none(room):
    await room.sit(position("fuel", owns(4, coal=2), owns(8, coal=3), owns(13), round=1), text_only=False)
    for name, typed in [("Ann", "/pass"), ("Bob", "/pass"), ("Ann", "/build kiel"), ("Bob", "/pass"), ("Cy", "/pass")]:
        await room.say(name, typed)
    for name in ("Cy", "Bob", "Ann"):
        await room.say(name, "/power all")
    assert [str(board.lines[0]) for board in room.boards] == [
        "Round 1 · Fuel",
        "Round 1 · Building",
        "Round 1 · Power",
        "Round 2 · Auction",
    ]
    assert [post for post in room.posts if post.pictures] == room.boards
    assert [[it.filename for it in board.pictures] for board in room.boards] == [["board.png"]] * 4
    assert "Kiel (new)" in room.boards[2].pictures[0].alt_text


@pytest.mark.parametrize(
    ("state", "typed", "warning"),
    [
        (position("fuel", owns(4, cities=1)), "/buy 1 coal", "leaves plant 4 without fuel. 1 coal more would cost 1."),
        (
            position("power", owns(10, 13, cities=3, coal=2)),
            "/power 13",
            "powers 1 city for 22, but you could power 3 for 44",
        ),
        (
            position("build", owns(13, cities=16), owns(18, cities=2), step=2),
            "/build passau",
            "you power 1, and Bob powers 2",
        ),
    ],
)
async def test_a_likely_mistake_is_asked_back_once_unless_warnings_are_off(room, state, typed, warning):
    await room.sit(state)
    assert warning in text(await room.say("Ann", typed))
    assert await room.moves() == []
    room.restart()
    await room.say("Ann", typed)
    made = await room.moves()
    assert made

    await room.sit(state)
    question = await room.say("Ann", typed)
    await room.press("Ann", question, labels(question)[labels(question).index("Back") - 1])
    assert await room.moves() == made

    await room.sit(state)
    await room.say("Ann", "/settings auto-power off")
    await room.say("Ann", "/settings warnings off")
    await room.say("Ann", typed)
    assert await room.moves() == made


@pytest.mark.parametrize(
    ("state", "typed"),
    [
        (position("fuel", owns(4, 11, cities=3), cash=13), "/buy 2 coal"),
        (position("fuel", owns(4, 25, cities=2), cash=9), "/buy 2 coal"),
        (position("power", owns(10, 13, cities=1, coal=2)), "/power 13"),
        (position("build", owns(18, cities=16), owns(13, cities=2), step=2), "/build passau"),
        (position("build", owns(13, cities=16), owns(18, cities=17), step=2), "/build passau"),
    ],
)
async def test_a_sound_move_is_not_asked_back(room, state, typed):
    await room.sit(state)
    assert (await room.say("Ann", typed)).kind is ReplyKind.RECEIPT


async def test_undo_takes_back_a_move_and_the_robots_moves_after_it_and_keeps_the_books(room):
    state = position(
        "power", owns(10, cities=2, coal=4), owns(4, cities=1, coal=2), owns(13, cities=1), fuel_market=stock(9)
    )
    await room.sit(state, robots=("Bob",))
    first_prompt = room.last
    await room.say("Ann", "/power 10")
    once = await room.state()
    await room.say("Ann", "/undo")
    assert await room.state() == state
    assert await room.moves() == []
    assert "Ann takes back “power 10”." in room.told
    assert room.mentioned == ["Ann", "Cy"]
    assert (await room.press("Ann", first_prompt, "Ann: Power")).kind is ReplyKind.STALE
    await room.say("Ann", "/power 10")
    assert await room.state() == once


async def test_undo_is_never_a_free_look(room):
    await room.sit(position("auction"))
    assert "no move" in text(await room.say("Ann", "/undo"))
    await room.say("Ann", "/auction 20")
    await room.say("Bob", "/pass")
    assert "that was Bob's" in text(await room.say("Ann", "/undo"))
    await room.say("Cy", "/pass")
    assert "something hidden has been turned up" in text(await room.say("Cy", "/undo"))
    assert len(await room.moves()) == 3


async def test_undo_cancels_a_prompt_that_is_not_sent_yet(room):
    await room.sit(position("auction"))
    await room.host.handle(room.request("Ann", "/auction 20"))
    await room.say("Ann", "/undo")
    assert [[it.text for it in post.mentions] for post in room.posts] == [[], ["Ann"], [], ["Ann"]]


async def test_a_move_cannot_be_undone_once_a_seat_has_changed_hands(room):
    await room.sit(position("build"))
    await room.say("Ann", "/build kiel")
    await room.say("Cy", "/away")
    assert "no move to take back" in text(await room.say("Ann", "/undo"))


async def test_a_warning_is_not_confirmed_by_a_different_mistake(room):
    await room.sit(position("fuel", owns(4, cities=1)))
    await room.say("Ann", "/buy 1 coal")
    assert "without fuel" in text(await room.say("Ann", "/buy nothing"))
    assert await room.moves() == []


async def test_a_warning_is_given_again_after_an_hour(room):
    await room.sit(position("fuel", owns(4, cities=1)))
    await room.say("Ann", "/buy 1 coal")
    await room.wait(1)
    assert "without fuel" in text(await room.say("Ann", "/buy 1 coal"))
    assert await room.moves() == []


async def test_a_double_tap_does_not_confirm_a_mistake(room):
    await room.sit(position("fuel", owns(4, cities=1)))
    basket = await room.press("Ann", await room.press("Ann", room.last, "Choose…"), "+1 coal")
    for _ in range(2):
        assert "without fuel" in text(await room.press("Ann", basket, "Buy 1 coal"))
    assert await room.moves() == []
