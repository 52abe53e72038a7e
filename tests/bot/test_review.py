"""The review at a table: its picture, what a player is shown in private, and playing on from a position."""

import asyncio
import re
from threading import Event

import pytest

from bot.chat import ReplyKind
from bot.documents.change import Change
from bot.documents.log import Source
from bot.documents.table import Stage, Table
from bot.languages import translator
from bot.tables import loading
from bot.workers import robot_pool
from engine import replay
from render.chances import Chances, draw_chances
from render.scene import Scene
from tests.support.pictures import HARD_NAMES, assert_legible
from tests.support.positions import position
from tests.support.reviewed import EXAMPLE, finish_the_example
from tests.support.room import labels, text

pytestmark = pytest.mark.usefixtures("brief_reviews")


async def test_the_result_is_followed_by_the_chances_and_the_turning_point(room):
    await finish_the_example(room, text_only=False)
    assert re.match(r"The turning point was round \d+: Volt's chance rose from \d+% to \d+%", text(room.last))
    assert "a robot's estimate" in text(room.last)
    [picture] = room.last.pictures
    assert re.search(r"Volt: 25(, \d+){10}, 100\.", picture.alt_text)
    assert labels(room.last) == ["Review"]


async def test_a_player_sees_the_better_move_and_why_in_private_and_then_the_position(room):
    await finish_the_example(room, text_only=False)
    in_group = await room.press("Ann", room.last, "Review")
    assert in_group.private_link
    assert "oil" not in text(in_group)
    shown = await room.say(
        "Ann", f"/start {in_group.private_link.payload}", channel="room:ann", direct=True, private=True
    )
    assert shown.secret
    assert "1. Round 11 · Fuel (−100)\nYou played: buy 5 oil\nBetter: buy " in text(shown)
    assert "Volt still has to buy 3 oil. This leaves too little, so their plant 32 stands idle." in text(shown)
    shown_position = await room.press("Ann", shown, "1 · Round 11 · Fuel", private=True)
    assert "Round 11" in shown_position.pictures[0].alt_text
    assert "Try it" in labels(shown_position)


async def test_a_plans_move_is_called_so(room):
    await finish_the_example(room, source=Source.PLAN)
    assert "Your plan played: buy 5 oil" in text(await room.say("Ann", "/review", private=True))


@pytest.mark.parametrize("source", [Source.CLOCK, Source.ROBOT, Source.FORCED])
async def test_nobody_is_blamed_for_a_move_that_was_not_theirs(room, source):
    await finish_the_example(room, source=source)
    assert "No clear mistakes." in text(await room.say("Ann", "/review", private=True))


async def test_a_newcomer_is_not_blamed_for_the_moves_of_the_seats_earlier_player(room):
    await room.sit(position("auction"))
    await room.say("Ann", "/pass")
    await room.say("Zed", "/table replace Bob")
    await room.say("Bob", "/table agree")
    assert [player.first_entry for player in (await room.table()).players] == [0, 1, 0]
    room.channel = "room:2"
    await finish_the_example(room, first_entry=len(EXAMPLE.moves) - 3)
    assert "No clear mistakes." in text(await room.say("Ann", "/review", private=True))


async def test_review_in_the_private_chat_finds_the_last_game_of_a_group(room):
    await finish_the_example(room)
    await room.say("Ann", "/rematch")
    assert "buy 5 oil" in text(await room.say("Ann", "/review", channel="room:ann", direct=True, private=True))


async def test_try_it_gets_a_thread_and_never_takes_a_shared_chat(room):
    async def open_thread(name):
        return "room:thread"

    await finish_the_example(room)
    refused = await room.say("Ann", "/review try 1", private=True, server="room:server")
    assert "in a private message" in text(refused)
    await room.say("Ann", "/review try 1", private=True, server="room:server", open_thread=open_thread)
    assert room.destinations[-1] == "room:thread"
    assert (await room.table()).stage is Stage.FINISHED


