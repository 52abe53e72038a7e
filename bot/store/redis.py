"""The store in Redis. Each change is one Lua script, and so atomic."""

import asyncio
import logging
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import suppress
from secrets import token_hex
from typing import Any

from pydantic_core import from_json, to_json
from redis.asyncio import ConnectionPool
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import NoPermissionError, RedisError, ResponseError

from bot.store import (
    REQUESTS_KEPT,
    Claim,
    Commit,
    Conflict,
    Document,
    Kind,
    Query,
    Risk,
    Snapshot,
    Store,
    StoreError,
    Watcher,
)
from bot.store.redis_faults import CLUSTERED
from bot.store.redis_pipeline import TIMEOUT, Pipeline
from bot.store.redis_risks import SETTINGS, redis_risks

# Keys, all under `powergrid:`
#   doc:KEY      hash of version and body        log:TABLE      list of entries
#   outbox:CHAN  list of posts                   request:ID     set for a while once handled
#   jobs:QUEUE   keys, scored by when due        holders:QUEUE  hash of key to lease holder
PREFIX = "powergrid:"
CHANNEL = f"{PREFIX}scheduled"
"""Where each commit publishes the jobs that it has scheduled, for the other processes."""
SHORTEST_PAUSE = 0.25
LONGEST_PAUSE = 120
"""The seconds between attempts to subscribe."""
KEYS_A_PAGE = 1000
KEYS_A_SCAN = 10_000
"""How many keys Redis looks at in one round trip, which takes it some milliseconds."""

