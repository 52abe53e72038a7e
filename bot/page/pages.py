"""The board pages of one process: who is let in, their screens and presses, and news of changes."""

from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.actions import decode
from bot.chat import local_user
from bot.documents.change import Change
from bot.documents.chat import Chat
from bot.documents.table import Stage, Table
from bot.host import Host
from bot.languages import language_named, translator
from bot.page import presses
from bot.page.game_screen import game_screen
from bot.page.lobby_screen import lobby_screen, welcome_screen
from bot.page.pictures import Pictures
from bot.page.shared_work import SharedWork
from bot.page.visit import Visit
from bot.page.watching import Watch
from bot.screens import Header, Message, Screen, TooManyScreens, Unavailable
from bot.sheets import Look, Sheet
from bot.store import Store, StoreError
from bot.tables import history
from bot.tables.links import Links, admitted_seat
from bot.throttle import Throttle
from bot.visitors import NoEntry, Role, Visitor
from engine.types import Seat

TABLES_KEPT = 1000
SCREENS_KEPT = 300
REPLAYS_KEPT = 32
ONLOOKERS_SCREENS = 100
"""How many different screens a table's onlookers may have worked out in ten seconds. Equal ones are shared."""
SCREEN_KEPT_FOR = 30
"""The seconds after which a shared screen is worked out anew, since the chat's language may have changed."""
HEARTBEAT = 20


class Admission(NamedTuple):
    """A visitor's table as it stands. It is shared with other visitors, so it is only read."""

    table: Table | None
    versions: dict[str, int]
    """Those of the documents that say so."""

    @property
    def version(self) -> str:
        return ".".join(map(str, self.versions.values()))


