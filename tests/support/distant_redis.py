"""A Redis that is far away: a proxy on loopback that delays every byte, and counts round trips."""

import asyncio
from contextlib import suppress


class DistantRedis:
    """Within `async with`, `url` leads to the Redis on this port of loopback, `delay` seconds there and back."""

    def __init__(self, port, delay=0.03):
        self._port = port
        self.delay = delay
        self.round_trips = 0
        """The longest chain of requests in which each was sent after the answer to the one before had come.

        Requests that are under way together count once, on however many connections. Subtract an earlier reading.
        """
        self._answered = 0
        """The length of the longest chain whose last answer has come."""
        self._connections = set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._accept, "127.0.0.1", 0)
        self.url = f"redis://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *error):
        self._server.close()
        for connection in self._connections:
            connection.cancel()
        await asyncio.gather(*self._connections, return_exceptions=True)

    def _accept(self, from_client, to_client):
        connection = asyncio.create_task(self._connect(from_client, to_client))
        self._connections.add(connection)
        connection.add_done_callback(self._connections.discard)

    async def _connect(self, from_client, to_client):
        last_request = 0
        """The place in its chain of the last request that has reached Redis on this connection."""

        def request_sent():
            self.round_trips = max(self.round_trips, self._answered + 1)
            return self._answered + 1

        def request_arrived(place):
            nonlocal last_request
            last_request = place

        def answer_sent():
            return last_request

        def answer_arrived(place):
            self._answered = max(self._answered, place)

        try:
            with suppress(OSError):
                from_redis, to_redis = await asyncio.open_connection("127.0.0.1", self._port)
                await asyncio.gather(
                    self._carry(from_client, to_redis, request_sent, request_arrived),
                    self._carry(from_redis, to_client, answer_sent, answer_arrived),
                )
        finally:
            to_client.close()

    async def _carry(self, reader, writer, sent, arrived):
        """Pass one direction on, each piece half the delay after it was read, and then the end of the stream."""
        now = asyncio.get_running_loop().time
        under_way = asyncio.Queue()

        async def take():
            with suppress(OSError):
                while piece := await reader.read(1 << 20):
                    under_way.put_nowait((now() + self.delay / 2, piece, sent()))
            under_way.put_nowait(None)

        taking = asyncio.create_task(take())
        try:
            with suppress(OSError):
                while parcel := await under_way.get():
                    due, piece, place = parcel
                    await asyncio.sleep(due - now())
                    arrived(place)
                    writer.write(piece)
                    await writer.drain()
        finally:
            taking.cancel()
            writer.close()
