"""Four people play a game through a real client, and everything that their chat receives is counted.

They choose the normal robot's moves. The bot's jobs are run after each request until none is due, so counts repeat.
"""

import asyncio
from collections import defaultdict
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field, replace
from io import BytesIO
from random import Random

from PIL import Image

from bot.actions import MakeMove, decode, encode
from bot.chat import ReplyKind
from bot.cli.run import bots_for
from bot.documents.change import Change
from bot.documents.table import Table
from bot.host import Host
from bot.store.sqlite import MEMORY, SqliteStore
from bot.tables import loading
from bot.workers.drawing_pool import DrawingPool
from engine.bidding import Bid
from engine.robots.simulation import robot_move
from tests.support.bots import settings_for
from tests.support.positions import game_of
from tests.support.routes import route_to
from tests.support.servers import until

PEOPLE = {1: "Ana", 2: "Ben", 3: "Cy", 4: "Di"}


@dataclass
class Counts:
    words: list = field(default_factory=list)
    buttons: list = field(default_factory=list)
    """Of each prompt, as it was posted."""
    left_by_round: list = field(default_factory=list)
    taps: dict = field(default_factory=lambda: defaultdict(list))
    """For each decision, without passes and without the confirming of warnings."""
    moves: int = 0
    held_prompts: int = 0
    stale_boards: int = 0
    """The moves before which the newest board was still waiting for its edit."""


class _BlankPictures(DrawingPool):
    """No count depends on what a picture shows, and drawing would take most of the time."""

    is_behind = False

    async def _draw(self, picture_type, scene, purpose):
        file = BytesIO()
        Image.new("P", (10, 10)).save(file, "PNG")
        return file.getvalue()


class _CountingHost(Host):
    handled = 0

    async def handle(self, request):
        reply = await super().handle(request)
        self.last_reply = reply
        self.handled += 1
        return reply