class BoardPages:
    def __init__(
        self, host: Host, store: Store, links: Links, after_press: Callable[[], object] = lambda: None
    ) -> None:
        self._host = host
        self._store = store
        self._links = links
        self._after_press = after_press
        self._watch = Watch(store)
        self._pictures = Pictures(host.drawing_pool)
        self._tables = SharedWork[Table | None](TABLES_KEPT)
        self._screens = SharedWork[Screen](SCREENS_KEPT)
        self._replays = SharedWork[list[history.Moment]](REPLAYS_KEPT)
        self._onlookers_work = Throttle(ONLOOKERS_SCREENS)

    def close(self) -> None:
        self._watch.close()

    def visitor(self, token: str) -> Visitor:
        return self._links.visitor(token, self._host.clock())

    async def token_for(self, table: str, user: str) -> str:
        async def issue(change: Change) -> str:
            found = await change.find_readable(Table, table)
            seat = found.seat_of(user) if found else None
            if found is None or seat is None:
                raise NoEntry("no seat")
            token = self._links.for_seat(found, seat, change.now)
            await change.commit()
            return token

        with _store_faults():
            return await self._host.transact(user, issue)

    async def changes(self, visitor: Visitor) -> AsyncIterator[str]:
        with _store_faults():
            while True:
                admission = await self._admit(visitor)
                yield admission.version
                await self._watch.wait(admission.versions, HEARTBEAT)

    async def _admit(self, visitor: Visitor) -> Admission:
        change = Change(self._store, self._host.clock())
        identifier: str | None = visitor.place
        versions = {}
        if visitor.role is Role.LOCAL:
            chat = await change.get(Chat, visitor.place)
            identifier, versions = chat.table, {Chat.key(chat.id): change.version_read(chat)}
        if identifier is None:
            return Admission(None, versions)
        [version] = await self._store.versions([Table.key(identifier)])
        table = await self._tables.get((identifier, version), partial(change.find, Table, identifier))
        _seat_of(visitor, table, Look())
        return Admission(table, versions | {Table.key(identifier): version})

    async def screen(self, visitor: Visitor, look: Look, language: str | None) -> Screen:
        with _store_faults():
            admission = await self._admit(visitor)
            if visitor.role is not Role.ONLOOKER:
                return await self._screen(visitor, admission, look, language)
            look = Look(move=look.move, whole_log=look.whole_log, rules=look.rules)
            now = self._host.clock()

            async def work_out() -> Screen:
                if look != Look() and not self._onlookers_work.allows(visitor.place, now):
                    raise TooManyScreens
                return await self._screen(visitor, admission, look, None)

            return await self._screens.get((visitor, admission.version, look, now // SCREEN_KEPT_FOR), work_out)

    async def _screen(self, visitor: Visitor, admission: Admission, look: Look, language: str | None) -> Screen:
        async def attempt(change: Change) -> Screen:
            table = await change.find(Table, admission.table.id) if admission.table else None
            seat = _seat_of(visitor, table, look)
            is_local = visitor.role is Role.LOCAL
            chosen = (await change.chat(table.channel if table else visitor.place)).language
            if table and seat is not None and not is_local:
                player = table.players[seat]
                chosen = player.preferences.language or player.language or chosen
            say = translator(chosen or (language_named(language) if is_local and table is None else None))
            if table is None or (is_local and not table.is_live and (table.state is None or look.panel == "new")):
                return welcome_screen(say, look)
            return await self._screen_of(Visit(change, table, seat, say, look, is_local))

        screen = await self._host.transact(
            admission.table.channel if admission.table else visitor.place, attempt, patient=False
        )
        return replace(screen, version=admission.version)

    async def _screen_of(self, visit: Visit) -> Screen:
        table, look = visit.table, visit.look
        if table.stage is Stage.LOBBY:
            return await lobby_screen(visit, self._pictures)
        if table.state is None:
            ended = Sheet(title=str(visit.say("This game was ended early.")))
            return Screen(say=visit.say, look=look, header=Header(str(visit.say(visit.presenter.title))), sheet=ended)
        moments = None
        if look.whole_log or look.move is not None:
            key = table.id, table.log_length, table.moved_at
            moments = await self._replays.get(key, partial(history.moments, visit.play))
        return await game_screen(visit, self._pictures, moments)

    async def press(self, visitor: Visitor, look: Look, language: str | None, payload: str, name: str) -> Screen:
        with _store_faults():
            table = (await self._admit(visitor)).table
        seat, press = _seat_of(visitor, table, look), decode(payload)
        if press and visitor.role is Role.LOCAL:
            people = [place for place, player in enumerate(table.players) if player.user] if table else []
            if table and people and not name:
                user = presses.user_in(table, people[0] if seat is None else seat)
            else:
                user = local_user(
                    name, translator(await self._host.language(visitor.place) or language_named(language))
                )
            request = presses.local_request(visitor.place, user, payload, language)
        elif press and table and seat is not None and presses.is_for_a_seat(press, table):
            request = presses.seat_request(table, seat, payload)
        else:
            screen = await self.screen(visitor, look, language)
            return replace(screen, message=Message([str(screen.say("This link cannot do that."))], is_refusal=True))
        reply = await self._host.handle(request)
        self._after_press()
        ask = table.ask_of(seat) if table else None
        look, message = presses.outcome(look, press, reply, ask.topic if ask else "")
        if visitor.role is Role.LOCAL and message and not message.is_refusal and await self._passes_on(visitor, look):
            look, message = Look(), None
        return replace(await self.screen(visitor, look, language), message=message)

    async def _passes_on(self, visitor: Visitor, look: Look) -> bool:
        """Whether the person at a shared screen has finished for now."""
        with _store_faults():
            table = (await self._admit(visitor)).table
        return table is not None and len(table.people) > 1 and look.card is None and not table.ask_of(look.person)


def _seat_of(visitor: Visitor, table: Table | None, look: Look) -> Seat | None:
    """The seat that the visitor sees and plays. Raises `NoEntry`."""
    if visitor.role is not Role.LOCAL:
        if table is None:
            raise NoEntry("seat gone")
        return admitted_seat(table, visitor)
    people = [seat for seat, player in enumerate(table.players) if player.user] if table else []
    if table and people and (len(people) == 1 or table.stage is Stage.LOBBY):
        return people[0]
    return look.person if look.person in people else None


@contextmanager
def _store_faults() -> Iterator[None]:
    try:
        yield
    except StoreError:
        raise Unavailable from None
