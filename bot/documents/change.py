"""Everything that one request or job changes, gathered for one atomic commit."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace
from typing import TypeVar

from bot.chat import platform_of
from bot.documents.chat import Chat
from bot.documents.delivery import Delivery
from bot.documents.due_times import Clocks
from bot.documents.jobs import (
    outbox_job,
    review_job,
    season_job,
    table_job,
)
from bot.documents.log import Entry, read_entry, write_entry
from bot.documents.notices import Content, Notice
from bot.documents.person import Person
from bot.documents.season import Season
from bot.documents.stored import Damaged, Stored, UnreadableDocument, has_current_stamp
from bot.documents.table import Table
from bot.store import Commit, Document, LogChange, Query, Snapshot, Store
from engine.types import Seat

D = TypeVar("D", bound=Stored)


async def _no_downtime(platform: str) -> float:
    return 0


class Change:
    """Hands out documents to be changed in place, and commits those that differ from what was read."""

    def __init__(self, store: Store, now: float, downtime_of: Callable[[str], Awaitable[float]] = _no_downtime) -> None:
        self.store = store
        self.now = now
        self._downtime_of = downtime_of
        self._downtimes: dict[str, float] = {}
        self.pending = Commit()
        self._fetched: dict[str, Document] = {}
        self._read: dict[str, Document] = {}
        self._held: dict[str, Stored] = {}
        self._deleted: dict[str, Document] = {}
        self._relied_on: set[str] = set()

    def downtime(self, channel: str) -> float:
        """How long a channel's platform has been down, in all. Its chat, delivery or table must be read first."""
        return self._downtimes[platform_of(channel)]

    def running_in(self, channel: str) -> float:
        """The running time of a channel's platform, which stands still while that is down."""
        return self.now - self.downtime(channel)

    def running(self, table: Table) -> float:
        """The time by a table's own clock: the running time in its home chat."""
        return self.running_in(table.channel)

    def running_at(self, table: Table, seat: Seat) -> float:
        """The running time in the chat where a seat's player sits."""
        return self.running_in(table.channel_of(seat))

    async def _learn_downtime(self, channel: str) -> None:
        platform = platform_of(channel)
        if platform not in self._downtimes:
            self._downtimes[platform] = await self._downtime_of(platform)

    async def read_ahead(self, keys: Iterable[str]) -> None:
        """Fetch these documents in one round trip, so that asking for them afterwards takes none."""
        if missing := [key for key in keys if key not in self._fetched]:
            await self.fetch(Query(documents=missing))

    async def fetch(self, query: Query) -> Snapshot:
        """Ask the store, and keep the documents in its answer for when they are asked for."""
        snapshot = await self.store.fetch(query)
        for document in snapshot.documents:
            self._fetched.setdefault(document.key, document)
        return snapshot

    async def find(self, kind: type[D], identifier: str) -> D | None:
        key = kind.key(identifier)
        if issubclass(kind, Chat | Delivery):
            await self._learn_downtime(identifier)
        if key not in self._read:
            if key not in self._fetched:
                self._fetched[key] = await self.store.read(key)
            self._read[key] = document = self._fetched[key]
            if document.body is not None:
                self._held[key] = loaded = kind.load(document.body)
                if not has_current_stamp(document.body):  # being upgraded is no change
                    self._read[key] = document._replace(body=loaded.dump())
        held = self._held.get(key)
        if isinstance(held, Table):
            await self._learn_downtime(held.channel)
            for guest in held.guests:
                await self._learn_downtime(guest.channel)
        return held if isinstance(held, kind) else None

    async def find_readable(self, kind: type[D], identifier: str) -> D | None:
        """Like `find`, but an unreadable document counts as missing, so that it cannot spoil work on the others."""
        try:
            return await self.find(kind, identifier)
        except UnreadableDocument:
            return None

    async def find_all_readable(self, kind: type[D], identifiers: Iterable[str]) -> list[D]:
        """The documents that exist and can be read, each once and in this order. It takes one round trip."""
        distinct = dict.fromkeys(identifiers)
        await self.read_ahead(map(kind.key, distinct))
        return [found for identifier in distinct if (found := await self.find_readable(kind, identifier))]

    async def season_of(self, table: Table) -> Season | None:
        return await self.find_readable(Season, table.season) if table.season else None

    async def delete(self, kind: type[Stored], identifier: str) -> None:
        await self.find_readable(kind, identifier)
        key = kind.key(identifier)
        self._held.pop(key, None)
        self._deleted[key] = self._read[key]._replace(body=None)

    async def get(self, kind: type[D], identifier: str) -> D:
        """The stored document, or a blank one that is only stored if it is changed."""
        if found := await self.find(kind, identifier):
            return found
        blank = self.add(kind(id=identifier))
        key = kind.key(identifier)
        self._read[key] = self._read[key]._replace(body=blank.dump())
        return blank

    def add(self, document: D) -> D:
        key = document.key(document.id)
        self._read.setdefault(key, Document(key, 0, None))
        self._held[key] = document
        return document

    def rely_on(self, document: Stored) -> None:
        """Commit a document even if it is unchanged, so that this change conflicts with any other that writes it."""
        self._relied_on.add(document.key(document.id))

    async def chat(self, channel: str) -> Chat:
        """The chat of a channel, even if the platform has given it a new id."""
        chat = await self.get(Chat, channel)
        if not chat.formerly:
            return chat
        await self.read_ahead([Chat.key(chat.formerly), Delivery.key(chat.formerly)])
        return await self.get(Chat, chat.formerly)

    async def main_chat(self, channel: str) -> Chat:
        """The chat that keeps what a channel shares with its threads: the ranking, seasons and usual options."""
        chat = await self.get(Chat, channel)
        return await self.get(Chat, chat.parent) if chat.parent else chat

    async def accounts(self, user: str) -> list[Person]:
        """What is stored for a user, and then for the account that they have linked, if any."""
        person = await self.get(Person, user)
        return [person, await self.get(Person, person.linked)] if person.linked else [person]

    async def delivery(self, channel: str) -> Delivery:
        """A damaged one is replaced, since it holds nothing of a game, and would block its chat."""
        try:
            return await self.get(Delivery, channel)
        except Damaged:
            return self.add(Delivery(id=channel))

    async def clocks(self, table: Table) -> Clocks:
        channels = {table.channel, *table.channels}
        await self.read_ahead(map(Delivery.key, channels))
        deliveries = {channel: await self.delivery(channel) for channel in channels}
        return Clocks(table, deliveries, self.now, self.downtime)

    async def follow(self, channel: str, new_channel: str) -> None:
        """Note a chat's new id. It is kept under its first, so that its table, outbox and settings need not move."""
        chat = await self.chat(channel)
        chat.address = new_channel
        (await self.get(Chat, new_channel)).formerly = chat.id

    def log(self, table: Table, entry: Entry) -> None:
        if not self.pending.logs or self.pending.logs[-1].table != table.id:
            self.cut_log(table, table.log_length)
        self.pending.logs[-1].entries.append(write_entry(entry))
        table.log_length += 1

    def cut_log(self, table: Table, length: int) -> None:
        self.pending.logs.append(LogChange(table.id, length, []))
        table.log_length = length

    async def take_log(self, table: Table) -> list[Entry]:
        """Remove a table's log from the store, and return it whole, with this change's own entries."""
        lines = await self.store.log(table.id)
        for pending in self.pending.logs:
            if pending.table == table.id:
                lines = lines[: pending.keep] + pending.entries
        entries = [read_entry(line) for line in lines]
        self.pending.logs.append(LogChange(table.id, 0, []))
        return entries

    def post(self, channel: str, content: Content) -> None:
        self.pending.posts.append((outbox_job(channel), Notice(content=content).dump()))

    async def drop_posts(self, channel: str, is_unwanted: Callable[[str], bool] = lambda post: True) -> bool:
        """Take stored posts out of a channel's outbox; by default, all. Returns whether there were any such."""
        delivery = await self.delivery(channel)  # read first: its version guards the outbox
        [posts] = (await self.fetch(Query(outboxes=[channel]))).outboxes
        kept = [(outbox_job(channel), post) for post in posts if not is_unwanted(post)]
        if len(kept) == len(posts) or channel in self.pending.sent:
            return len(kept) < len(posts)
        for _ in posts:
            self.finish_post(delivery)
        self.pending.posts = kept + self.pending.posts
        return True

    def finish_post(self, delivery: Delivery) -> None:
        """Take the first post out of a channel's outbox."""
        delivery.parts_sent = 0
        delivery.posts_sent += 1
        self.pending.sent.append(delivery.id)

    def wake_outbox(self, channel: str) -> None:
        self.pending.woken.append(outbox_job(channel))

    def ask_for_review(self, table: Table) -> None:
        self.pending.woken.append(review_job(table))

    def version_read(self, document: Stored) -> int:
        return self._read[document.key(document.id)].version

    def alters(self, document: Stored) -> bool:
        return document.dump() != self._read[document.key(document.id)].body

    def _documents(self) -> list[Document]:
        current = [self._read[key]._replace(body=held.dump()) for key, held in self._held.items()]
        return [document for document in current if document != self._read[document.key]]

    async def commit(self, request: str | None = None) -> None:
        """Write what has changed, if anything has. Raises `Conflict` if somebody else changed it first.

        A table or a season gets its next due time with it. After a `StoreError`, it is safe to call this again.
        """
        documents = self._documents()
        due = list(self.pending.due)
        for written in [self._held[document.key] for document in documents]:
            if isinstance(written, Table):
                next_due = self.now if written.has_work else (await self.clocks(written)).next_due()
                due.append((table_job(written), next_due))
            elif isinstance(written, Season):
                due.append((season_job(written), written.next_step_at if written.has_work else None))
        documents += self._deleted.values()
        documents += [self._read[key] for key in self._relied_on - {document.key for document in documents}]
        commit = replace(self.pending, documents=documents, due=due)
        if commit != Commit():
            commit.request = request
            await self.store.commit(commit, self.now)
        self.pending = Commit()
        self._deleted = {}
        self._relied_on = set()
        for document in commit.documents:
            self._read[document.key] = document._replace(version=document.version + 1)
