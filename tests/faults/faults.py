"""A bot's processes, store and platforms, and all that can go wrong with them."""

import asyncio
import resource
from contextlib import AsyncExitStack

from redis.asyncio import Redis

from bot.store.connect import open_store
from tests.faults import journal
from tests.faults.redis_proxy import RedisProxy
from tests.support.bots import BotProcess
from tests.support.discord_server import DiscordServer
from tests.support.servers import RedisServer, Refusal
from tests.support.telegram_server import TelegramServer

POSTS_FAIL_FOR = 3
"""Seconds, which is longer than a table of the fault run waits before it reminds anyone."""


class Installation:
    """Within `async with`, one bot process serves both platforms. `store` reaches its games past every fault."""

    def __init__(self, folder, is_on_redis):
        self._folder = folder
        self.is_on_redis = is_on_redis
        self.kills = 0
        self.is_up = True
        self.duels = 0
        """How many of the next moves are to be pressed twice, and by a rival too, in the same instant."""

    async def __aenter__(self):
        async with AsyncExitStack() as stack:
            self.discord = await stack.enter_async_context(DiscordServer())
            self.telegram = await stack.enter_async_context(TelegramServer())
            self.servers = (self.discord, self.telegram)
            settings = {}
            if self.is_on_redis:
                self._redis = RedisServer(self._folder)
                stack.callback(self._redis.kill)
                self._proxy = RedisProxy(self._redis.port)
                settings["REDIS_URL"] = await self._proxy.start()
                stack.callback(self._proxy.close)
            url = self._redis.url if self.is_on_redis else None
            self.store = await stack.enter_async_context(open_store(url, self._folder / "data"))
            self._bot = BotProcess(self._folder, *self.servers, command=journal.COMMAND, **settings)
            self._spare_bot = BotProcess(self._folder, *self.servers, command=journal.COMMAND, **settings)
            stack.callback(self._kill_all)
            await self._bot.start()
            self._stack = stack.pop_all()
        return self

    async def __aexit__(self, *error):
        await self._stack.aclose()

    def _kill_all(self):
        for bot in (self._bot, self._spare_bot):
            if bot.process:
                bot.kill()

    @property
    def log(self):
        return self._bot.log.read_text(errors="replace")

    @property
    def faults(self):
        """One of each kind."""
        of_the_host = [self._kill, self._start_second_process, self._fill_disk]
        of_posts = [self._throttle, self._fail, self._fail_for_long, self._answer_slowly, self._hang, self._drop]
        of_updates = [self._repeat, self._reorder, self._duel]
        of_redis = [self._restart_redis, self._cut_redis_off, self._lose_answers] if self.is_on_redis else []
        return [*of_the_host, *of_posts, *of_updates, *of_redis]

    @property
    def faults_in_wait(self):
        """Some lie in wait for the next post, press or commit."""
        waiting = self.duels + len(self.telegram.repeats)
        for server in self.servers:
            waiting += len(server.faults) + len(server.mishaps)
        if self.is_on_redis:
            waiting += self._proxy.answers_to_lose
        return waiting

    async def _kill(self):
        self.is_up = False
        self._bot.kill()
        await self._bot.start()
        self.kills += 1
        self.is_up = True
        self.discord.history.clear()  # Discord repeats events only within a session

    async def _start_second_process(self):
        await self._spare_bot.start()
        await asyncio.sleep(1)
        self._bot.kill()
        self._bot, self._spare_bot = self._spare_bot, self._bot
        self.discord.history.clear()

    async def _fill_disk(self):
        await self._set_disk_full(True)
        await asyncio.sleep(1.2)
        await self._set_disk_full(False)

    async def _set_disk_full(self, is_full):
        """SQLite's process may write no byte of any file. Redis is out of memory, which is how it refuses writes."""
        if self.is_on_redis:
            async with Redis.from_url(self._redis.url) as redis:
                await redis.config_set("maxmemory", int(is_full))
        else:
            limit = 0 if is_full else resource.RLIM_INFINITY
            resource.prlimit(self._bot.process.pid, resource.RLIMIT_FSIZE, (limit, resource.RLIM_INFINITY))

    async def _throttle(self):
        for server in self.servers:
            server.faults += [Refusal(429, "Too Many Requests", retry_after=1)] * 2

    async def _fail(self):
        for server in self.servers:
            server.faults += [Refusal(500, "Server Error"), Refusal(503, "Service Unavailable")]

    async def _fail_for_long(self):
        for server in self.servers:
            server.faults += [Refusal(502, "Bad Gateway")] * 1000
        await asyncio.sleep(POSTS_FAIL_FOR)
        for server in self.servers:
            server.faults[:] = [fault for fault in server.faults if fault.status != 502]

    async def _answer_slowly(self):
        for server in self.servers:
            server.mishaps.append("slow")

    async def _hang(self):
        for server in self.servers:
            server.mishaps.append("hang")

    async def _drop(self):
        for server in self.servers:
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

    async def _duel(self):
        self.duels += 2

    async def _restart_redis(self):
        self._redis.kill()
        await asyncio.sleep(0.3)
        await asyncio.to_thread(self._redis.start)

    async def _cut_redis_off(self):
        self._proxy.cut()
        await asyncio.sleep(2)
        self._proxy.is_cut = False

    async def _lose_answers(self):
        self._proxy.answers_to_lose += 2