@pytest.mark.faulty
async def test_a_review_that_fails_says_so_and_is_tried_again_only_when_asked_for(room, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(robot_pool, "review", lambda *asked: 1 / 0)
        await finish_the_example(room)
    assert "could not review" in text(await room.say("Ann", "/review", private=True))
    assert "buy 5 oil" in text(await room.say("Ann", "/review", private=True))


async def test_there_is_no_review_of_a_running_game_or_for_a_stranger(room):
    await finish_the_example(room)
    assert "not playing" in text(await room.say("Zed", "/review", private=True))
    await room.say("Ann", "/rematch")
    assert "only once it is played to its end" in text(await room.say("Ann", "/review", private=True))


async def test_the_button_still_opens_the_review_after_a_rematch(room):
    await finish_the_example(room)
    chances = room.last
    await room.say("Ann", "/rematch")
    assert "You played: buy 5 oil" in text(await room.press("Ann", chances, "Review", private=True))


async def test_try_it_goes_on_from_the_position_and_counts_for_nothing(room):
    await finish_the_example(room)
    overview = await room.say("Ann", "/review", private=True)
    shown_position = await room.press("Ann", overview, "1 · ", private=True)
    advice = await room.press("Ann", shown_position, "Try it", private=True)
    assert "Ann tries round 11 again" in room.told
    assert await room.asked() == ["Ann"]
    assert "You played: buy 5 oil" in text(await room.say("Ann", "/review", private=True))
    assert (await room.press("Ann", shown_position, "Try it", private=True)).kind is ReplyKind.REFUSAL
    await room.press("Ann", advice, "Play the better move", private=True)
    await room.press("Ann", await room.say("Ann", "/hint"), "Play that")
    table, log = await room.snapshot()
    assert table.stage is Stage.FINISHED
    assert "Ann wins!" in room.told
    assert replay(loading.record_of(table, log)).ok
    assert "games 1, wins 0" in text(await room.say("Ann", "/stats"))
    of_practice = await room.say("Ann", "/review", private=True)
    assert "This was a position tried again.\n\nNo clear mistakes." in text(of_practice)
    assert "You played: buy 5 oil" in text(await room.press("Ann", of_practice, "Review the real game", private=True))


async def test_a_review_is_worked_out_once_and_holds_up_no_other_table(room, monkeypatch):
    release, review, reviewed = Event(), robot_pool.review, []

    def slowly(*asked):
        reviewed.append(asked)
        return release.wait(20) and review(*asked)

    monkeypatch.setattr(robot_pool, "review", slowly)
    finishing = asyncio.create_task(finish_the_example(room))
    while not reviewed:
        await asyncio.sleep(0.01)
    waiting = await room.host.handle(room.request("Ann", "/review", private=True))
    assert "still going through the game" in text(waiting)
    await room.host.handle(room.request("Ann", "/rematch"))
    table = await room.table()
    state = loading.load_state(table)
    assert await room.host._robot_pool.hard_move(robot_pool.GAMES[table.game], state, state.turn)
    release.set()
    await finishing
    assert "You played" in text(await room.press("Ann", waiting, "Review", private=True))
    assert len(reviewed) == 1
    assert "turning point" not in room.told, "the rematch is not interrupted"


async def test_a_game_that_has_no_review_yet_gets_one_when_it_is_asked_for(room):
    await finish_the_example(room)
    change = Change(room.store, room.clock())
    (await change.find(Table, (await room.table()).id)).review = None
    await change.commit()
    waiting = await room.say("Ann", "/review", private=True)
    assert "You played" in text(await room.press("Ann", waiting, "Review", private=True))


@pytest.mark.parametrize("language", ["en", "de", "ru", "ro", "zh"])
@pytest.mark.parametrize(("players", "rounds"), [(2, 5), (6, 12), (4, 31)])
def test_the_picture_is_legible(language, players, rounds):
    rows = ((1 / players,) * players,) * rounds + ((1, *[0] * (players - 1)),)
    chart = Chances(rows, own=0, marks=((2, "1"), (2, "2"), (rounds, "★")))
    assert_legible(draw_chances(Scene(chart, HARD_NAMES[:players], translator(language).t)))
