"""Races, repeats, restarts and faults of our own."""

import asyncio
import json
import threading
from dataclasses import replace

import pytest

from bot import host
from bot.chat import ReplyKind
from bot.documents.jobs import post_queue
from bot.documents.notices import Greeting, Notice
from bot.games import PRESENTERS
from bot.platforms import BadMessage, Moved, SendError, Throttled, Unreachable
from bot.store import Commit, Job
from bot.store.redis import RedisStore
from bot.workers import drawing_pool
from tests.support.positions import position
from tests.support.room import Room, payload, text
from tests.support.servers import until


def break_presenter(monkeypatch, **parts):
    monkeypatch.setitem(PRESENTERS, "powergrid", replace(PRESENTERS["powergrid"], **parts))


def explode(*arguments):
    raise ZeroDivisionError


async def pass_seconds(room, seconds):
    room.clock.now += seconds
    await room.host.catch_up()


async def test_a_request_that_arrives_twice_is_applied_once(room):
    await room.sit(position("auction"))
    await room.say("Ann", "/auction 20")
    await room.say("Bob", "/pass", id="twice")
    await room.say("Cy", "/pass")
    assert await room.asked() == ["Bob"]
    await room.say("Bob", "/pass", id="twice")
    assert len(await room.moves()) == 3


async def test_a_refused_move_stays_refused_when_it_arrives_again(room):
    await room.sit(position("auction"))
    await room.say("Bob", "/pass", id="early")
    await room.say("Ann", "/auction 20")
    await room.say("Bob", "/pass", id="early")
    assert await room.moves() == ["auction 20 20"]


async def test_of_presses_at_the_same_instant_in_two_processes_one_counts(store):
    room, other = Room(store), Room(store)
    await room.sit(position("auction"))
    earlier = len(room.posts)
    presses = [
        (it, room.request("Ann", press=payload(room.last, f"Auction {n}"))) for it in (room, other) for n in (20, 21)
    ]
    replies = await asyncio.gather(*(it.host.handle(request) for it, request in presses))
    assert sorted(reply.kind.name for reply in replies) == ["RECEIPT", "STALE", "STALE", "STALE"]
    await asyncio.gather(room.host.catch_up(), other.host.catch_up())
    assert len(await room.moves()) == 1
    assert len(room.posts + other.posts) == earlier + 1


async def test_posts_and_robots_turns_outlive_a_process_that_held_their_leases(store):
    room = Room(store)
    await room.sit(position("auction"), robots=("Bob",))
    earlier = len(room.posts)
    await room.host.handle(room.request("Ann", "/auction 20 99"))
    await room.host.handle(room.request("Cy", "/table end"))
    for queue in (post_queue("room"), "work:room"):
        assert (await store.claim(queue, "killed", room.clock(), room.clock() + 3, 9)).keys
    room.restart()
    room.clock.now += 3
    await room.host.catch_up()
    assert len(room.posts) == earlier + 2
    assert room.mentioned == ["Cy"]


async def test_a_game_goes_on_after_redis_is_killed(redis_server, caplog):
    room = Room(RedisStore(redis_server.url))
    await room.sit(position("auction"))
    await room.say("Ann", "/auction 20")
    redis_server.kill()
    assert "can't reach my storage" in text(await room.host.handle(room.request("Bob", "/bid 21")))
    caplog.clear()
    redis_server.start()
    await room.say("Bob", "/bid 22")
    assert await room.moves() == ["auction 20 20", "bid 22"]
    await room.store.close()


@pytest.mark.faulty
async def test_a_fault_of_ours_gets_an_apology_and_a_traceback_and_changes_nothing(room, monkeypatch, caplog):
    await room.sit(position("auction"))
    before, shown = await room.snapshot(), list(room.posts)
    break_presenter(monkeypatch, warn=explode)
    assert "something went wrong on my side" in text(await room.say("Ann", "/auction 20"))
    assert await room.snapshot() == before
    assert room.visible == shown
    assert "Traceback" in caplog.text


@pytest.mark.faulty
async def test_a_picture_that_fails_is_replaced_by_its_alt_text(room, monkeypatch):
    pictures = PRESENTERS["powergrid"].pictures
    break_presenter(monkeypatch, pictures={**pictures, "board": replace(pictures["board"], draw=explode)})
    await room.sit(position("auction", round=1), text_only=False)
    [board] = room.boards
    assert not board.pictures
    assert "On offer: 20 (3 coal → 5 cities)" in text(board)
    assert room.mentioned == ["Ann"]


