"""Stands between the bot and Redis, to cut the line or to lose the answer to a move's commit."""

import asyncio
from contextlib import suppress

_A_PERSONS_MOVE = b'\\"source\\":\\"hand\\"'


class RedisProxy:
    def __init__(self, port):
        self._port = port
        self._writers = set()
        self.is_cut = False
        self.answers_to_lose = 0

    async def start(self):
        """Returns the address for the bot."""
        self._server = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        return f"redis://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"

    def cut(self):
        self.is_cut = True
        for writer in self._writers:
            writer.transport.abort()

    def close(self):
        self._server.close()
        self.cut()

    async def _connect(self, from_bot, to_bot):
        writers = [to_bot]
        is_losing = False

        async def carry(reader, writer):
            nonlocal is_losing
            with suppress(OSError):
                while (data := await reader.read(1 << 16)) and not (is_losing and writer is to_bot):
                    if self.answers_to_lose and writer is not to_bot and _A_PERSONS_MOVE in data:
                        self.answers_to_lose -= 1
                        is_losing = True
                    writer.write(data)
            for it in writers:
                it.close()

        with suppress(OSError):
            if not self.is_cut:
                from_redis, to_redis = await asyncio.open_connection("127.0.0.1", self._port)
                writers.append(to_redis)
                self._writers.update(writers)
                await asyncio.gather(carry(from_bot, to_redis), carry(from_redis, to_bot))
        self._writers.difference_update(writers)
        to_bot.close()
