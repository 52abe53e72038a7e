"""One connection to Redis that every task shares.

A command is sent without waiting for the answers to earlier ones. So it takes one round trip however many others are
under way, whereas in a pool a request would queue behind the backlog for a free connection.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import Any

from hiredis import pack_command
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import RedisError, ResponseError

from bot.store import StoreError

TIMEOUT = 5
"""The seconds for which Redis may be silent while it owes an answer."""


class Pipeline:
    def __init__(self, new_connection: Callable[[], AbstractConnection]) -> None:
        self._new_connection = new_connection
        self._current: _Connection | None = None

    async def call(self, *command: str | bytes | float) -> Any:
        """Redis's answer to a command. Raises `StoreError`, and connects anew for the next one if need be."""
        if self._current is None or self._current.is_broken:
            self._current = _Connection(self._new_connection())
        return await self._current.send(pack_command(command))  # type: ignore[arg-type]

    async def close(self) -> None:
        if self._current:
            self._current.task.cancel()
            await asyncio.wait([self._current.task])


class _Connection:
    """A connection from its opening to its first fault, which fails every command that is still unanswered."""

    def __init__(self, connection: AbstractConnection) -> None:
        self._connection = connection
        self._unsent: list[bytes] = []
        self._has_unsent = asyncio.Event()
        self._unanswered: deque[asyncio.Future[Any]] = deque()
        self._heard_at = 0.0
        """When Redis last answered, or began to owe an answer."""
        self.is_broken = False
        self.task = asyncio.create_task(self._run())

    def send(self, command: bytes) -> asyncio.Future[Any]:
        loop = asyncio.get_running_loop()
        if not self._unanswered:
            self._heard_at = loop.time()
        self._unsent.append(command)
        self._unanswered.append(loop.create_future())
        self._has_unsent.set()
        return self._unanswered[-1]

    async def _run(self) -> None:
        fault: BaseException = ConnectionError("the connection was closed")
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._watch_for_silence())
                await self._connection.connect()  # type: ignore[no-untyped-call]
                tasks.create_task(self._write())
                await self._read()
        except* (RedisError, OSError) as faults:
            fault = faults.exceptions[0]
        finally:
            self.is_broken = True
            while self._unanswered:
                self._fail_next(fault)
            await self._connection.disconnect(nowait=True)

    async def _write(self) -> None:
        while True:
            await self._has_unsent.wait()
            self._has_unsent.clear()
            commands = self._unsent
            self._unsent = []
            if not self._connection.is_connected:  # or the library would connect again, and answers get out of step
                return
            await self._connection.send_packed_command(commands, check_health=False)

    async def _read(self) -> None:
        while True:
            try:
                answer = await self._connection.read_response()
            except ResponseError as refusal:
                if not self._unanswered:  # a server may say why it is about to hang up
                    raise
                self._fail_next(refusal)
            else:
                if not (waiting := self._unanswered.popleft()).cancelled():
                    waiting.set_result(answer)
            self._heard_at = asyncio.get_running_loop().time()

    def _fail_next(self, cause: BaseException) -> None:
        if not (waiting := self._unanswered.popleft()).cancelled():
            error = StoreError(str(cause))
            error.__cause__ = cause
            waiting.set_exception(error)

    async def _watch_for_silence(self) -> None:
        while not self._unanswered or asyncio.get_running_loop().time() - self._heard_at < TIMEOUT:  # noqa: ASYNC110
            await asyncio.sleep(1)
        raise TimeoutError(f"no answer within {TIMEOUT} seconds")