async def test_a_bid_is_answered_and_posted_while_twenty_maps_wait_to_be_drawn(room, monkeypatch):
    await room.sit(position("auction", round=1), text_only=False)
    gate, drawn, pictures = threading.Event(), [], PRESENTERS["powergrid"].pictures
    slow = replace(pictures["map"], draw=lambda scene: drawn.append(gate.wait(20)) or b"")
    break_presenter(monkeypatch, pictures={**pictures, "map": slow})
    maps = [asyncio.create_task(room.host.finish(await room.say("Cy", "/map"))) for _ in range(20)]
    assert (await room.say("Ann", "/auction 20")).kind is ReplyKind.RECEIPT
    assert room.mentioned == ["Bob", "Cy"]
    assert drawn == []
    gate.set()
    await asyncio.gather(*maps)
    assert drawn == [True]


@pytest.mark.parametrize(("fault", "wait"), [(Throttled(0), 0), (SendError(), 1), (Unreachable(), 600)])
async def test_posts_wait_out_a_platforms_fault_and_keep_their_order(room, fault, wait):
    await room.sit(position("auction"))
    earlier = len(room.posts)
    await room.host.handle(room.request("Ann", "/auction 20"))
    room.faults = [fault]
    await room.say("Bob", "/bid 21")
    assert len(room.posts) == earlier + (0 if wait else 2)
    room.clock.now += wait
    await room.host.catch_up()
    assert [str(post.lines[0]) for post in room.posts[earlier:]] == [
        "Cy: Bob bids 21 for plant 20 (3 coal → 5 cities).",
        "Ann: Bob bids 21 for plant 20 (3 coal → 5 cities).",
    ]


@pytest.mark.faulty
async def test_a_prompt_that_is_rejected_is_replaced_by_a_bare_one(room):
    await room.sit(position("auction"))
    room.faults = [BadMessage()]
    await room.say("Ann", "/auction 20")
    assert room.mentioned == ["Bob", "Cy"]
    assert "was blocked" in text(room.last)
    await room.press("Bob", room.last, "Bid 21")
    assert room.mentioned == ["Ann"]


async def test_whoever_asks_in_a_chat_that_shut_the_bot_out_is_told_and_its_posts_are_tried_again(room):
    await room.sit(position("auction"))
    room.faults = [Unreachable()]
    await room.say("Ann", "/auction 20")
    assert "I need permission" in text(await room.say("Cy", "/status"))
    assert room.mentioned == ["Bob", "Cy"]
    assert "permission" not in text(await room.say("Cy", "/status"))


async def test_a_table_follows_its_chat_to_a_new_id(room):
    await room.sit(position("auction"))
    earlier = len(room.posts)
    room.faults = [Moved("room:new")]
    await room.say("Ann", "/auction 20")
    await room.press("Bob", room.last, "Bid 21", channel="room:new")
    assert room.destinations[earlier:] == ["room:new", "room:new"]


async def test_a_person_may_make_thirty_requests_in_ten_seconds(sqlite):
    room = Room(sqlite, throttled=True)
    replies = [text(await room.say("Ann", "/rules")) for _ in range(31)]
    assert ["Too fast" in reply for reply in replies] == [False] * 30 + [True]
    assert "Too fast" not in text(await room.say("Bob", "/rules"))
    room.clock.now += 10
    assert "Too fast" not in text(await room.say("Ann", "/rules"))


@pytest.mark.faulty
async def test_a_table_from_a_newer_release_is_left_untouched(room):
    await room.sit(position("auction"))
    stored = await room.store.read(f"table:{(await room.table()).id}")
    newer = json.dumps(json.loads(stored.body) | {"format": 99})
    await room.store.commit(Commit([stored._replace(body=newer)]), 0)
    reply = await room.say("Ann", "/auction 20")
    assert reply.kind is ReplyKind.REFUSAL
    assert "saved by a newer version" in text(reply)
    assert (await room.store.read(stored.key)).body == newer


async def test_when_a_board_is_slow_to_draw_prompts_go_first_and_stale_pictures_are_skipped(room, monkeypatch):
    gate, bids_drawn, pictures = threading.Event(), [], PRESENTERS["powergrid"].pictures

    def draw_slowly(scene):
        bids_drawn.append(scene.view.bidding and scene.view.bidding.bid)
        gate.wait(20)
        return b""

    await room.sit(position("auction"), text_only=False)
    break_presenter(monkeypatch, pictures={**pictures, "board": replace(pictures["board"], draw=draw_slowly)})
    serving = asyncio.create_task(room.host.serve())
    try:
        await room.host.handle(room.request("Ann", "/auction 20"))
        await until(lambda: bids_drawn, "the first drawing")
        await room.host.handle(room.request("Bob", "/bid 21"))
        await until(lambda: room.mentioned == ["Ann"], "Ann's prompt")
        await room.host.handle(room.request("Cy", "/bid 22"))
        await until(lambda: room.mentioned == ["Bob"], "Bob's prompt")
        assert bids_drawn == [20]
        gate.set()
        await until(lambda: 22 in bids_drawn, "the latest drawing")
        assert bids_drawn == [20, 22]
    finally:
        gate.set()
        serving.cancel()
        await asyncio.gather(serving, return_exceptions=True)