class Evening:
    def __init__(self, server, store, host, seconds_a_move):
        self.server, self.store, self.host = server, store, host
        self.seconds_a_move = seconds_a_move
        self.counts = Counts()
        self._counted = 0
        self._is_in_private = False
        self._is_board_waiting = False

    @classmethod
    @asynccontextmanager
    async def at(cls, server, seed, seconds_a_move=60):
        store = SqliteStore(MEMORY)
        host = _CountingHost(
            store, server.clock, Random(seed), throttled=False, drawing_pool=_BlankPictures(), reviews_games=False
        )
        [bot] = bots_for(settings_for(server), host)
        server.names |= PEOPLE
        await bot.sign_in()
        host.attach(bot.platform)
        can_spare_an_edit = bot.platform.can_spare_an_edit

        def noting_refusals(channel, is_urgent):
            can_spare = can_spare_an_edit(channel, is_urgent)
            if is_urgent:
                evening._is_board_waiting = not can_spare
            return can_spare

        bot.platform.can_spare_an_edit = noting_refusals
        evening = cls(server, store, host, seconds_a_move)
        listening = asyncio.create_task(bot.listen())
        try:
            await until(lambda: server.logins, "a login")
            yield evening
        finally:
            listening.cancel()
            with suppress(asyncio.CancelledError):
                await listening
            await bot.close()
            await store.close()

    async def table(self):
        change = Change(self.store, 0)
        chat = await change.chat(f"{self.server.platform}:{self.server.channel}")
        return await change.find(Table, chat.table)

    async def record(self):
        return loading.record_of(*await loading.snapshot(self.store, Table.key((await self.table()).id)))

    async def until_done(self, sending):
        handled = self.host.handled
        await sending
        await until(lambda: self.host.handled > handled, "an answer")
        await self.host.catch_up()
        self._count_prompts()

    def _count_prompts(self):
        for message in self.server.messages[self._counted :]:
            if message.pings and "More…" in message.first_buttons:
                link = 1 if self.server.platform == "discord" else 0  # Telegram's is a quote, and no button
                self.counts.words.append(len(message.text.split()))
                self.counts.buttons.append(len(message.first_buttons) + link)
        self._counted = len(self.server.messages)

    async def type(self, user, typed):
        await self.until_done(self.server.send(user, typed))

    async def begin(self, game):
        for user, typed in [(1, f"/new {game}"), (2, "/join"), (3, "/join"), (4, "/join"), (1, "/begin")]:
            await self.type(user, typed)
            await self._wait()

    async def _wait(self):
        self.server.clock.skip(self.seconds_a_move)
        await self.host.catch_up()

    async def sit_in_private(self):
        for user in PEOPLE:
            await self.until_done(self.server.send(user, "/settings dm on", channel=user))
        self._is_in_private = True

    async def _wait_for_posts(self):
        if await self.store.outboxes() and (await self.table()).is_live:
            self.counts.held_prompts += 1
        while await self.store.outboxes():
            await self._wait()

    async def play(self, by_buttons, last_round=None):
        round_began = self._newest_board()
        while (table := await self.table()).is_live:
            state = loading.load_state(table)
            if last_round and state.round > last_round:
                break
            await (self._tap_move if by_buttons else self._type_move)(table, state)
            self.counts.moves += 1
            await self._wait_for_posts()
            await self._wait()
            self.counts.stale_boards += self._is_board_waiting
            if loading.load_state(await self.table()).round > state.round:
                await until(lambda: len(self._prompts()) <= 1, "the removal of answered prompts")
                next_began = self._newest_board()
                ids = [it.id for it in self.server.visible()]
                self.counts.left_by_round.append(sum(round_began <= it < next_began for it in ids))
                round_began = next_began

    def _prompts(self):
        return [it for it in self.server.visible() if it.pings and it.buttons and "Play live" not in it.buttons]

    def _newest_board(self):
        return max(it.id for it in self.server.visible() if it.text.startswith(("Round ", "/log")))

    def _user(self, table, seat):
        return int(table.players[seat].user.partition(":")[2])

    async def _type_move(self, table, state):
        """Again, if the bot asks whether it is meant."""
        game = game_of(state)
        typed = "/" + game.write_move(state, robot_move(game, state, state.turn, "normal"))
        for _ in range(2):
            if (await self.table()).log_length == table.log_length:
                await self.type(self._user(table, state.turn), typed)

    async def _tap_move(self, table, state):
        """A bidder taps the highest usual limit that is within their own. A move with too long a route is typed."""
        game, seat, ask = game_of(state), state.turn, table.ask_of(state.turn)
        move = robot_move(game, state, seat, "normal")
        messages = self.server.visible(self._user(table, seat) if self._is_in_private else None)
        prompt = next(it for it in reversed(messages) if f":{ask.id}:/more" in str(it.buttons))
        route = self._limit(prompt, game, state, move) or route_to(state, move, ask.seats)
        if route is None:
            await self._type_move(table, state)
            return
        if move != game.least_move(state):
            self.counts.taps[str(state.decision)].append(len(route))
        shown = prompt
        for action in route:
            shown = await self._press(table, ask, shown, action)
        if (await self.table()).log_length == table.log_length:
            await self._press(table, ask, shown, replace(route[-1], is_confirmed=True))

    def _limit(self, prompt, game, state, move):
        if not isinstance(move, Bid):
            return None
        own_limit = int(game.planning.answer(game.view(state, state.turn), state.turn).split()[-1])
        limits = [int(label.split()[-1]) for label in prompt.buttons if label.startswith("Up to")]
        within = [limit for limit in limits if limit <= own_limit]
        return (MakeMove(f"bid max {max(within)}"),) if within else None

    async def _press(self, table, ask, shown, action):
        """Returns the message that the presser then looks at."""
        server, seat = self.server, loading.load_state(table).turn
        fitting = [
            it for it in shown.buttons.values() if decode(it).action == action and decode(it).seat in (None, seat)
        ]
        payload = fitting[0] if fitting else encode(table.id, ask.id, action)  # in a menu of several, or a form
        before, count = dict(shown.buttons), len(server.messages)
        await self.until_done(server.push_press(self._user(table, seat), shown, payload))
        if self.host.last_reply.kind is ReplyKind.RECEIPT or self.host.last_reply.form:
            return shown

        def next_page():
            server.clock.skip(0.1)  # a page may be waiting for the group's budget
            new = [it for it in server.messages[count:] if it.buttons]
            return new[-1] if new else shown.buttons != before and shown

        return await until(next_page, "a page")
