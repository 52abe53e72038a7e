"""The board page: how fast a tap is priced, what the first view weighs, and what 1,000 open pages cost a move.

python -m benchmarks.page [PAGES [SECONDS]]
"""

import asyncio
import multiprocessing
import sys
import time
from collections import Counter
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import aiohttp

from bot.cli.event_loop import run_loop
from bot.cli.page import allow_open_files
from bot.documents.change import Change
from bot.documents.table import Table
from bot.games.moves import as_command
from bot.host import Host
from bot.store.redis import RedisStore
from bot.tables.loading import load_state
from bot.workers.drawing_pool import DrawingPool
from bot.workers.processes import side_processes
from engine.powergrid.board import MAPS
from engine.registry import GAMES
from engine.robots.simulation import robot_move
from tests.support.browser import chromium, open_page
from tests.support.pages import served
from tests.support.positions import NAMES
from tests.support.room import Room
from tests.support.servers import RedisServer

TAPS = 40
TIMED_TAP = """(id) => new Promise((resolve) => {
  const began = performance.now();
  new MutationObserver((_, observer) => {
    if (document.body.dataset.state) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - began)));
  }).observe(document.body, { attributeFilter: ["data-state"] });
  document.getElementById(id).dispatchEvent(new MouseEvent("click", { bubbles: true }));
})"""
BYTES_FETCHED = "performance.getEntries().reduce((sum, it) => sum + (it.transferSize ?? 0), 0)"


class CountingPool(DrawingPool):
    def __init__(self):
        super().__init__(side_processes)
        self.drawn = Counter()

    async def run(self, draw, scene, purpose):
        drawing = await super().run(draw, scene, purpose)
        self.drawn[drawing.file] += 1
        return drawing


@asynccontextmanager
async def bot_on_redis():
    with TemporaryDirectory() as folder:
        redis = RedisServer(Path(folder))
        room, pool = Room(RedisStore(redis.url)), CountingPool()
        room.host = Host(room.store, room.clock, throttled=False, drawing_pool=pool)
        try:
            async with served(room) as site:
                yield site, pool, redis.url
        finally:
            pool.close()
            await room.store.close()
            redis.kill()


def position_in(game_id, round_number, decision, options="", players=4, seed=1):
    game = GAMES[game_id]
    state = game.start(players, game.read_options(options), seed)
    while not (state.round >= round_number and state.decision == decision and game.has_choice(state, state.turn)):
        state, _ = game.apply(state, state.turn, robot_move(game, state, state.turn, "normal"))
    return state


def spread(seconds):
    slow = quantiles(seconds, n=20, method="inclusive")[-1]
    return f"median {1000 * median(seconds):.0f} ms, 95th percentile {1000 * slow:.0f} ms"


async def next_request(room, table_id):
    """The robot's move, as whoever is asked would type it."""
    table = await Change(room.store, 0).find(Table, table_id)
    state, game = load_state(table), GAMES[table.game]
    typed = as_command(game.write_move(state, robot_move(game, state, state.turn, "normal")))
    return room.request(table.names[state.turn], typed, channel=table.channel)


async def in_a_browser():
    async with bot_on_redis() as (site, _, redis_url), chromium() as browser:
        room = site.room

        async def opened(state):
            room.channel = f"room:{time.monotonic()}"
            await room.sit(state)
            return await open_page(browser, await site.seat_link(NAMES[state.turn]))

        for what, state, selector in [
            ("a city", position_in("powergrid", 8, "build"), "#map .open"),
            ("a fuel token", position_in("powergrid", 8, "buy"), ".strip .open"),
            ("a factory tile", position_in("factory", 3, "shop"), "[data-section=market] .open"),
        ]:
            page = await opened(state)
            spot = await page.get_attribute(selector, "id")
            print(
                f"A tap on {what}, until it is painted:",
                spread([await page.evaluate(TIMED_TAP, spot) / 1000 for _ in range(TAPS)]),
            )

        page, waits = await opened(position_in("powergrid", 5, "auction")), []
        elsewhere, table = Room(RedisStore(redis_url)), await room.table()
        elsewhere.host.attach(elsewhere)
        for _ in range(TAPS):
            version = await page.get_attribute("#screen", "data-version")
            await asyncio.sleep(Random().uniform(0, 0.2))
            await elsewhere.host.handle(await next_request(elsewhere, table.id))
            began = time.perf_counter()
            await page.wait_for_function(
                "(old) => document.getElementById('screen').dataset.version !== old", arg=version
            )
            waits.append(time.perf_counter() - began)
        await elsewhere.store.close()
        print(f"A move through another connection, until it shows: {spread(waits)}, at most {1000 * max(waits):.0f} ms")

        sizes = {}
        for map_id in MAPS:
            page = await opened(position_in("powergrid", 5, "build", map_id, players=5))
            await page.wait_for_timeout(300)
            sizes[map_id] = await page.evaluate(BYTES_FETCHED) // 1000
            await page.context.close()
        print(f"The first view: {min(sizes.values())} to {max(sizes.values())} KB, most on {max(sizes, key=sizes.get)}")