@pytest.mark.parametrize(("behind", "pictures"), [(drawing_pool.BEHIND, ["board.png"]), (0, [])])
async def test_a_private_notice_goes_without_its_picture_when_drawing_is_behind(room, monkeypatch, behind, pictures):
    monkeypatch.setattr(drawing_pool, "BEHIND", behind)
    await room.sit(position("auction"), text_only=False)
    await room.say("Bob", "/settings dm on")
    await room.say("Ann", "/auction 20")
    [(_, notice)] = room.direct
    assert [picture.filename for picture in notice.pictures] == pictures
    assert "Ann bids 20" in text(notice)


async def test_one_blocked_chat_never_delays_another(room):
    gate, receive = asyncio.Event(), room._receive

    async def blocked_in_one_chat(channel, post):
        if channel == "room:1":
            await gate.wait()
        return await receive(channel, post)

    room._receive = blocked_in_one_chat
    serving = asyncio.create_task(room.host.serve())
    for channel in ("room:1", "room:2"):
        await room.host.handle(room.request("Ann", "/new", channel=channel))
    await until(lambda: room.destinations == ["room:2"])
    gate.set()
    await until(lambda: room.destinations == ["room:2", "room:1"])
    serving.cancel()


@pytest.mark.faulty
async def test_a_damaged_post_is_dropped_and_the_next_is_sent(room):
    await room.store.commit(Commit(posts=[(Job(post_queue("room"), room.channel), "{broken")]), 0)
    await room.sit(position("auction"))
    assert room.mentioned == ["Ann"]


async def test_a_deleted_chats_posts_are_given_up_after_a_month(room):
    room.faults = [Unreachable()] * 99
    await room.sit(position("auction"))
    await room.wait(29 * 24)
    assert await room.store.outboxes() == [room.channel]
    await room.wait(2 * 24)
    assert await room.store.outboxes() == []
    assert 99 - len(room.faults) <= 45


@pytest.mark.parametrize(("fault", "first_wait"), [(SendError(), 0.5), (Unreachable(), 600)])
async def test_the_wait_before_a_post_is_tried_again_doubles(room, fault, first_wait):
    room.faults = [fault] * 2
    await room.sit(position("auction"))
    await pass_seconds(room, first_wait)
    assert room.faults == []
    await pass_seconds(room, first_wait)
    assert room.posts == []
    await pass_seconds(room, first_wait)
    assert room.mentioned == ["Ann"]


async def test_a_short_outage_at_a_lively_table_makes_no_long_wait(room):
    await room.sit(position("auction"))
    room.faults = [SendError()] * 4
    for name, typed in [("Ann", "/auction 20"), ("Bob", "/bid 21"), ("Cy", "/bid 22"), ("Ann", "/bid 23")]:
        await room.say(name, typed)
    await pass_seconds(room, 0.5)
    assert room.faults == []
    assert await room.store.outboxes() == []
    assert [it.text for post in room.visible for it in post.mentions] == ["Bob", "Cy"]


async def test_a_post_that_gets_through_makes_the_wait_short_again(room):
    room.faults = [SendError()]
    await room.sit(position("auction"))
    await pass_seconds(room, 0.5)
    room.faults = [SendError()]
    await room.say("Ann", "/auction 20")
    await pass_seconds(room, 0.5)
    assert room.mentioned == ["Bob", "Cy"]


async def test_a_post_outlasts_any_outage_of_the_platform(room):
    room.faults = [SendError()] * 50
    await room.sit(position("auction"))
    for _ in range(50):
        await pass_seconds(room, 60)
    assert room.posts == [*room.boards, room.last]
    assert len(room.boards) == 1
    assert room.mentioned == ["Ann"]


async def test_a_throttled_post_waits_as_long_as_the_platform_asks(room):
    await room.sit(position("auction"))
    earlier = len(room.posts)
    room.faults = [Throttled(30)]
    await room.say("Ann", "/auction 20")
    await pass_seconds(room, 29)
    await room.say("Bob", "/bid 21")
    assert len(room.posts) == earlier
    await pass_seconds(room, 1)
    assert len(room.posts) == earlier + 2


async def test_a_post_from_a_newer_release_is_left_for_that_release(room):
    newer = json.dumps(json.loads(Notice(content=Greeting()).dump()) | {"format": 99})
    await room.store.commit(Commit(posts=[(Job(post_queue("room"), room.channel), newer)]), 0)
    await room.host.catch_up()
    assert await room.store.outbox(room.channel, 9) == [newer]


async def test_a_crash_loop_cannot_use_up_a_days_logins(room, monkeypatch):
    waits = []
    monkeypatch.setattr(host, "LOGINS_A_DAY", 52)
    monkeypatch.setattr(host.asyncio, "sleep", lambda seconds, sleep=asyncio.sleep: sleep(waits.append(seconds) or 0))
    for _ in range(53):
        await room.host.pace_login("room")
    assert len(waits) == 1
