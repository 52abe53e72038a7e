"""A page follows its game, and looks back on it."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from bot.page import watching
from bot.store.connect import open_store
from bot.store.redis import RedisStore
from bot.store.sqlite import SqliteStore
from bot.workers.drawing_pool import DrawingPool
from tests.support.pages import served
from tests.support.positions import owns, position
from tests.support.room import Room
from tests.support.servers import PATIENCE


async def next_version(stream):
    """`None` once the stream has ended."""
    event = await asyncio.wait_for(stream.content.readuntil(b"\n\n"), PATIENCE)
    return event.decode().removeprefix("data: ").strip() or None


async def test_a_move_through_another_process_reaches_the_page(store, redis_url, tmp_path):
    other_store = RedisStore(redis_url) if redis_url else SqliteStore(tmp_path / "games.sqlite3")
    async with served(Room(store)) as site, AsyncExitStack() as stack:
        stack.push_async_callback(other_store.close)
        await site.room.sit(position("build"))
        bob = await site.as_player("Bob")
        async with bob.stream() as stream:
            assert await next_version(stream) == bob.page.find(id="screen")["data-version"]
            await Room(other_store).say("Ann", "/build Essen")
            version = await next_version(stream)
        await bob.refresh()
        assert bob.page.find(id="screen")["data-version"] == version
        assert "Ann builds Essen for 10." in bob.text(".log")


async def test_a_stream_ends_when_its_link_is_withdrawn(site, room):
    await room.sit(position("build"))
    async with site.visitor(await site.onlookers_link()).stream() as stream:
        await next_version(stream)
        await room.say("Ann", "/table onlookers off")
        assert await next_version(stream) is None


async def test_the_store_is_asked_only_while_a_page_is_open(site, room, monkeypatch):
    monkeypatch.setattr(watching, "POLL_INTERVAL", 0.01)
    await room.sit(position("build"))
    async with (await site.as_player("Ann")).stream() as stream:
        await next_version(stream)
    await asyncio.wait_for(site.pages._admissions._watch._polling, PATIENCE)


@pytest.mark.faulty
async def test_while_the_store_is_down_the_page_says_so(redis_server, tmp_path):
    async with open_store(redis_server.url, tmp_path) as store, served(Room(store)) as site:
        await site.room.sit(position("build"))
        ann = await site.as_player("Ann")
        redis_server.kill()
        assert (await ann.refresh()).status == 503
        assert ann.html == "No connection. Trying again…"


async def test_everyone_at_a_table_shares_its_pictures_and_the_map_outlasts_an_auction(site, room, monkeypatch):
    drawn = []
    run = DrawingPool.run

    async def counted(pool, draw, scene, purpose):
        drawn.append(draw.args[0].__name__)
        return await run(pool, draw, scene, purpose)

    monkeypatch.setattr(DrawingPool, "run", counted)
    await room.sit(position("auction", hidden_cash=True))
    links = [await site.seat_link("Ann"), await site.seat_link("Bob"), *[await site.onlookers_link()] * 5]
    readers = await asyncio.gather(*map(site.open, links))
    await room.say("Ann", "/auction 20")
    await asyncio.gather(*(reader.refresh() for reader in readers))
    assert drawn == ["draw_page_map", "draw_market", "draw_market"]


async def test_the_map_is_drawn_again_once_a_house_is_built(site, room):
    await room.sit(position("build", owns(20, cities=["Essen"])))
    bob = await site.as_player("Bob")
    before = bob.page.select_one("#map image")["data-picture"]
    await room.say("Ann", "/build Dortmund")
    after = (await bob.refresh()).page.select_one("#map image")["data-picture"]
    assert bob.pictures[before] != bob.pictures[after]


async def test_the_scrubber_shows_an_earlier_moment_in_which_nothing_can_be_played(site, room):
    await room.say("Ann", "/settings text-only on")
    for name, command in [("Ann", "/new cardgame hidden-cash"), ("Bob", "/join"), ("Cy", "/join"), ("Ann", "/begin")]:
        await room.say(name, command)
    while (await room.state()).round < 3:
        [name, *_] = await room.asked()
        await room.press(name, await room.say(name, "/hint", private=True), "Play that")
    ann = await site.as_player("Ann")
    assert "Round 1 · Auction" not in ann.text(".log")
    await ann.tap("The whole log", "Round 1 · Auction")
    assert ann.text("h1") == "Round 1"
    assert "Round 2" not in ann.text(".log")
    assert not ann.page.select("[data-press]")
    assert ann.text(".companies small b").count("?") == 2
    await ann.tap("move", value=0)
    assert ann.text(".log li") == ""
    await ann.tap("Back to now")
    assert ann.text("h1") == "Round 3"


async def test_each_player_reads_the_page_in_their_own_language_and_onlookers_in_the_chats(site, room):
    await room.sit(position("build"))
    watcher = site.visitor(await site.onlookers_link())
    ann = await site.as_player("Ann")
    await room.say("Ann", "/settings my language ru")
    await room.say("Bob", "/settings language ro")
    assert (await ann.refresh()).text("h1") == "Раунд 2 Фаза 1"
    assert (await watcher.refresh()).text("h1").startswith("Runda 2")