_FETCH = """
local P, query = ARGV[1], cjson.decode(ARGV[2])
local documents, logs, outboxes, requests = {}, {}, {}, {}
for n, key in ipairs(query.documents) do documents[n] = redis.call('HMGET', P .. 'doc:' .. key, 'version', 'body') end
for n, key in ipairs(query.logs) do logs[n] = redis.call('LRANGE', P .. 'log:' .. key, 0, -1) end
for n, key in ipairs(query.outboxes) do
  outboxes[n] = redis.call('LRANGE', P .. 'outbox:' .. key, 0, query.most_posts - 1)
end
for n, key in ipairs(query.requests) do requests[n] = redis.call('EXISTS', P .. 'request:' .. key) end
return {documents, logs, outboxes, requests}
"""
_VERSIONS = """
local P, versions = ARGV[1], {}
for n, key in ipairs(cjson.decode(ARGV[2])) do versions[n] = redis.call('HGET', P .. 'doc:' .. key, 'version') end
return versions
"""
_COMMIT = """
local P, commit, now, kept, channel, author = ARGV[1], cjson.decode(ARGV[2]), tonumber(ARGV[3]), unpack(ARGV, 4)
local request = commit.request ~= cjson.null and P .. 'request:' .. commit.request
if request and redis.call('EXISTS', request) == 1 then return false end
for _, doc in ipairs(commit.documents) do
  if tonumber(redis.call('HGET', P .. 'doc:' .. doc[1], 'version') or 0) ~= doc[2] then return false end
end

if request then redis.call('SET', request, '', 'EX', kept) end
for _, id in ipairs(commit.remembered) do redis.call('SET', P .. 'request:' .. id, '', 'EX', kept) end
for _, doc in ipairs(commit.documents) do
  local key = P .. 'doc:' .. doc[1]
  if doc[3] == cjson.null then redis.call('DEL', key)
  else redis.call('HSET', key, 'version', doc[2] + 1, 'body', doc[3]) end
end
for _, log in ipairs(commit.logs) do
  local key = P .. 'log:' .. log[1]
  if log[2] == 0 then redis.call('DEL', key) else redis.call('LTRIM', key, 0, log[2] - 1) end
  for first = 1, #log[3], 1000 do redis.call('RPUSH', key, unpack(log[3], first, math.min(first + 999, #log[3]))) end
end
for _, outbox in ipairs(commit.sent) do redis.call('LPOP', P .. 'outbox:' .. outbox) end
for _, post in ipairs(commit.posts) do redis.call('RPUSH', P .. 'outbox:' .. post[1][2], post[2]) end

local scheduled = {}
local function holder_of(job) return redis.call('HGET', P .. 'holders:' .. job[1], job[2]) end
local function schedule(job, due)
  local queue, key = unpack(job)
  redis.call('HDEL', P .. 'holders:' .. queue, key)
  if not due then return redis.call('ZREM', P .. 'jobs:' .. queue, key) end
  redis.call('ZADD', P .. 'jobs:' .. queue, due, key)
  scheduled[queue] = math.min(due, scheduled[queue] or due)
end
local function wake(job) if not holder_of(job) then schedule(job, now) end end
for _, post in ipairs(commit.posts) do wake(post[1]) end
for _, job in ipairs(commit.woken) do wake(job) end
for _, due in ipairs(commit.due) do schedule(due[1], due[2] ~= cjson.null and due[2]) end
for _, release in ipairs(commit.released) do
  local job, holder, again = unpack(release)
  if holder_of(job) == holder then schedule(job, redis.call('EXISTS', P .. 'outbox:' .. job[2]) == 1 and again) end
end

local times = {}
for queue, due in pairs(scheduled) do times[queue] = string.format('%.17g', due) end
local news = cjson.encode(times)
if next(times) then redis.pcall('PUBLISH', channel, author .. ' ' .. news) end
return news
"""
_CLAIM = """
local P, queue, holder, now, till, limit = unpack(ARGV)
local first = redis.call('ZRANGE', P .. 'jobs:' .. queue, 0, limit, 'WITHSCORES')
local keys = {}
for n = 1, #first, 2 do
  local key, due = first[n], first[n + 1]
  if #keys == tonumber(limit) or tonumber(due) > tonumber(now) then return {keys, due} end
  redis.call('ZADD', P .. 'jobs:' .. queue, till, key)
  redis.call('HSET', P .. 'holders:' .. queue, key, holder)
  table.insert(keys, key)
end
return {keys, false}
"""
_RENEW = """
local P, queue, holders, till = unpack(ARGV)
local lost = {}
for key, holder in pairs(cjson.decode(holders)) do
  if redis.call('HGET', P .. 'holders:' .. queue, key) ~= holder then table.insert(lost, key)
  else redis.call('ZADD', P .. 'jobs:' .. queue, till, key) end
end
return lost
"""

log = logging.getLogger(__name__)


