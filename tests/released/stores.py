"""The files of a released store, and rooms that open it."""

import json
from concurrent.futures import Executor, Future
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from random import Random

from tests.released.product import Change, Chat, DrawingPool, Host, Table, database_bytes, snapshot, store_in_memory
from tests.support.bots import powergrid
from tests.support.room import Room

HERE = Path(__file__).parent
PAGE_URL = "https://games.example.org"


@dataclass(frozen=True)
class Release:
    """The three files that the writer leaves for one stored format."""

    name: str
    folder: Path = HERE

    @property
    def backup_file(self):
        return self.folder / f"{self.name}.jsonl"

    @property
    def facts_file(self):
        return self.folder / f"{self.name}-facts.json"

    @property
    def buttons_file(self):
        return self.folder / f"{self.name}-buttons.json"

    @cached_property
    def _items(self):
        lines = self.backup_file.read_text(encoding="utf-8").splitlines()
        return [json.loads(line) for line in lines[1:-1]]

    def items(self, kind, prefix=""):
        """The backup's items of one kind (`document`, `outbox` or `request`) whose keys start with the prefix."""
        return [item for item in self._items if item["kind"] == kind and item["key"].startswith(prefix)]

    def facts(self):
        return json.loads(self.facts_file.read_text(encoding="utf-8"))

    def presses(self):
        return json.loads(self.buttons_file.read_text(encoding="utf-8"))


RELEASES = [Release(path.stem) for path in sorted(HERE.glob("format-*-everything.jsonl"))]


class BlankPictures(Executor):
    """Gives an empty file for every picture, since drawing takes time."""

    def submit(self, draw, scene):
        drawing = Future()
        drawing.set_result(b"")
        return drawing


class QuickRoom(Room):
    """A room that draws nothing, and whose clock starts at a given time."""

    def __init__(self, store, now):
        self.drawing_pool = DrawingPool(BlankPictures)
        super().__init__(store)
        self.clock.now = now
        self.shown = []
        """The channel, message and post of each sending and each edit."""
        self.sent = set()
        """The channel and message of each sending."""

    async def _receive(self, channel, post):
        message = await super()._receive(channel, post)
        self.shown.append((channel, message, post))
        self.sent.add((channel, message))
        return message

    async def edit(self, channel, message, post):
        """Any message can be edited, since a restored store knows some that this room never sent."""
        self.shown.append((channel, message, post))

    def restart(self, throttled=False, seed=2, host_class=Host):
        self.host = host_class(self.store, self.clock, Random(seed), throttled, self.drawing_pool)
        self.host.attach(self)

    async def offer_page(self):
        """Turn the board page on, and return what signs its links."""
        self.page_url = PAGE_URL
        return await self.host.offer_page(PAGE_URL)

    async def table_in(self, channel):
        """The chat's table with its log, or `None`."""
        chat = await Change(self.store, 0).get(Chat, channel)
        return await snapshot(self.store, Table.key(chat.table)) if chat.table else None


class RestoredStore:
    """A release's backup, restored by the operator's command. `now` is the time at which it was taken."""

    def __init__(self, release, folder, now):
        restored = powergrid(folder, "restore", release.backup_file)
        assert restored.returncode == 0, restored.stderr
        self._contents = database_bytes(folder / "data")
        self.now = now

    @asynccontextmanager
    async def room(self):
        """A room on a copy of the store, so that nothing done in it lasts."""
        store = store_in_memory(self._contents)
        try:
            yield QuickRoom(store, self.now)
        finally:
            await store.close()
