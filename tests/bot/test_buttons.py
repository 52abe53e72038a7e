import pytest

from bot.chat import ReplyKind
from tests.support.positions import ANN, GAME, NAMES, bid_to_answer, owns, position, random_game
from tests.support.room import labels, payload, text
from tests.support.thumb import enter_by_taps


@pytest.mark.parametrize(
    ("state", "label", "move"),
    [
        (position("auction"), "Auction 21 (2 coal or oil → 4 cities)", "auction 21 21"),
        (bid_to_answer(), "Bid 21", "bid 21"),
        (position("fuel", owns(4, 7, coal=1)), "1 coal, 3 oil (10): enough for 3 cities", "buy 1 coal 3 oil"),
        (position("fuel", owns(4, 11, cities=1), cash=5), "2 coal (2): enough for 1 city", "buy 2 coal"),
        (
            position("build", owns(27, cities=["Essen"])),
            "Duisburg, Düsseldorf (22): +22 income",
            "build Duisburg, Düsseldorf",
        ),
        (position("power", owns(25, cities=5, coal=2)), "Power 5 cities (+64)", "power 25"),
    ],
)
async def test_the_likely_answer_is_one_tap_and_shows_its_price(room, state, label, move):
    await room.sit(state)
    assert label in [button.label for row in room.last.buttons for button in row if button.primary]
    await room.press("Ann", room.last, label)
    assert (await room.moves())[0] == move


@pytest.mark.parametrize(("players", "options"), [(2, {"map": "usa"}), (5, {"first-game": True, "hidden-cash": True})])
@pytest.mark.long
async def test_any_legal_move_can_be_reached_by_taps(room, players, options):
    *_, (final, moves) = random_game(players, options, seed=3)
    await room.say("Ann", "/settings warnings off")
    entered = [move async for move, _ in enter_by_taps(room, GAME.record(final, NAMES[:players], moves))]
    assert len({type(move) for move in entered}) >= 6
    assert (await room.table()).stage == "finished"


async def test_a_basket_shows_its_total_and_is_spent_only_on_confirmation(room):
    await room.sit(position("fuel", owns(4, 7)))
    basket = room.last
    for label in ("Choose…", "+2 coal", "+3 oil"):
        basket = await room.press("Ann", basket, label)
    assert text(basket) == "Chosen: 2 coal, 3 oil, for 11. That leaves 89.\nYou could then power 3 cities."
    assert await room.moves() == []
    room.restart()
    room.clock.now += 2 * 24 * 3600
    await room.press("Ann", basket, "Buy 2 coal, 3 oil (11), 89 left")
    assert await room.moves() == ["buy 2 coal 3 oil"]


async def test_a_city_can_be_taken_out_of_the_basket(room):
    await room.sit(position("build", owns(3, cities=["Essen"])))
    basket = room.last
    for label in ("Choose…", "+Köln (16)", "+Düsseldorf (10)"):
        basket = await room.press("Ann", basket, label)
    assert labels(basket)[0] == "Build 2 cities (26), 74 left"
    assert labels(await room.press("Ann", basket, "✓ Köln"))[0] == "Build Düsseldorf (12), 88 left"


async def test_a_second_press_changes_nothing_and_says_what_is_asked_now(room):
    await room.sit(position("auction", owns(8, 9, 10, 30), scrapping=ANN, waiting=(1, 2)))
    prompt = room.last
    await room.press("Ann", prompt, "Scrap 9")
    reply = await room.press("Ann", prompt, "Scrap 8")
    assert text(reply) == "That button is out of date, so nothing has changed.\nWaiting for Bob to choose a plant."
    assert await room.moves() == ["discard 9"]
    assert room.removed == [room.posts.index(prompt)]


async def test_someone_who_is_not_asked_changes_nothing(room):
    await room.sit(position("fuel"))
    for name, label, reason in [
        ("Bob", "2 oil", "not your turn"),
        ("Bob", "Choose…", "not your turn"),
        ("Zed", "2 oil", "not playing"),
    ]:
        assert reason in text(await room.press(name, room.last, label))
    assert await room.moves() == []
    assert room.removed == []
    assert room.stripped == []


async def test_a_button_acts_only_on_its_own_table(room):
    await room.sit(position("auction"))
    first = room.last
    room.channel = "room:2"
    await room.sit(position("auction"))
    await room.say("Ann", "/status")
    assert (await room.press("Ann", first, "Auction 20")).kind is ReplyKind.STALE
    await room.press("Ann", first, "Auction 20", channel="room:1")
    assert await room.moves() == []
    room.channel = "room:1"
    assert await room.moves() == ["auction 20 20"]


@pytest.mark.parametrize("data", ["", "junk", "9:abc:1:!pass", "1:-:0:!pass"])
async def test_an_unknown_payload_gets_an_answer(room, data):
    await room.sit(position("auction"))
    assert (await room.say("Ann", press=data)).kind is ReplyKind.STALE


async def test_an_ambiguous_move_is_asked_back_with_a_button_for_each_reading(room):
    await room.sit(position("build"))
    question = await room.say("Ann", "/build frankfurt")
    assert labels(question)[:3] == ["Build Frankfurt (Main)", "Build Frankfurt (Oder)", "Back"]
    await room.press("Ann", question, "Build Frankfurt (Oder)")
    assert await room.moves() == ["build Frankfurt (Oder)"]


async def test_a_move_command_without_its_argument_shows_the_buttons(room):
    await room.sit(position("fuel"))
    assert payload(await room.say("Ann", "/buy"), "2 oil") == payload(room.last, "2 oil")
    assert await room.moves() == []