class RedisStore(Store):
    def __init__(self, url: str) -> None:
        super().__init__()
        # No retries here: a write that is sent twice must go through the caller's checks.
        self._pool = ConnectionPool.from_url(
            url,
            decode_responses=True,
            protocol=2,
            socket_timeout=None,
            socket_connect_timeout=TIMEOUT,
        )
        if not url.startswith("unix:"):
            self._pool.connection_kwargs.setdefault("socket_keepalive", True)
        self._new_connection()  # refuses unknown options in the address
        self._pipeline = Pipeline(self._new_connection)
        self._name = token_hex(4)
        """Tells this process's own news from the others'."""

    def _new_connection(self) -> AbstractConnection:
        connection: AbstractConnection = self._pool.connection_class(**self._pool.connection_kwargs)
        return connection

    async def _script(self, script: str, *arguments: str | bytes | float) -> Any:
        return await self._pipeline.call("EVAL", script, 0, PREFIX, *arguments)

    async def read(self, key: str) -> Document:
        """This needs no script, which a metered Redis would count as a second command."""
        return _document(key, await self._pipeline.call("HMGET", f"{PREFIX}doc:{key}", "version", "body"))

    async def fetch(self, query: Query) -> Snapshot:
        documents, logs, outboxes, requests = await self._script(_FETCH, to_json(query))
        return Snapshot(list(map(_document, query.documents, documents)), logs, outboxes, list(map(bool, requests)))

    async def versions(self, keys: Sequence[str]) -> list[int]:
        return [int(version or 0) for version in await self._script(_VERSIONS, to_json(keys))]

    async def scan(self, kind: Kind, prefix: str = "") -> AsyncIterator[list[str]]:
        start = f"{PREFIX}{kind}:"
        pattern = f"{start}{prefix}*"
        cursor = None
        while cursor != "0":
            cursor, keys = await self._pipeline.call("SCAN", cursor or 0, "MATCH", pattern, "COUNT", KEYS_A_SCAN)
            for first in range(0, len(keys), KEYS_A_PAGE):
                yield [key.removeprefix(start) for key in keys[first : first + KEYS_A_PAGE]]

    async def risks(self) -> AsyncIterator[Risk]:
        config: dict[str, str] = {}
        for pairs in await asyncio.gather(*(self._unless_hidden("CONFIG", "GET", name) for name in SETTINGS)):
            if pairs:
                config[pairs[0]] = pairs[1]
        for risk in redis_risks(await self._info(), config):
            yield risk

    async def check_supported(self) -> None:
        if (await self._info()).get("cluster_enabled") == "1":
            raise StoreError(CLUSTERED)

    async def _info(self) -> dict[str, str]:
        lines = (await self._unless_hidden("INFO") or "").splitlines()
        return dict(line.split(":", 1) for line in lines if ":" in line)

    async def _unless_hidden(self, *command: str) -> Any:
        """The answer to a command, or `None` if the server forbids it or has renamed it."""
        try:
            return await self._pipeline.call(*command)
        except StoreError as error:
            if not isinstance(error.__cause__, ResponseError):
                raise
            return None

    async def _write(self, commit: Commit, now: float) -> list[tuple[str, float]]:
        news = await self._script(_COMMIT, to_json(commit), now, REQUESTS_KEPT, CHANNEL, self._name)
        if news is None:
            raise Conflict
        return _scheduled(news)

    async def claim(self, queue: str, holder: str, now: float, until: float, limit: int) -> Claim:
        keys, next_due = await self._script(_CLAIM, queue, holder, now, until, limit)
        return Claim(keys, None if next_due is None else float(next_due))

    async def renew(self, queue: str, holders: Mapping[str, str], until: float) -> list[str]:
        return list(await self._script(_RENEW, queue, to_json(holders), until))

    async def _follow_other_processes(self, watcher: Watcher) -> None:
        pause = SHORTEST_PAUSE
        while True:
            connection = self._new_connection()
            try:
                async with asyncio.timeout(2 * TIMEOUT):
                    await connection.send_command("SUBSCRIBE", CHANNEL)
                    await connection.read_response()
                pause = SHORTEST_PAUSE
                watcher.look_again()
                await self._pass_on_news(connection, watcher)
            except (RedisError, OSError) as error:
                if isinstance(error, NoPermissionError) and pause == SHORTEST_PAUSE:
                    log.warning("Redis forbids pub/sub, so other processes' work is found late: %s", error)
            finally:
                await connection.disconnect(nowait=True)
            await asyncio.sleep(pause)
            pause = min(2 * pause, LONGEST_PAUSE)

    async def _pass_on_news(self, connection: AbstractConnection, watcher: Watcher) -> None:
        while True:
            *_, message = await connection.read_response()
            author, _, news = message.partition(" ")
            if author != self._name:
                with suppress(ValueError, TypeError, AttributeError):  # anyone may publish on a shared server
                    for queue, due in _scheduled(news):
                        watcher.expect(queue, due)

    async def close(self) -> None:
        await self._pipeline.close()


def _document(key: str, fields: list[str | None]) -> Document:
    version, body = fields
    return Document(key, int(version or 0), body or None)


def _scheduled(news: str) -> list[tuple[str, float]]:
    """The queues and times in what a commit returns and publishes."""
    return [(queue, float(due)) for queue, due in from_json(news).items()]
