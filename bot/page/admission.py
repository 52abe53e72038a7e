"""Which table and seat a visitor's link opens now, and noticing when that table changes."""

import time
from collections.abc import AsyncIterator
from functools import partial
from hashlib import sha256
from typing import NamedTuple

from bot.documents.change import Change
from bot.documents.chat import Chat
from bot.documents.table import Stage, Table
from bot.page.context import owned_seats
from bot.page.task_cache import TaskCache
from bot.page.watching import Watch
from bot.sheets import Look
from bot.store import Store
from bot.tables.links import admitted_seat
from bot.visitors import NoEntry, Role, Visitor
from engine.types import Seat

TABLES_KEPT = 1000
HEARTBEAT = 20
"""The most seconds for which an open page hears nothing."""


class Admission(NamedTuple):
    table: Table | None
    """It is shared with other visitors, so it is only read."""
    stored_versions: dict[str, int]
    version: str
    """Changes whenever the visitor's screen may have."""


class Admissions:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._watch = Watch(store)
        self._tables = TaskCache[Table | None](TABLES_KEPT)

    def close(self) -> None:
        self._watch.close()

    async def admit(self, visitor: Visitor) -> Admission:
        """The visitor's table as it is stored now. Raises `NoEntry`."""
        change = Change(self._store, now=0)
        identifier: str | None = visitor.place
        table = None
        versions = {}
        if visitor.role is Role.LOCAL:
            chat = await change.get(Chat, visitor.place)
            identifier = chat.table
            versions[Chat.key(chat.id)] = change.version_read(chat)
        if identifier is not None:
            [version] = await self._store.versions([Table.key(identifier)])
            versions[Table.key(identifier)] = version
            table = await self._tables.get((identifier, version), partial(change.find, Table, identifier))
        seat_of(visitor, table, Look())  # only to refuse a link that no longer opens anything
        if table and visitor.role is Role.ONLOOKER:
            return Admission(table, versions, _public_version(table))
        return Admission(table, versions, ".".join(map(str, versions.values())))

    async def changes(self, visitor: Visitor) -> AsyncIterator[str]:
        told = None
        next_heartbeat = 0.0
        while True:
            admission = await self.admit(visitor)
            if admission.version != told or time.monotonic() >= next_heartbeat:
                told = admission.version
                next_heartbeat = time.monotonic() + HEARTBEAT
                yield told
            await self._watch.wait(admission.stored_versions, next_heartbeat - time.monotonic())


def _public_version(table: Table) -> str:
    """A version for onlookers. The stored one would tell them when somebody gives a secret order."""
    players = [(player.name, player.robot, player.colour) for player in table.players]
    awaited = [ask.seats for ask in table.asks]
    facts = (
        table.stage,
        table.game,
        table.options,
        players,
        table.log_length,
        table.moved_at,
        awaited,
        bool(table.review),
        table.has_review_failed,
    )
    return sha256(repr(facts).encode()).hexdigest()[:12]


def seat_of(visitor: Visitor, table: Table | None, look: Look) -> Seat | None:
    """The seat that the visitor sees and plays. Raises `NoEntry`."""
    if visitor.role is not Role.LOCAL:
        if table is None:
            raise NoEntry("seat gone")
        return admitted_seat(table, visitor)
    seats = owned_seats(table) if table else []
    if table and seats and (len(seats) == 1 or table.stage is Stage.LOBBY):
        return seats[0]
    if table is None or look.person not in seats or _has_finished_for_now(table, look):
        return None
    return look.person


def _has_finished_for_now(table: Table, look: Look) -> bool:
    """Whether a shared screen passes on after a move. It stays with its player only while nobody else is asked."""
    return look.pressed_at is not None and look.card is None and table.asked_seats != [look.person]
