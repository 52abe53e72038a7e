import asyncio
from threading import Event

import pytest

from bot.documents.player import Player
from bot.games import PRESENTERS
from bot.languages import translator
from bot.workers import robot_pool
from bot.workers.drawing_pool import DrawingPool
from bot.workers.processes import side_processes
from engine.registry import GAMES
from engine.robots.simulation import robot_move
from render.scene import Scene
from tests.support.positions import NAMES, position
from tests.support.room import labels, seat_people, text, user_id
from tests.support.servers import until


async def hard_table(room, state):
    players = [Player(name="Ann", robot="hard"), *(Player(name=name, user=user_id(name)) for name in NAMES[1:])]
    await seat_people(room.store, room.channel, state, players, text_only=True, now=room.clock())


async def test_robots_are_seated_by_level(room):
    await room.say("Ann", "/new")
    await room.press("Ann", await room.press("Ann", room.last, "Options…"), "A hard robot")
    await room.say("Ann", "/robot Easy")
    assert "Ann, Volt (hard robot), Watt (easy robot)" in text(room.last)


async def test_a_rivals_plan_does_not_change_the_hard_robots_move(room):
    first_moves, has_plans = [], []
    for channel, order in (("room:1", "/plan"), ("room:2", "/plan limit 20 99 21 99 22 99 23 99")):
        room.channel = channel
        await hard_table(room, position("auction"))
        await room.host.handle(room.request("Bob", order, private=True))
        await room.host.catch_up()
        first_moves.append((await room.moves())[0])
        has_plans.append(bool((await room.table()).plans))
    assert has_plans == [False, True]
    assert first_moves[0] == first_moves[1]


async def test_a_thinking_robot_delays_no_other_table(room, monkeypatch):
    release, think = Event(), robot_pool._think
    monkeypatch.setattr(robot_pool, "_think", lambda *asked: release.wait(20) and think(*asked))
    for number in range(3):
        room.channel = f"room:{number}"
        await hard_table(room, position("auction"))
    room.channel = "room:9"
    players = [Player(name="Ann", robot="normal"), *(Player(name=name, user=user_id(name)) for name in NAMES[1:])]
    await seat_people(room.store, room.channel, position("auction"), players, text_only=True, now=room.clock())
    serving = asyncio.create_task(room.host.serve())
    try:
        await until(lambda: any(post.mentions for post in room.posts), "a prompt")
        assert set(room.destinations) == {"room:9"}
        release.set()
        await until(lambda: len(set(room.destinations)) == 4, "the hard robots")
    finally:
        release.set()
        serving.cancel()
        await asyncio.gather(serving, return_exceptions=True)


@pytest.mark.faulty
@pytest.mark.parametrize(("broken", "move"), [(["candidates"], "auction 20 20"), (["candidates", "normal"], "pass")])
async def test_a_robot_that_fails_falls_back_to_a_legal_move(room, monkeypatch, caplog, broken, move):
    for part in broken:
        monkeypatch.setitem(GAMES["powergrid"].strategies.__dict__, part, lambda view, seat: 1 / 0)
    await hard_table(room, position("auction"))
    await room.host.catch_up()
    assert (await room.moves())[0] == move
    assert "The hard robot of powergrid failed" in caplog.text


@pytest.mark.full_effort
async def test_every_game_is_thought_of_and_drawn_in_other_processes():
    pool = side_processes()
    deep, drawing_pool = robot_pool.RobotPool(lambda count: pool), DrawingPool(lambda: pool)
    try:
        for presenter in PRESENTERS.values():
            game, state = presenter.game, presenter.game.start(3, {}, 1)
            assert (await deep.hard_move(game, state, state.turn)).move == robot_move(game, state, state.turn, "hard")
            scene = Scene(game.view(state, None), NAMES[:3], translator().t)
            assert (await drawing_pool.picture(presenter.pictures["market"], scene).draw()).startswith(b"\x89PNG")
    finally:
        deep.close()


async def test_a_table_can_forbid_hints(room):
    for name, typed in (
        ("Ann", "/settings text-only on"),
        ("Ann", "/new no-hints"),
        ("Bob", "/join"),
        ("Ann", "/begin"),
    ):
        await room.say(name, typed)
    [asked] = await room.asked()
    assert "Hint" not in labels(await room.press(asked, room.last, "More…"))
    assert "without hints" in text(await room.say(asked, "/hint"))
    await room.say("Ann", "/table hints on")
    assert not (await room.table()).hints
    await room.press("Bob", room.last, "Agree")
    assert "Hint" in labels(await room.say(asked, "/more"))
    assert "The robot would play" in text(await room.say(asked, "/hint"))
