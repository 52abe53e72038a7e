"""Seats' names, and freeing a seat before the game begins."""

import pytest

from bot.chat import Upload, User
from bot.documents.change import Change
from bot.documents.chat import Ranking, Standing
from bot.tables.names import seat_name
from engine import write_record
from tests.support.positions import BOB, GAME, position
from tests.support.room import labels, text, user_id


def renamed(name, new_name):
    return User(user_id(name), new_name)


async def gather(room, *names):
    await room.say(names[0], "/new")
    for name in names[1:]:
        await room.say(name, "/join")


async def import_a_game(room):
    source = write_record(GAME.record(GAME.start(3, {}, 1), ["Ann", "Bob", "Cy"], [])).encode()

    async def read():
        return source

    await room.say("Ann", "/settings text-only on")
    await room.say("Ann", "/table import", upload=Upload(len(source), read))


@pytest.mark.parametrize("name", ["\u3164", "\u2800\u2800", "\u0301\u0301", "\ufe0f", " \u200d "])
def test_a_name_that_shows_nothing_is_replaced(name):
    assert seat_name(name) == "Player"


@pytest.mark.parametrize("name", ["\u0410nn", "Ánn", "Ann\u3164", "A n n", "Ann.", "\uff21nn"])
def test_a_name_that_reads_like_another_gets_a_number(name):
    assert seat_name(name, ["Ann"]).endswith(" 2")


@pytest.mark.parametrize(
    "name", ["Robert", "🔥", "...", "robot", "me", "a", "3", "#3", "Ann robot", "\u3164", "ann", "<@7>", "张三", "Меня"]
)
@pytest.mark.parametrize("ending", ["", " with a robot"])
async def test_a_changed_name_is_shown_and_can_be_typed(room, name, ending):
    await room.sit(position("auction"))
    await room.say("Bob", "/status", user=renamed("Bob", name))
    shown = (await room.table()).names[BOB]
    assert shown != "Bob"
    await room.say("Cy", f"/table replace {shown}{ending}", admin=True)
    assert [player.is_person for player in (await room.table()).players] == [True, False, True]


@pytest.mark.parametrize("asker", ["Ann", "Zed"])
async def test_a_place_with_robot_gives_that_seat_to_a_robot(room, asker):
    await room.sit(position("auction"))
    await room.say(asker, "/table replace #2 robot", admin=True)
    assert (await room.table()).players[BOB].robot


async def test_the_buttons_for_whose_seat_remember_that_a_robot_was_asked_for(room):
    await room.sit(position("auction"))
    await room.press("Zed", await room.say("Zed", "/table replace robot", admin=True), "Bob", admin=True)
    assert (await room.table()).players[BOB].robot


async def test_a_title_that_names_the_opener_follows_their_name(room):
    await gather(room, "Ann")
    await room.say("Ann", "/status", user=renamed("Ann", "Nan"))
    assert (await room.table()).title == "Power Grid with Nan"


async def test_the_ranking_follows_a_name_and_tells_namesakes_apart(room):
    change = Change(room.store, room.clock())
    standings = {user_id(name): Standing(name=name, mu=25, sigma=8, games=1, places=1) for name in ("Ann", "Bob")}
    (await change.get(Ranking, room.channel)).games["powergrid"] = standings
    await change.commit()
    reply = await room.say("Bob", "/stats", user=renamed("Bob", "Ann"))
    assert "Ann 2" in reply.pictures[0].alt_text


async def test_the_log_does_not_invite_an_erased_player_back(room):
    await room.sit(GAME.start(3, {}, 1))
    await room.press("Bob", await room.say("Bob", "/settings erase"), "Erase")
    assert "A robot takes the seat of Former player." in text(await room.say("Ann", "/log 1"))


@pytest.mark.parametrize(("asker", "is_admin"), [("Ann", False), ("Zed", True)])
async def test_the_opener_or_an_admin_frees_a_seat_by_tapping(room, asker, is_admin):
    await gather(room, "Ann", "Bob", "Cy")
    whose = await room.press(asker, await room.say(asker, "/table"), "Free a seat", admin=is_admin)
    await room.press(asker, whose, "Bob", admin=is_admin)
    await room.press(asker, whose, "Bob", admin=is_admin)  # Cy has moved up into that place
    assert (await room.table()).names == ("Ann", "Cy")


async def test_the_others_together_unseat_the_opener(room):
    await gather(room, "Ann", "Bob", "Cy")
    await room.say("Bob", "/table replace Ann")
    assert "Ann" in (await room.table()).names
    await room.press("Cy", room.last, "Agree")
    assert (await room.table()).names == ("Bob", "Cy")
    lobby = room.posts[0]
    assert "Ann is no longer seated" in text(lobby)
    assert "Seated: Bob, Cy." in text(lobby)
    assert "Begin" in labels(lobby)


async def test_a_stranger_cannot_unseat_anyone(room):
    await gather(room, "Ann", "Bob")
    assert "Only its players" in text(await room.say("Zed", "/table replace Bob nobody"))


async def test_a_proposal_to_unseat_follows_its_player_when_seats_move_up(room):
    await gather(room, "Ann", "Bob", "Cy", "Dee")
    await room.say("Dee", "/table replace Cy")
    await room.say("Bob", "/leave")
    await room.say("Ann", "/table agree")
    assert (await room.table()).names == ("Ann", "Dee")


@pytest.mark.parametrize(("asker", "typed"), [("Ann", "/table replace Zed"), ("Zed", "/leave")])
async def test_a_freed_seat_of_an_imported_game_can_be_taken_under_its_recorded_name(room, asker, typed):
    await import_a_game(room)
    await room.say("Zed", "/join Bob")
    await room.say(asker, typed)
    await room.say("Bob", "/join")
    assert (await room.table()).players[BOB].user == user_id("Bob")


async def test_nobody_gets_a_second_seat_of_an_imported_game(room):
    await import_a_game(room)
    await room.say("Zed", "/table replace Ann")
    await room.say("Zed", "/join Bob")
    assert "no longer proposed" in text(await room.say("Ann", "/table agree"))
