"""The board pages of one process: each visitor's screens and presses."""

from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from functools import partial

from bot.actions import decode
from bot.chat import Request, local_user
from bot.documents.change import Change
from bot.documents.table import Stage, Table
from bot.host import Host
from bot.languages import language_named, translator
from bot.page import presses
from bot.page.admission import Admission, Admissions, seat_of
from bot.page.context import PageContext, owned_seats
from bot.page.game_screen import game_screen
from bot.page.lobby_screen import lobby_screen, welcome_screen
from bot.page.pictures import Pictures
from bot.page.task_cache import TaskCache
from bot.screens import Header, Message, Screen, TooManyScreens, Unavailable
from bot.sheets import Look, Sheet
from bot.store import Store, StoreError
from bot.tables import history
from bot.tables.links import Links
from bot.text import Translator
from bot.throttle import Throttle
from bot.visitors import NoEntry, Role, Visitor
from engine.types import Seat

SCREENS_KEPT = 300
REPLAYS_KEPT = 32
SCREEN_KEPT_FOR = 30
"""The seconds after which a shared screen is made anew, since the chat's language may have changed."""
ONLOOKERS_SCREENS = 100
"""How many different screens a table's onlookers may have made in ten seconds. Equal ones are shared."""
PAST_SCREENS_A_LINK = 3
PAST_SCREENS = 20
"""How many screens of past positions may wait for their pictures at once: for one link, and in all."""


class BoardPages:
    def __init__(
        self, host: Host, store: Store, links: Links, after_press: Callable[[], object] = lambda: None
    ) -> None:
        self._host = host
        self._links = links
        self._after_press = after_press
        self._admissions = Admissions(store)
        self._pictures = Pictures(host.drawing_pool)
        self._screens = TaskCache[Screen](SCREENS_KEPT)
        self._replays = TaskCache[list[history.Moment]](REPLAYS_KEPT)
        self._onlookers_screens = Throttle(ONLOOKERS_SCREENS)
        self._past_screens: list[Visitor] = []
        """Who waits for each past screen that is being made."""

    def close(self) -> None:
        self._admissions.close()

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
            return await self._host.transact(issue)

    async def changes(self, visitor: Visitor) -> AsyncIterator[str]:
        with _store_faults():
            async for version in self._admissions.changes(visitor):
                yield version

    async def _admit(self, visitor: Visitor) -> Admission:
        with _store_faults():
            return await self._admissions.admit(visitor)

    async def screen(self, visitor: Visitor, look: Look, language: str | None) -> Screen:
        admission = await self._admit(visitor)
        if visitor.role is not Role.ONLOOKER:
            return await self._make_screen(visitor, admission, look, language)
        look = Look(move=look.move, whole_log=look.whole_log, rules=look.rules)
        now = self._host.clock()

        async def for_all_onlookers() -> Screen:
            if look != Look() and not self._onlookers_screens.allows(visitor.place, now):
                raise TooManyScreens
            return await self._make_screen(visitor, admission, look, None)

        return await self._screens.get((visitor, admission.version, look, now // SCREEN_KEPT_FOR), for_all_onlookers)

    async def _make_screen(self, visitor: Visitor, admission: Admission, look: Look, language: str | None) -> Screen:
        is_local = visitor.role is Role.LOCAL
        channel = admission.table.channel if admission.table else visitor.place

        async def attempt(change: Change) -> Screen:
            table = await change.find(Table, admission.table.id) if admission.table else None
            seat = seat_of(visitor, table, look)
            own_channel = table.place_of(seat).channel if table and seat is not None else channel
            chats_language = (await change.chat(own_channel)).language
            if table is None:
                return welcome_screen(translator(chats_language or language_named(language)), look)
            if is_local and not table.is_live and (table.state is None or look.menu == "new"):
                return welcome_screen(translator(chats_language), look)
            say = _translator_for(table, None if is_local else seat, chats_language)
            return await self._screen_of(PageContext(change, table, seat, say, look, is_local))

        counting = nullcontext() if look.move is None else self._counting_past_screen(visitor)
        with _store_faults(), counting:
            screen = await self._host.transact(attempt, patient=False)
        return replace(screen, version=admission.version)

    @contextmanager
    def _counting_past_screen(self, visitor: Visitor) -> Iterator[None]:
        """Limits the past screens under way, since anyone can ask for hundreds, and each takes a drawing."""
        if self._past_screens.count(visitor) >= PAST_SCREENS_A_LINK or len(self._past_screens) >= PAST_SCREENS:
            raise TooManyScreens
        self._past_screens.append(visitor)
        try:
            yield
        finally:
            self._past_screens.remove(visitor)

    async def _screen_of(self, context: PageContext) -> Screen:
        say, table, look = context.say, context.table, context.look
        if table.stage is Stage.LOBBY:
            return await lobby_screen(context, self._pictures)
        if table.state is None:
            ended = Sheet(title=str(say("This game was ended early.")))
            return Screen(say=say, look=look, header=Header(str(say(context.presenter.title))), sheet=ended)
        moments = None
        has_own_review = table.review is not None and context.seat in table.review.decisions
        if look.whole_log or look.move is not None or has_own_review:
            key = table.id, table.log_length, table.moved_at
            moments = await self._replays.get(key, partial(history.moments, context.play))
        return await game_screen(context, self._pictures, moments)

    async def press(self, visitor: Visitor, look: Look, language: str | None, payload: str, name: str) -> Screen:
        table = (await self._admit(visitor)).table
        seat = seat_of(visitor, table, look)
        press = decode(payload)
        if press and visitor.role is Role.LOCAL:
            request = await self._local_request(visitor.place, table, seat, payload, name, language)
        elif press and table and seat is not None and presses.is_for_a_seat(press, table):
            request = presses.seat_request(table, seat, payload)
        else:
            screen = await self.screen(visitor, look, language)
            return replace(screen, message=Message([str(screen.say("This link cannot do that."))], is_refusal=True))
        reply = await self._host.handle(request)
        self._after_press()
        ask = table.ask_of(seat) if table else None
        look, message = presses.outcome(look, press, reply, ask.topic if ask else "")
        if not (table and presses.is_a_move(press, message)):
            return replace(await self.screen(visitor, look, language), message=message)
        screen = await self.screen(visitor, look.model_copy(update={"pressed_at": table.log_length}), language)
        has_passed_on = screen.own_badge is None
        has_news_instead = screen.question and screen.sheet and screen.sheet.news
        return screen if has_passed_on or has_news_instead else replace(screen, message=message)

    async def _local_request(
        self, channel: str, table: Table | None, seat: Seat | None, payload: str, name: str, language: str | None
    ) -> Request:
        """The request for a press in local play. It is from whoever has typed a name, has the screen, or sits first."""
        if table and (seats := owned_seats(table)) and not name:
            user = table.players[seats[0] if seat is None else seat].as_user()
        else:
            user = local_user(name, translator(await self._host.language(channel) or language_named(language)))
        return presses.local_request(channel, user, payload, language)


def _translator_for(table: Table, seat: Seat | None, chats_language: str | None) -> Translator:
    if seat is None:
        return translator(chats_language)
    player = table.players[seat]
    return translator(player.preferences.language or player.language or chats_language)


@contextmanager
def _store_faults() -> Iterator[None]:
    try:
        yield
    except StoreError:
        raise Unavailable from None
