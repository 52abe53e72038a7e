import re

import pytest

from bot.chat import ReplyKind
from bot.documents.change import Change
from bot.documents.chat import Chat
from bot.documents.table import Table
from bot.languages import translator
from render.ranking import Rank, draw_rankings
from render.scene import Scene
from tests.support.pictures import HARD_NAMES, assert_legible
from tests.support.positions import owns, position
from tests.support.room import text

LAST_TURN = position("build", owns(3, cities=17), owns(44, cities=5), owns(13, cities=1), waiting=(0,), step=2)
"""When Ann passes, Bob wins, Cy is second, and Ann is last."""


async def finish(room, robots=(), **flags):
    await room.sit(LAST_TURN, robots=robots)
    change = Change(room.store, room.clock())
    stored = await change.find(Table, (await room.table()).id)
    for name, value in flags.items():
        setattr(stored, name, value)
    await change.commit()
    await room.say("Ann", "/pass")
    return next(post for post in reversed(room.posts) if post.buttons)


async def test_a_game_between_people_is_rated_and_counted(room):
    result = await finish(room)
    assert re.search(r"Ratings: Ann \d+ \(-\d+\), Bob \d+ \(\+\d+\), Cy", text(result))
    await finish(room, robots=["Cy"])
    shown = text(await room.press("Bob", result, "Ranking"))
    assert re.findall(r"\d\. (\w+): rating \d+, games (\d)", shown) == [("Bob", "2"), ("Cy", "1"), ("Ann", "2")]
    assert re.search(r"Power Grid: games 2, wins 2, mean place 1.0. Here your rating is \d+: number 1 of 3", shown)
    assert "no rated game" in text(await room.say("Bob", "/stats", channel="room:2"))
    await room.say("Bob", "/settings text-only off")
    assert [picture.filename for picture in (await room.say("Bob", "/stats")).pictures] == ["ranking.png"]


@pytest.mark.parametrize("how", [{"was_rewound": True}, {"was_imported": True}, {"robots": ["Bob", "Cy"]}])
async def test_other_games_are_counted_but_not_rated(room, how):
    result = await finish(room, **how)
    shown = text(await room.say("Ann", "/stats"))
    assert "Ratings" not in text(result)
    assert "games 1, wins 0" in shown
    assert "no rated game" in shown


async def test_erasing_a_person_takes_them_out_of_the_ranking(room):
    await finish(room)
    await room.say("Bob", "/settings erase confirm")
    assert re.findall(r"\d\. (\w+):", text(await room.say("Ann", "/stats"))) == ["Cy", "Ann"]


async def test_a_rematch_is_one_tap_by_a_player_and_happens_once(room):
    result = await finish(room, robots=["Cy"], options={"map": "usa"}, hints=False)
    old = await room.table()
    assert "not playing" in text(await room.press("Zed", result, "Rematch"))
    await room.press("Bob", result, "Rematch")
    new = await room.table()
    assert new.id != old.id
    assert new.stage == "playing"
    assert sorted(new.names) == ["Ann", "Bob", "Volt"]
    assert not new.hints
    assert (await room.state()).setup.map == "usa"
    assert (await room.press("Ann", result, "Rematch")).kind is ReplyKind.STALE
    assert (await room.table()).id == new.id


async def test_a_rematch_cannot_displace_a_running_game(room):
    await room.sit(position("auction"))
    running = await room.table()
    assert "A rematch follows" in text(await room.say("Ann", "/rematch"))
    assert await room.table() == running


async def test_leaving_a_lost_game_does_not_avoid_its_rating(room):
    await room.sit(LAST_TURN)
    await room.say("Cy", "/away")
    await room.say("Ann", "/pass")
    assert re.findall(r"\d\. (\w+):", text(await room.say("Ann", "/stats"))) == ["Bob", "Cy", "Ann"]


async def test_a_game_in_a_thread_counts_in_its_parent_chats_ranking(room):
    change = Change(room.store, room.clock())
    (await change.get(Chat, room.channel)).parent = "room:parent"
    (await change.get(Chat, "room:parent")).text_only = True
    await change.commit()
    await finish(room)
    assert "1. Bob" in text(await room.say("Ann", "/stats", channel="room:parent"))


def test_a_long_ranking_is_legible():
    ranks = tuple(Rank(name, 1900 - 90 * n, 120, 45, 2.25) for n, name in enumerate(HARD_NAMES * 4))
    for games in (1, 3):
        assert_legible(draw_rankings(Scene((("Factory Manager", ranks),) * games, (), translator().t)))
