"""The bot with its Redis far away, with a backlog, and with nothing to do."""

import asyncio
from collections import Counter
from contextlib import asynccontextmanager

import pytest
from redis import Redis

from bot.documents.change import Change
from bot.documents.jobs import outbox_job
from bot.documents.player import Player
from bot.documents.shown_boards import ShownBoards
from bot.durations import DAY
from bot.host import Host
from bot.store import Commit
from bot.store.redis import RedisStore
from bot.workers import job_queue, robot_pool, uptime
from tests.support.bots import running
from tests.support.distant_redis import DistantRedis
from tests.support.positions import position
from tests.support.room import Room, seat_people
from tests.support.servers import PATIENCE, until


@asynccontextmanager
async def far_store(redis_server, delay):
    async with DistantRedis(redis_server.port, delay) as distant:
        store = RedisStore(distant.url)
        yield store, distant
        await store.close()


@asynccontextmanager
async def serving(store, room):
    """A host of its own, in the background, that posts to the room."""
    host = Host(store, throttled=False)
    host.attach(room)
    task = asyncio.create_task(host.serve())
    yield host
    task.cancel()
    await asyncio.wait([task])


@pytest.fixture
def server(request):
    return request.getfixturevalue(request.param)


@pytest.mark.parametrize("server", ["discord", "telegram"], indirect=True)
async def test_a_move_and_its_posts_take_at_most_eight_round_trips_and_the_board_three(
    server, redis_server, monkeypatch
):
    monkeypatch.setattr(job_queue, "LEASE", 60)  # or a slow machine would add renewals
    near = RedisStore(redis_server.url)
    await seat_people(near, f"{server.platform}:{server.channel}", position("auction", round=1, waiting=(0,)))

    async def until_the_board_is_drawn(after):
        board = await server.next_message(after, lambda it: it.files)
        async with asyncio.timeout(PATIENCE):
            while not await is_noted_as_shown(board):  # the bot tells the store alone
                await asyncio.sleep(0.02)
        await asyncio.sleep(0.3)

    async def is_noted_as_shown(board):
        shown = await Change(near, 0).get(ShownBoards, f"{server.platform}:{server.channel}")
        return str(board.id) in shown.by_message

    async with far_store(redis_server, 0.01) as (store, distant), running(store, server):
        await until_the_board_is_drawn(0)
        before, posted = distant.round_trips, len(server.messages)
        await server.send(1, "/auction 20")
        await until_the_board_is_drawn(posted)
        assert distant.round_trips - before <= 8 + 3
    await near.close()


async def test_a_look_at_thirty_tables_takes_no_round_trip_for_each(redis_server):
    near = Room(RedisStore(redis_server.url))
    for number in range(30):
        near.channel = f"room:{number}"
        await near.sit(position("auction"))
    async with far_store(redis_server, 0) as (store, distant):
        room = Room(store)
        await room.say("Zed", "/help")
        for typed in ("/games", "/settings colour blue", "/status"):
            before = distant.round_trips
            await room.host.handle(room.request("Ann", typed, channel="room:ann", direct=True, private=True))
            assert distant.round_trips - before <= 4, typed
    await near.store.close()


async def test_a_backlog_is_sent_once_and_a_request_is_answered_before_it(redis_server):
    near = RedisStore(redis_server.url)
    for number in range(250):
        await seat_people(near, f"room:{number}", position("auction"), text_only=True)
    room = Room(near)
    async with far_store(redis_server, 0.05) as (store, _), serving(store, room) as host:
        await until(lambda: room.posts)
        await host.handle(room.request("Zed", "/help"))
        assert len(room.posts) < 200
        while await near.outboxes():
            await asyncio.sleep(0.05)
    assert Counter(room.destinations) == {f"room:{number}": 2 for number in range(250)}  # a board and a prompt
    await near.close()


async def test_a_post_is_not_repeated_when_its_lease_runs_out_while_it_is_being_sent(store):
    room, sending, gate = Room(store), [], asyncio.Event()

    async def slowly(channel, post):
        sending.append(post)
        await gate.wait()

    room._receive = slowly
    async with serving(store, room) as host:
        await host.handle(room.request("Ann", "/new"))
        await until(lambda: sending)
        await store.commit(Commit(due=[(outbox_job(room.channel), 0)]), 0)
        await asyncio.sleep(2 * job_queue.TICK)
        gate.set()
        while await store.outboxes():
            await asyncio.sleep(0.02)
    assert len(sending) == 1


async def test_another_process_takes_over_the_posts_of_one_that_was_killed(redis_server):
    room, other = Room(RedisStore(redis_server.url)), RedisStore(redis_server.url)
    async with serving(other, room):
        await asyncio.sleep(0.1)
        await room.host.handle(room.request("Ann", "/new"))  # this host never sends anything
        await until(lambda: room.posts)
    await other.close()
    await room.store.close()


async def test_an_idle_bot_sends_redis_under_400_000_commands_a_month(redis_server, monkeypatch):
    """A thousand times as fast as real, for both platforms, and counting the commands inside scripts too."""
    monkeypatch.setattr(uptime, "BEAT", uptime.BEAT / 1000)
    monkeypatch.setattr(job_queue, "TICK", 0.01)
    now = asyncio.get_running_loop().time
    store = RedisStore(redis_server.url)
    room, other_platform = Room(store), Room(store)
    other_platform.name = "other"
    with Redis.from_url(redis_server.url) as redis:
        host = Host(store, lambda: 1000 * now())
        host.attach(room)
        host.attach(other_platform)
        task = asyncio.create_task(host.serve())
        await asyncio.sleep(0.3)
        started, before = now(), redis.info()["total_commands_processed"]
        await asyncio.sleep(1.5)
        a_second = (redis.info()["total_commands_processed"] - before) / (1000 * (now() - started))
        task.cancel()
    assert 0 < a_second * 31 * DAY < 400_000
    await store.close()


async def test_hard_robots_hold_up_no_table_of_normal_ones(sqlite, monkeypatch):
    async def think_for_ever(*arguments):
        await asyncio.Event().wait()

    monkeypatch.setattr("bot.host.JOBS_AT_ONCE_IN_A_QUEUE", 5)
    monkeypatch.setattr(robot_pool.RobotPool, "hard_move", think_for_ever)
    for number, level in enumerate(["hard"] * 12 + ["normal"]):
        players = [Player(name="Volt", robot=level), Player(name="Bob", user="room:bob")]
        await seat_people(sqlite, f"room:{number}", position("auction", players=2), players, text_only=True)
    room = Room(sqlite)
    async with serving(sqlite, room):
        await until(lambda: any(post.mentions for post in room.posts))
