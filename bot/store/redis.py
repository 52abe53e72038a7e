"""The store in Redis. Each change is one Lua script, and so atomic."""

import asyncio
import json
from collections.abc import AsyncIterator
from typing import Any

from redis.asyncio import BlockingConnectionPool, Redis
from redis.exceptions import RedisError

from bot.store import REQUESTS_KEPT, Commit, Conflict, Document, Job, StoreError

# Keys, all under `powergrid:`
#   doc:KEY      hash of version and body        log:TABLE      list of entries
#   outbox:CHAN  list of posts                   request:ID     set for a while once handled
#   jobs:QUEUE   keys, scored by when due        holders:QUEUE  hash of key to lease holder
PREFIX = "powergrid:"
CONNECTIONS = 16

_SCHEDULE = """
local P = ARGV[1]
local function schedule(queue, key, due)
  redis.call('HDEL', P .. 'holders:' .. queue, key)
  if due then redis.call('ZADD', P .. 'jobs:' .. queue, due, key)
  else redis.call('ZREM', P .. 'jobs:' .. queue, key) end
end
local function holds(queue, key, holder) return redis.call('HGET', P .. 'holders:' .. queue, key) == holder end
"""
_COMMIT = """
local commit, now, kept = cjson.decode(ARGV[2]), ARGV[3], ARGV[4]
local request = commit.request ~= cjson.null and P .. 'request:' .. commit.request
if request and redis.call('EXISTS', request) == 1 then return 0 end
for _, doc in ipairs(commit.documents) do
  if tonumber(redis.call('HGET', P .. 'doc:' .. doc[1], 'version') or 0) ~= doc[2] then return 0 end
end
if request then redis.call('SET', request, '', 'EX', kept) end
for _, doc in ipairs(commit.documents) do
  local key = P .. 'doc:' .. doc[1]
  if doc[3] == cjson.null then redis.call('DEL', key)
  else redis.call('HSET', key, 'version', doc[2] + 1, 'body', doc[3]) end
end
for _, log in ipairs(commit.logs) do
  local key = P .. 'log:' .. log[1]
  if log[2] == 0 then redis.call('DEL', key) else redis.call('LTRIM', key, 0, log[2] - 1) end
  for _, entry in ipairs(log[3]) do redis.call('RPUSH', key, entry) end
end
for _, channel in ipairs(commit.sent) do redis.call('LPOP', P .. 'outbox:' .. channel) end
for _, post in ipairs(commit.posts) do
  local queue, channel = unpack(post[1])
  redis.call('RPUSH', P .. 'outbox:' .. channel, post[2])
  if holds(queue, channel, false) then schedule(queue, channel, now) end
end
for _, due in ipairs(commit.due) do schedule(due[1][1], due[1][2], due[2] ~= cjson.null and due[2]) end
return 1
"""
_CLAIM = """
local queue, holder, now, till, limit = unpack(ARGV, 2)
local keys = redis.call('ZRANGEBYSCORE', P .. 'jobs:' .. queue, '-inf', now, 'LIMIT', 0, limit)
for _, key in ipairs(keys) do
  redis.call('ZADD', P .. 'jobs:' .. queue, till, key)
  redis.call('HSET', P .. 'holders:' .. queue, key, holder)
end
return keys
"""
_RENEW = """
local queue, key, holder, till = unpack(ARGV, 2)
if not holds(queue, key, holder) then return 0 end
redis.call('ZADD', P .. 'jobs:' .. queue, till, key)
return 1
"""
_RELEASE = """
local queue, key, holder, again = unpack(ARGV, 2)
if holds(queue, key, holder) then schedule(queue, key, redis.call('EXISTS', P .. 'outbox:' .. key) == 1 and again) end
"""


class RedisStore:
    def __init__(self, url: str) -> None:
        # No retries here: a write that is sent twice must go through the caller's checks.
        pool = BlockingConnectionPool.from_url(
            url,
            decode_responses=True,
            protocol=2,
            max_connections=CONNECTIONS,
            socket_timeout=5,
            socket_connect_timeout=5,
        )
        pool.make_connection()  # type: ignore[no-untyped-call]  # refuses unknown options in the address
        self._redis = Redis.from_pool(pool)

    async def _call(self, *command: str | float) -> Any:
        task = asyncio.current_task()
        assert task
        cancellations = task.cancelling()
        try:
            return await self._redis.execute_command(*command)  # type: ignore[no-untyped-call]
        except (RedisError, OSError) as error:
            raise StoreError(str(error)) from error
        finally:
            # redis-py uses `wait_for`, which on Python 3.11 can swallow a cancellation, and with it a SIGTERM.
            if task.cancelling() > cancellations:
                raise asyncio.CancelledError

    async def _script(self, script: str, *arguments: str | float) -> Any:
        return await self._call("EVAL", _SCHEDULE + script, 0, PREFIX, *arguments)

    async def read(self, key: str) -> Document:
        version, body = await self._call("HMGET", f"{PREFIX}doc:{key}", "version", "body")
        return Document(key, int(version or 0), body or None)

    async def _scan(self, kind: str, prefix: str = "") -> list[str]:
        cursor = None
        keys: set[str] = set()
        while cursor != 0:
            cursor, found = await self._call("SCAN", cursor or 0, "MATCH", f"{PREFIX}{kind}:{prefix}*", "COUNT", 1000)
            keys.update(found)
        return sorted(key.removeprefix(f"{PREFIX}{kind}:") for key in keys)

    async def keys(self, prefix: str) -> AsyncIterator[str]:
        for key in await self._scan("doc", prefix):
            yield key

    async def outboxes(self) -> list[str]:
        return await self._scan("outbox")

    async def handled(self) -> list[str]:
        return await self._scan("request")

    async def durability(self) -> str | None:
        """The settings are read from INFO, since hosted servers often forbid CONFIG."""
        info = await self._call("INFO")
        if not info.get("aof_enabled"):
            return "it keeps no append-only file, so a restart loses moves. Set appendonly yes and appendfsync always"
        if str(info.get("maxmemory_policy")).startswith("allkeys"):
            return "it evicts games when it is full. Set maxmemory-policy noeviction"
        return None

    async def log(self, table: str) -> list[str]:
        return list(await self._call("LRANGE", f"{PREFIX}log:{table}", 0, -1))

    async def outbox(self, channel: str, limit: int) -> list[str]:
        return list(await self._call("LRANGE", f"{PREFIX}outbox:{channel}", 0, limit - 1))

    async def has_handled(self, request: str) -> bool:
        return bool(await self._call("EXISTS", f"{PREFIX}request:{request}"))

    async def commit(self, commit: Commit, now: float) -> None:
        if not await self._script(_COMMIT, json.dumps(vars(commit), ensure_ascii=False), now, REQUESTS_KEPT):
            raise Conflict

    async def claim(self, queue: str, holder: str, now: float, until: float, limit: int) -> list[str]:
        return list(await self._script(_CLAIM, queue, holder, now, until, limit))

    async def renew(self, job: Job, holder: str, until: float) -> bool:
        return bool(await self._script(_RENEW, *job, holder, until))

    async def release(self, job: Job, holder: str, again: float) -> None:
        await self._script(_RELEASE, *job, holder, again)

    async def close(self) -> None:
        await self._redis.aclose()
