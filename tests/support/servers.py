"""What the stand-in chat servers share, and a real redis-server."""

import asyncio
import json
import os
import socket
import subprocess
import time
from codecs import BOM_UTF8
from collections import Counter
from dataclasses import dataclass, field
from io import BytesIO
from itertools import count
from pathlib import Path
from tempfile import gettempdir
from uuid import uuid4

from aiohttp import web
from PIL import Image

PATIENCE = 30
PIN_NOTICE = "(pinned a message)"
SLOW_ANSWER = 6
"""Seconds. Telegram sits out flood waits before it answers, and this is longer than its library waits by default."""


async def until(condition, what="the expected"):
    """Wait for something to be true, and return it."""
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, f"{what} did not happen"
        await asyncio.sleep(0.01)
    return found


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class RedisServer:
    def __init__(self, folder):
        self.port, self._folder = free_port(), folder
        self.url = f"redis://127.0.0.1:{self.port}"
        self.socket = Path(gettempdir(), f"redis-{self.port}.sock")  # a test's own folder may be too long a path
        self.start()

    def start(self):
        options = f"--port {self.port} --bind 127.0.0.1 --appendonly yes --appendfsync always".split()
        self._process = subprocess.Popen(
            ["redis-server", *options, "--dir", self._folder, "--unixsocket", self.socket], stdout=subprocess.DEVNULL
        )
        for _ in range(PATIENCE * 100):
            try:
                with socket.create_connection(("127.0.0.1", self.port)) as connection:
                    connection.sendall(b"PING\r\n")
                    if connection.recv(16).startswith(b"+PONG"):
                        return
            except OSError:
                pass
            time.sleep(0.01)
        raise AssertionError("redis-server did not start")

    def kill(self):
        self._process.kill()
        self._process.wait()
        self.socket.unlink(missing_ok=True)


@dataclass
class Message:
    """As a player would see it."""

    id: int
    channel: int
    text: str = ""
    markup: str = ""
    pings: list = field(default_factory=list)
    buttons: dict = field(default_factory=dict)
    first_text: str = ""
    first_pings: list = field(default_factory=list)
    first_buttons: dict = field(default_factory=dict)
    """As it was posted."""
    files: dict = field(default_factory=dict)
    only_for: int | None = None
    topic: int | None = None
    silent: bool = False
    sent_at: float = 0
    is_deleted: bool = False
    is_pinned: bool = False
    leads_to: int | None = None
    """The message that it quotes or links to."""
    colour: int | None = None
    styles: dict = field(default_factory=dict)
    menus: dict = field(default_factory=dict)
    """Discord's menus by their titles. The options of one that takes a single choice are among `buttons` too."""
    picture: bytes = field(default=b"", repr=False)
    edits: int = 0

    def note_as_posted(self):
        self.first_text = self.text
        self.first_pings = self.pings
        self.first_buttons = self.buttons


class Refusal(Exception):
    def __init__(self, status, description, **details):
        self.status, self.description, self.details = status, description, details


class SkippingClock:
    """The wall clock, plus whatever time a test has skipped. A bot on the test's own loop shares it."""

    def __init__(self):
        self._skipped = 0

    def __call__(self):
        return time.time() + self._skipped

    def skip(self, seconds):
        self._skipped += seconds


class StandIn:
    """A chat service on loopback. Whatever breaks one of its limits is refused, and noted in `violations`."""

    def __init__(self):
        self.messages, self.violations, self.names = [], [], {}
        self.faults = []
        """Refusals to give in place of the next messages."""
        self.mishaps = []
        """What happens to the next messages after they are taken: "drop", "hang" and then drop, or "slow"."""
        self.latency = 0
        """The seconds that every answer takes."""
        self.upload_time = 0
        """The seconds that it takes to edit a picture into a message."""
        self.uploads_begun = 0
        self.clock = SkippingClock()
        self.absent = set()
        """The users who have left the chat."""
        self.is_down = False
        self.calls = Counter()
        """How often each method or route was called."""
        self._requests = []
        self.uploads = {}
        self.ids = count(1000)

    async def __aenter__(self):
        app = web.Application(client_max_size=64 << 20)
        app.add_routes(self.routes())
        self._runner = web.AppRunner(app, shutdown_timeout=0.1, handler_cancellation=True)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *error):
        await self._runner.cleanup()
        if folder := os.environ.get("KEEP_REQUESTS_IN"):
            lines = "".join(json.dumps(request) + "\n" for request in self._requests)
            await asyncio.to_thread(Path(folder, f"{uuid4()}.jsonl").write_text, lines, "utf-8")

    def note_request(self, name, body, form):
        """Keep a request as it came, for `tests.support.check_requests`."""
        self.calls[name] += 1
        if "KEEP_REQUESTS_IN" in os.environ:
            files = {key: it.file.tell() for key, it in form.items() if isinstance(it, web.FileField)}
            self._requests.append({"platform": self.platform, "name": name, "body": body, "files": files})

    async def misbehave(self, request):
        """The message is taken, but its sender hears so late, or never."""
        mishap = self.mishaps.pop(0) if self.mishaps else None
        if mishap in ("hang", "slow"):
            await asyncio.sleep(SLOW_ANSWER)
        if mishap in ("hang", "drop"):
            request.transport.abort()

    async def take_upload(self):
        self.uploads_begun += 1
        await asyncio.sleep(self.upload_time)

    def require_up(self):
        if self.is_down:
            raise Refusal(503, "Service Unavailable")

    def require(self, holds, limit):
        if not holds:
            self.violations.append(limit)
            raise Refusal(400, f"Bad Request: {limit}")

    def check_picture(self, data):
        self.require(len(data) <= 10_000_000, "a file of at most 10 MB")
        if data.startswith((b"{", BOM_UTF8)):
            self.uploads["sent"] = data
            return
        width, height = Image.open(BytesIO(data)).size
        self.require(width + height <= 10_000 and max(width, height) <= 20 * min(width, height), "a picture's shape")

    def message(self, identifier):
        return next((it for it in reversed(self.messages) if it.id == int(identifier) and not it.is_deleted), None)

    def delete(self, message):
        """It keeps its place in `messages`, so that tests can count on from there."""
        message.is_deleted = True
        message.buttons = {}

    def visible(self, channel=None):
        """What everyone sees in a chat."""
        channel = channel or self.channel
        return [it for it in self.messages if it.channel == channel and not it.is_deleted and not it.only_for]

    def name(self, user):
        return self.names.get(user, f"User{user}")

    async def next_message(self, after, condition=lambda message: True):
        return await until(lambda: next(filter(condition, self.messages[after:]), None), "a message")


def units(text):
    return len(text.encode("utf-16-le")) // 2
