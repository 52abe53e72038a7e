"""The people at one table of the fault run, who keep playing through the real clients whatever goes wrong."""

import asyncio
import time
from contextlib import suppress
from typing import NamedTuple

from bot.actions import MakeMove, encode
from bot.documents.person import Preferences
from bot.documents.places import Place
from bot.documents.player import Player
from bot.documents.table import Stage, Table
from bot.games import PRESENTERS
from bot.store import StoreError
from bot.tables.loading import load_state
from engine.registry import GAMES
from engine.robots.simulation import robot_move
from tests.faults.typing_at_random import any_orders
from tests.support.discord_server import Interaction
from tests.support.room import seat_people
from tests.support.servers import PATIENCE, Message

REMIND_AFTER = 2
TURN_CLOCK = 4
"""Seconds. No command would set such short times."""
SETTINGS = ("auto-power on", "auto-power off", "text-only on", "colour blue", "timezone -5")
PROPOSALS = ("pause", "rewind", "rewind 3", "hints off", "replace #2", "replace #4 me")


class Decision(NamedTuple):
    """A move that a person set out to make, and the question that it answers."""

    ask: int
    seat: int
    move: str


def number_of(identifier):
    return int(identifier.partition(":")[2])


class Sitting:
    def __init__(self, installation, number, random):
        self._installation = installation
        self._number = number
        self._random = random
        self.server = installation.servers[number % 2]
        self.channel = self.channel_on(self.server)
        self.is_shared = number % 3 == 1
        """Then one person sits in a guest chat, on the other platform."""
        self._game = list(GAMES.values())[(number + number // 3) % len(GAMES)]
        self.opening = None
        """The table as it was first stored."""
        self.attempts = []
        """Each decision, with an update that was sent to make it."""
        self._weights = {
            self._move: 20,
            self._plan: 4,
            self._undo: 3,
            self._change_settings: 2,
            self._propose: 2,
            self._leave_or_come_back: 2,
            self._dawdle: 0.5,
        }

    def channel_on(self, server):
        return 100 + self._number if server is self._installation.discord else -100 - self._number

    @property
    def servers(self):
        return self._installation.servers if self.is_shared else [self.server]

    def _server_of(self, player):
        return next(server for server in self.servers if player.user.startswith(server.platform))

    async def sit_down(self):
        """Three people and a robot. Only the first two tables get pictures, which take long to draw."""
        asked_always = Preferences(warnings=False, auto_power=False)
        users = [100 + 10 * self._number + seat for seat in range(3)]
        people = [
            Player(name=self.server.name(user), user=f"{self.server.platform}:{user}", preferences=asked_always)
            for user in users
        ]
        guests = []
        for server in [it for it in self.servers if it is not self.server]:
            guests.append(Place(channel=f"{server.platform}:{self.channel_on(server)}"))
            people[-1].user, people[-1].channel = f"{server.platform}:{users[-1]}", guests[-1].channel
        self.opening = await seat_people(
            self._installation.store,
            f"{self.server.platform}:{self.channel}",
            self._game.start(4, {}, self._random.getrandbits(32)),
            [*people, Player(name="Volt", robot="normal")],
            text_only=self._number > 1,
            remind_after=REMIND_AFTER,
            turn_clock=TURN_CLOCK,
            guests=guests,
        )

    async def table(self):
        while True:
            with suppress(StoreError):
                return Table.load((await self._installation.store.read(Table.key(self.opening.id))).body)
            await asyncio.sleep(0.05)

    async def play(self, is_over):
        """Until the game ends, or the event is set."""
        while not is_over.is_set() and (table := await self.table()).is_live:
            if not table.people:
                await self._type(table.players[0], "/join")
            elif table.stage is Stage.PAUSED:
                await self._type(self._random.choice(table.people), "/table resume")
            elif table.asks:
                [deed] = self._random.choices(list(self._weights), self._weights.values())
                await deed(table)
            await asyncio.sleep(0.1)

    async def _type(self, player, typed):
        await self._until_spent(await self._send(player, typed))

    async def _send(self, player, typed):
        server = self._server_of(player)
        return await server.send(number_of(player.user), typed, self.channel_on(server))

    async def _press(self, player, payload):
        server = self._server_of(player)
        return await server.push_press(number_of(player.user), Message(0, self.channel_on(server)), payload)

    async def _plan(self, table):
        player = self._random.choice(table.people)
        await self._type(player, any_orders(table, table.seat_of(player.user), self._random))

    async def _undo(self, table):
        await self._type(table.players[table.undo.seat] if table.undo else table.people[0], "/undo")

    async def _change_settings(self, table):
        await self._type(self._random.choice(table.people), f"/settings {self._random.choice(SETTINGS)}")

    async def _propose(self, table):
        """The others agree at once, or leave the proposal standing while play goes on."""
        author, *others = self._random.sample(table.people, len(table.people))
        if table.proposal is None:
            await self._type(author, f"/table {self._random.choice(PROPOSALS)}")
        if self._random.random() < 0.6:
            for player in [*others, author]:
                await self._type(player, "/table agree")

    async def _leave_or_come_back(self, table):
        away = [player for player in table.players if player.user and not player.is_person]
        if away:
            await self._type(self._random.choice(away), "/join")
        else:
            player = self._random.choice(table.people)
            for typed in self._random.choice([["/away"], ["/leave", "/leave"]]):
                await self._type(player, typed)

    async def _dawdle(self, table):
        await asyncio.sleep(TURN_CLOCK + 1)

    async def _move(self, table):
        """Typed or pressed at first. A person who sees no result presses, until the question is gone."""
        game, state = self._game, load_state(table)
        seat = state.turn
        ask = table.ask_of(seat)
        if ask is None:
            return
        move = robot_move(game, state, seat, "normal")
        decision = Decision(ask.id, seat, game.write_move(state, move))
        payload = encode(table.id, ask.id, MakeMove(PRESENTERS[game.id].code(game.view(state, None), seat, move)))
        is_typed = self._random.random() < 0.5 and not self._installation.duels
        deadline = time.monotonic() + 2 * PATIENCE
        while (still := (await self.table()).ask_of(seat)) and still.id == ask.id:
            assert time.monotonic() < deadline, f"{payload} has no effect in {table.channel}"
            if is_typed:
                updates = [await self._send(table.players[seat], f"/{decision.move}")]
            else:
                updates = [await self._press(player, payload) for player in self._pressers(table, seat)]
            self.attempts += [(decision, update) for update in updates]
            await self._until_spent(updates[0])
            await asyncio.sleep(0.05)
            is_typed = False

    def _pressers(self, table, seat):
        """The seat's player, or in a duel they twice and a rival too."""
        player = table.players[seat]
        rivals = [it for it in table.people if not table.ask_of(table.seat_of(it.user))]
        if not self._installation.duels:
            return [player]
        self._installation.duels -= 1
        return [player, player, *rivals[:1]]

    async def _until_spent(self, update):
        """Until an update can no longer take effect."""
        installation = self._installation
        kills = installation.kills
        sent = time.monotonic()

        def is_spent():
            if isinstance(update, Interaction):
                has_died_since = installation.kills > kills and installation.is_up
                return update.answer or update.response == 6 or has_died_since or time.monotonic() - sent > 8
            if isinstance(update, str):
                return update in installation.telegram.pop_ups or time.monotonic() - sent > 3
            return update not in installation.telegram.updates

        while not is_spent():
            await asyncio.sleep(0.02)

    def answer_to(self, update):
        """What the bot said to an update. A typed move gets no answer in a Telegram group."""
        if isinstance(update, Interaction):
            return update.answer.text if update.answer else ""
        return self._installation.telegram.pop_ups.get(update, "") if isinstance(update, str) else ""

    def posts_on(self, server):
        return [it for it in server.messages if it.channel == self.channel_on(server) and not it.only_for]
