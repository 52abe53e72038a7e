"""Many tables played through the real clients, by bot processes to which things keep happening.

The seed fixes the deals and the sequence of faults. Their timing against the moves is left to the machine.
"""

import asyncio
import resource
import time
from collections import Counter
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, field, replace
from itertools import count
from random import Random

from redis.asyncio import Redis

from bot.actions import encode
from bot.documents.person import Preferences
from bot.documents.table import Player, Table
from bot.games.powergrid.button_codes import move_button
from bot.store import StoreError
from bot.store.connect import open_store
from bot.tables import loading
from bot.text import line
from engine.records.replay import replay_states
from engine.robots.simulation import robot_move
from tests.support.bots import BotProcess
from tests.support.discord_server import DiscordServer
from tests.support.positions import GAME
from tests.support.room import seat_people
from tests.support.servers import PATIENCE, Message, RedisServer, Refusal, until
from tests.support.telegram_server import TelegramServer

COMMON = [
    "kill",
    "second process",
    "full disk",
    "429",
    "5xx",
    "timeout",
    "dropped",
    "repeat",
    "reorder",
    "same instant",
]
REDIS = ["redis restart", "redis unreachable", "lost commit answer"]
# Two processes both answer one interaction or press, and one that was killed answers late.
EXPECTED_VIOLATIONS = {"one response to an interaction", "a response within 3 seconds", "one answer to a press"}


class RedisProxy:
    """Stands between the bot and Redis, to cut the line or to lose the answer to a commit."""

    def __init__(self, port):
        self._port, self._writers, self.is_cut, self.answers_to_lose = port, set(), False, 0

    async def start(self):
        self._server = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        return f"redis://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"

    def cut(self):
        self.is_cut = True
        for writer in self._writers:
            writer.transport.abort()

    def close(self):
        self._server.close()
        self.cut()

    async def _connect(self, bot_reader, bot):
        writers, losing = [bot], False

        async def carry(reader, writer):
            nonlocal losing
            with suppress(OSError):
                while (data := await reader.read(1 << 16)) and not (losing and writer is bot):
                    if self.answers_to_lose and b'\\"do\\":' in data and b'"request": "' in data:
                        self.answers_to_lose, losing = self.answers_to_lose - 1, True
                    writer.write(data)
            for it in writers:
                it.close()

        with suppress(OSError):
            if not self.is_cut:
                redis_reader, redis = await asyncio.open_connection("127.0.0.1", self._port)
                writers.append(redis)
                self._writers.update(writers)
                await asyncio.gather(carry(bot_reader, redis), carry(redis_reader, bot))
        self._writers.difference_update(writers)
        bot.close()


@dataclass
class Sitting:
    server: object
    channel: int
    key: str = ""
    meant: dict = field(default_factory=dict)
    """Each move that a person set out to make, by its place in the log."""
    answers: list = field(default_factory=list)
    """A place in the log, and a way to read what the bot said to an attempt at it."""