def keep_pages_open(url, tokens, connection):
    """In a process of its own, so that it costs the bot's loop nothing. Reports when each table's screens came."""

    async def page(session, number, table, token, arrivals, is_open):
        headers = {"Authorization": f"Bearer {token}", "X-Forwarded-For": f"10.0.{number // 250}.{number % 250}"}
        pictures = []
        async with session.get(f"{url}/changes", headers=headers, raise_for_status=True) as stream:
            shown = None
            while event := await stream.content.readuntil(b"\n\n"):
                if event == shown:
                    continue
                shown = event
                async with session.post(
                    f"{url}/screen", json={"pictures": pictures[-12:]}, headers=headers, raise_for_status=True
                ) as answer:
                    pictures += [it[:20].decode() for it in (await answer.read()).split(b'filename="')[1:]]
                arrivals.append((table, number, time.time()))
                is_open.set()

    async def main():
        arrivals, opened = [], [asyncio.Event() for _ in tokens]
        async with aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0), timeout=aiohttp.ClientTimeout()
        ) as session:
            pages = [asyncio.create_task(page(session, n, *it, arrivals, opened[n])) for n, it in enumerate(tokens)]
            await asyncio.wait_for(asyncio.gather(*(it.wait() for it in opened)), 300)
            connection.send("open")
            await asyncio.to_thread(connection.recv)
            assert not any(it.done() for it in pages), "a page has been cut off"
            connection.send(arrivals)
            for it in pages:
                it.cancel()

    allow_open_files()
    run_loop(main())


async def moves_for(room, tables, seconds, a_second):
    """Each move's table, its time, and how long it took from when it was due."""
    moves, random = [], Random(1)
    for _ in range(round(seconds * a_second)):
        table = random.choice(tables)
        request = await next_request(room, table)
        pause = random.uniform(0.2, 1.8) / a_second
        due = time.perf_counter() + pause
        await asyncio.sleep(pause)
        await room.host.handle(request)
        moves.append((table, time.time(), time.perf_counter() - due))
        await room.host.catch_up()
    return moves


async def with_a_crowd(pages, seconds, table_count, a_second):
    async with bot_on_redis() as (site, pool, _):
        room, tables, tokens = site.room, [], []
        for number in range(table_count):
            room.channel = f"room:{number}"
            await room.sit(position_in("powergrid", 3, "auction", seed=number))
            tables.append((await room.table()).id)
            links = [await site.seat_link(name) for name in NAMES[:4]]
            links += [await site.onlookers_link()] * (pages // table_count - len(links))
            tokens += [(tables[-1], link.partition("#")[2]) for link in links]
        alone = await moves_for(room, tables, seconds, a_second)
        ours, theirs = multiprocessing.Pipe()
        crowd = multiprocessing.get_context("spawn").Process(target=keep_pages_open, args=(site.url, tokens, theirs))
        crowd.start()
        theirs.close()
        await asyncio.to_thread(ours.recv)
        watched = await moves_for(room, tables, seconds, a_second)
        await asyncio.sleep(5)
        ours.send("stop")
        arrivals = await asyncio.to_thread(ours.recv)
        await asyncio.to_thread(crowd.join)
    waits = []
    for table, made_at, _ in watched:
        first = {page: at for its_table, page, at in reversed(arrivals) if its_table == table and at > made_at}
        waits += [at - made_at for at in first.values()]
    print(f"{len(tokens)} pages at {table_count} tables, {a_second} moves a second:")
    print("  a move without them:", spread([took for _, _, took in alone]))
    print("  a move with them:   ", spread([took for _, _, took in watched]))
    print("  until a page has it:", spread(waits))
    print(f"  pictures drawn: {pool.drawn.total()}, repeats among them: {pool.drawn.total() - len(pool.drawn)}")


async def main(pages=1000, seconds=40):
    allow_open_files()
    await in_a_browser()
    await with_a_crowd(pages, seconds, pages // 4, 3)
    await with_a_crowd(pages, seconds, 1, 1)


if __name__ == "__main__":
    run_loop(main(*map(int, sys.argv[1:])))