class FaultRun:
    def __init__(self, folder, on_redis, seed, tables, faults):
        self.folder, self.on_redis, self.random = folder, on_redis, Random(seed)
        kinds = COMMON + REDIS * on_redis
        self.plan = [kind for _ in range(0, faults, len(kinds)) for kind in self.random.sample(kinds, len(kinds))][
            :faults
        ]
        self.tables, self.seed, self.numbers = tables, seed, count()
        self.kills, self.duels, self.is_up, self.is_over = 0, 0, True, False

    async def run(self):
        async with AsyncExitStack() as stack:
            self.discord, self.telegram = [
                await stack.enter_async_context(it()) for it in (DiscordServer, TelegramServer)
            ]
            settings, url = {}, None
            if self.on_redis:
                self.redis = RedisServer(self.folder)
                stack.callback(lambda: self.redis.kill())
                self.proxy, url = RedisProxy(self.redis.port), self.redis.url
                settings["REDIS_URL"] = await self.proxy.start()
                stack.callback(self.proxy.close)
            self.store = await stack.enter_async_context(open_store(url, self.folder / "data"))
            sittings = []
            self.bots = [BotProcess(self.folder, self.discord, self.telegram, **settings) for _ in range(2)]
            stack.callback(lambda: [bot.kill() for bot in self.bots if bot.process])
            await self.bots[0].start()
            async with asyncio.TaskGroup() as tasks:
                for _ in range(self.tables):
                    tasks.create_task(self._keep_playing(sittings))
                try:
                    for kind in self.plan:
                        await asyncio.sleep(self.random.uniform(0.05, 0.5))
                        await getattr(self, f"_{kind.replace(' ', '_')}")()
                    await until(lambda: not self._faults_to_come(), "every fault that was set up")
                finally:
                    self.is_over = True
            return await self._verify(sittings)

    def _faults_to_come(self):
        """Some faults lie in wait for the next post, press or commit."""
        waiting = self.duels + len(self.telegram.repeats)
        for server in (self.discord, self.telegram):
            waiting += len(server.faults) + len(server.mishaps)
        if self.on_redis:
            waiting += self.proxy.answers_to_lose
        return waiting

    async def _seat(self, number, seed):
        server, name, channel = (
            (self.discord, "discord", 100 + number) if number % 2 else (self.telegram, "telegram", -100 - number)
        )
        asked_always = Preferences(warnings=False, auto_power=False)
        people = [Player(name=f"P{n}", user=f"{name}:{10 * number + n}", preferences=asked_always) for n in (1, 2, 3)]
        players = [*people, Player(name="Volt", robot="normal")]
        table = await seat_people(
            self.store, f"{name}:{channel}", GAME.start(4, {}, seed), players, text_only=number > 1
        )
        return Sitting(server, channel, Table.key(table.id))

    async def _table(self, sitting):
        while True:
            with suppress(StoreError):
                return Table.load((await self.store.read(sitting.key)).body)
            await asyncio.sleep(0.05)

    async def _keep_playing(self, sittings):
        """A new table follows each finished one, so that every fault meets as many games as the first."""
        while not self.is_over:
            number = next(self.numbers)
            try:
                sitting = await self._seat(number, self.seed * 1000 + number)
            except StoreError:
                await asyncio.sleep(0.2)
                continue
            sittings.append(sitting)
            await self._play(sitting)

    async def _play(self, sitting):
        while not self.is_over and (table := await self._table(sitting)).is_live:
            state = GAME.states.load(table.state)
            await asyncio.sleep(0.2)
            if ask := table.ask_of(state.turn):
                await self._make_move(sitting, table, state, ask)

    async def _make_move(self, sitting, table, state, ask):
        """Typed or pressed at first. A person who sees no result presses, until the move is made."""
        server, index, move = sitting.server, table.log_length, robot_move(GAME, state, state.turn, "normal")
        users = [int(player.user.partition(":")[2]) for player in table.people]
        sitting.meant[index] = GAME.write_move(state, move)
        payload = encode(table.id, ask.id, move_button(GAME.view(state, None), line(), move).action)
        is_typed = index % 2 and not self.duels
        deadline = time.monotonic() + 2 * PATIENCE
        while (await self._table(sitting)).log_length == index:
            assert time.monotonic() < deadline, f"{payload} has no effect in {table.channel}"
            pressers, kills, sent = [users[state.turn]], self.kills, time.monotonic()
            if self.duels and len(ask.seats) == 1:
                self.duels, pressers = self.duels - 1, [*pressers * 2, users[state.turn - 1 if state.turn else 1]]
            message = Message(0, sitting.channel)
            if is_typed:
                attempts = [await server.send(pressers[0], f"/{sitting.meant[index]}", sitting.channel)]
            else:
                attempts = [await server.push_press(user, message, payload) for user in pressers]
            sitting.answers += [(index, attempt) for attempt in attempts]
            while (await self._table(sitting)).log_length == index and not self._is_spent(attempts[0], kills, sent):
                await asyncio.sleep(0.03)
            await asyncio.sleep(0.3 * ((await self._table(sitting)).log_length == index))
            is_typed = False

    def _is_spent(self, attempt, kills, sent):
        """Whether an attempt can no longer take effect."""
        if isinstance(attempt, dict):
            return attempt not in self.telegram.updates
        if isinstance(attempt, str):
            return attempt in self.telegram.pop_ups or time.monotonic() - sent > 3
        return attempt.answer or (self.kills > kills and self.is_up) or time.monotonic() - sent > 8

    def _said(self, attempt):
        if isinstance(attempt, str):
            return self.telegram.pop_ups.get(attempt, "")
        return "" if isinstance(attempt, dict) or not attempt.answer else attempt.answer.text

    async def _kill(self):
        self.is_up = False
        self.bots[0].kill()
        await self.bots[0].start()
        self.kills, self.is_up = self.kills + 1, True
        self.discord.history.clear()  # Discord repeats events only within a session

    async def _second_process(self):
        await self.bots[1].start()
        await asyncio.sleep(1)
        self.bots[0].kill()
        self.bots.reverse()
        self.discord.history.clear()

    async def _full_disk(self):
        """SQLite's process may write no byte of any file. Redis is out of memory, which is how it refuses writes."""
        for is_full in (True, False):
            if self.on_redis:
                async with Redis.from_url(self.redis.url) as redis:
                    await redis.config_set("maxmemory", int(is_full))
            else:
                limit = 0 if is_full else resource.RLIM_INFINITY
                resource.prlimit(self.bots[0].process.pid, resource.RLIMIT_FSIZE, (limit, resource.RLIM_INFINITY))
            await asyncio.sleep(1.2 * is_full)

    async def _429(self):
        for server in (self.discord, self.telegram):
            server.faults += [Refusal(429, "Too Many Requests", retry_after=1)] * 2

    async def _5xx(self):
        for server in (self.discord, self.telegram):
            server.faults += [Refusal(self.random.choice([500, 502, 503]), "Server Error") for _ in range(2)]

    async def _timeout(self):
        for server in (self.discord, self.telegram):
            server.mishaps.append("hang")

    async def _dropped(self):
        for server in (self.discord, self.telegram):
            server.mishaps += ["drop"] * 2

    async def _repeat(self):
        """The latest updates come again, with their old ids."""
        await self._deliver_again(self.discord.history[-2:], self.telegram.history[-3:])

    async def _reorder(self):
        """Older updates come after newer ones, backwards."""
        await self._deliver_again(self.discord.history[-6:][::-1], self.telegram.history[-8:][::-1])

    async def _deliver_again(self, interactions, updates):
        self.telegram.repeats += updates
        for interaction in interactions:
            await self.discord.dispatch("INTERACTION_CREATE", interaction)

    async def _same_instant(self):
        self.duels += 2

    async def _redis_restart(self):
        self.redis.kill()
        await asyncio.sleep(0.3)
        await asyncio.to_thread(self.redis.start)

    async def _redis_unreachable(self):
        self.proxy.cut()
        await asyncio.sleep(2)
        self.proxy.is_cut = False

    async def _lost_commit_answer(self):
        self.proxy.answers_to_lose += 2

    async def _verify(self, sittings):
        tally = Counter(faults=len(self.plan), tables=len(sittings))
        for sitting in sittings:
            async with asyncio.timeout(PATIENCE):
                while (table := await self._table(sitting)).has_work:
                    await asyncio.sleep(0.05)
            posts = self._posts(sitting)
            for ask in table.asks:
                users = {int(table.players[seat].user.partition(":")[2]) for seat in ask.seats}
                await until(
                    lambda ask=ask, users=users, posts=posts: any(
                        users <= set(it.pings) and _ask_of(it) == ask.id for it in posts()
                    ),
                    "a prompt",
                )

            table, log = await loading.snapshot(self.store, sitting.key)
            states = [state for state, _ in replay_states(loading.record_of(table, log))]
            stored = GAME.states.load(table.state)
            assert replace(states[-1], chance=stored.chance) == stored
            by_people = {n: it.do for n, it in enumerate(log) if it.seat < 3 and not GAME.forced_move(states[n])}
            assert by_people == sitting.meant, (
                f"lost or doubled in {table.channel}: {by_people.items() ^ sitting.meant.items()}"
            )
            done = Counter(index for index, attempt in sitting.answers if self._said(attempt).startswith("Done"))
            assert set(done.values()) <= {1}
            repeats = sum(
                count - 1 for count in Counter(it.text for it in posts() if it.pings and "Round" in it.text).values()
            )
            assert sitting.server is self.telegram or not repeats, "Discord has nonces, so nothing may repeat there"
            tally.update(
                moves=len(by_people), acknowledged=len(done), repeated_prompts=repeats, finished=not table.is_live
            )
        assert set(self.discord.violations + self.telegram.violations) <= EXPECTED_VIOLATIONS
        assert "Traceback" not in self.bots[0].log.read_text(errors="replace")
        return tally

    def _posts(self, sitting):
        return lambda: [it for it in sitting.server.messages if it.channel == sitting.channel and not it.only_for]


def _ask_of(message):
    return max((int(payload.split(":")[2]) for payload in message.buttons.values()), default=0)
