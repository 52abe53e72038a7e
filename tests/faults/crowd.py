"""People who do, at random, all that people can: in two groups and in private, while posts fail and time passes."""

import logging
from collections import deque
from random import Random

from bot.chat import Upload
from bot.documents.change import Change
from bot.documents.table import Stage, Table
from bot.platforms import BadMessage, SendError, Throttled, Unanswered, Unreachable
from bot.tables import loading
from engine.registry import GAMES
from tests.faults.invariants import check_replays
from tests.faults.typing_at_random import BLUNT_MOVES, LOOK_UPS, any_orders, payloads, sensible_move
from tests.faults.watched_room import WatchedRoom
from tests.support.positions import NAMES
from tests.support.room import user_id

PEOPLE = NAMES[:5]
NAME_OF = {user_id(name): name for name in PEOPLE}
GROUPS = ("room:1", "room:2")
OPTIONS = ("", "hidden-cash", "first-game", "renovation", "no-hints")
SEATING = ("/join", "/join", "/join #1", "/join #2", "/leave", "/leave confirm", "/away", "/away 2h", "/away back")
ARRANGING = ("/robot", "/robot easy", "/robot remove", "/begin", "/rematch")
SETTINGS = (
    "auto-power on",
    "auto-power off",
    "warnings on",
    "warnings off",
    "dm on",
    "dm off",
    "quiet 22-8",
    "timezone -5",
    "colour blue",
    "text-only on",
    "text-only off",
    "language ru",
    "language en",
    "erase confirm",
)
PROPOSALS = (
    "pause",
    "resume",
    "rewind",
    "rewind 3",
    "rewind round",
    "clock 1h",
    "clock 10m",
    "clock off",
    "remind 20m",
    "hints off",
    "replace #1",
    "replace #2",
    "replace #3",
    "replace #2 robot",
    "replace #1 me",
    "end",
)
FAILURES = (SendError(), Unanswered(), Throttled(5000), Unreachable(), BadMessage())


class Crowd:
    def __init__(self, store, seed, games=tuple(GAMES)):
        self.room = WatchedRoom(store, seed)
        self.random = Random(seed)
        self.games = games
        self.history = deque(maxlen=25)
        self.records = []
        self._replies = deque(maxlen=4)
        self._weights = {
            self._answer: 40,
            self._press: 12,
            self._plan: 10,
            self._propose: 7,
            self._vote: 4,
            self._change_seats: 7,
            self._undo: 6,
            self._change_settings: 4,
            self._blunder: 3,
            self._look: 2,
            self._arrange: 2,
            self._wait: 5,
            self._break_posts: 2,
            self._leave_the_chat: 0.5,
            self._carry_off: 1,
            self._restart: 0.3,
            self._forget_the_game: 0.1,
        }

    async def run(self, steps):
        try:
            for _ in range(steps):
                await self._step()
                self.room.raise_what_broke()
                for table in self._tables():
                    assert not table.has_work, f"{table.id}: its robot was never woken"
            await self._check_the_end()
        except AssertionError as error:
            error.add_note("\n".join(self.history))
            raise

    async def _step(self):
        channel = self.random.choice([*GROUPS, *GROUPS, user_id(PEOPLE[0])])
        chat = await Change(self.room.store, 0).chat(channel)
        table = self.room.invariants.tables.get(chat.table)
        if table is None or not table.is_live:
            await self._open(channel)
        elif table.stage is not Stage.PLAYING and self.random.random() < 0.3:
            await self._get_going(table)
        else:
            [deed] = self.random.choices(list(self._weights), self._weights.values())
            await deed(table)

    def _tables(self):
        return list(self.room.invariants.tables.values())

    async def _check_the_end(self):
        """Once posts get through again, everyone who is awaited has been told, and every record replays."""
        room = self.room
        room.faults.clear()
        for channel in {table.channel for table in self._tables()}:
            await room.host.note_reopened(channel)
        await room.wait(3)
        room.raise_what_broke()
        for table in self._tables():
            for ask in table.asks:
                has_a_clock = table.turn_clock or table.remind_after  # without any, nothing looks at it for days
                for seat in ask.seats if has_a_clock and room.clock() - ask.opened_at > table.remind_after else ():
                    assert room.asked_at.when(table, ask, seat), f"{table.id}: seat {seat} was never told"
            if table.state:
                check_replays(*await loading.snapshot(room.store, Table.key(table.id)))

    async def _send(self, channel, name, typed="", in_private=False, **fields):
        """In a group, or in the private chat of whoever sends it. Only its owner can write in a private chat."""
        if channel in NAME_OF:
            name, in_private = NAME_OF[channel], True
        if in_private:
            channel = user_id(name)
        self.history.append(f"{channel} {name}: {typed} {fields or ''}")
        is_private = in_private or self.random.random() < 0.5
        reply = await self.room.say(
            name, typed, channel=channel, server=channel, direct=in_private, private=is_private, **fields
        )
        self.history[-1] += f" -> {reply.text[:80]!r}"
        if reply.buttons:
            self._replies.append((channel, name, reply))
        return reply

    async def _send_about(self, table, name, typed):
        """Now and then in private, late, or as an admin."""
        random = self.random.random
        age = 30 if random() < 0.03 else 0
        return await self._send(table.channel, name, typed, in_private=random() < 0.15, age=age, admin=random() < 0.1)

    def _anyone(self):
        return self.random.choice(PEOPLE)

    def _player(self, table):
        """Somebody who sits at the table, if anyone does."""
        return self.random.choice([NAME_OF[player.user] for player in table.players if player.user] or PEOPLE)

    async def _open(self, channel):
        chance, opener = self.random.random(), self._anyone()
        if chance < 0.3 and self.records:
            record = self.random.choice(self.records)

            async def read():
                return record

            await self._send(channel, opener, "/table import", upload=Upload(len(record), read))
        elif chance < 0.45:
            await self._send(channel, opener, self.random.choice(["/rematch", "/table resume"]))
        else:
            await self._send(channel, opener, f"/new {self.random.choice(self.games)} {self.random.choice(OPTIONS)}")
            await self._send(channel, opener, "/table clock 1h")

    async def _get_going(self, table):
        if table.is_seating and len(table.people) < 2 and table.channel in GROUPS:
            for name in self.random.sample(PEOPLE, 3):
                await self._send(table.channel, name, f"/join #{self.random.randint(1, 3)}")
        elif len(table.players) < 2:
            await self._send(table.channel, self._player(table), "/robot")
        else:
            await self._send(table.channel, self._player(table), "/begin" if table.is_seating else "/table resume")

    async def _answer(self, table):
        if asked := [seat for ask in table.asks for seat in ask.seats]:
            seat = self.random.choice(asked)
            await self._send_about(table, NAME_OF[table.players[seat].user], sensible_move(table, seat))

    async def _press(self, table):
        """A button of a recent reply or post, which may be out of date or meant for somebody else."""
        room = self.room
        posts = zip(room.destinations[-6:], room.posts[-6:], strict=True)
        shown = [*self._replies, *((channel, self._player(table), post) for channel, post in posts)]
        buttons = [(channel, name, payload) for channel, name, message in shown for payload in payloads(message)]
        if buttons:
            channel, name, payload = self.random.choice(buttons)
            await self._send(channel, name if self.random.random() < 0.8 else self._anyone(), press=payload)

    async def _plan(self, table):
        name = self._player(table)
        seat = table.seat_of(user_id(name))
        if table.state and seat is not None:
            await self._send_about(table, name, any_orders(table, seat, self.random))

    async def _propose(self, table):
        name = self._player(table) if self.random.random() < 0.7 else self._anyone()
        await self._send_about(table, name, f"/table {self.random.choice(PROPOSALS)}")

    async def _vote(self, table):
        for player in table.people if table.proposal else ():
            vote = "agree" if self.random.random() < 0.9 else "no"
            await self._send_about(table, NAME_OF[player.user], f"/table {vote}")

    async def _change_seats(self, table):
        name = self._player(table) if self.random.random() < 0.6 else self._anyone()
        await self._send_about(table, name, self.random.choice(SEATING))

    async def _undo(self, table):
        undo = self.random.choice([table.undo, table.undo, table.planned_undo])
        user = table.players[undo.seat].user if undo else None
        await self._send_about(table, NAME_OF.get(user) or self._player(table), "/undo")

    async def _change_settings(self, table):
        await self._send_about(table, self._player(table), f"/settings {self.random.choice(SETTINGS)}")

    async def _blunder(self, table):
        await self._send_about(table, self._player(table), self.random.choice(BLUNT_MOVES))

    async def _look(self, table):
        await self._send_about(table, self._anyone(), self.random.choice(LOOK_UPS))

    async def _arrange(self, table):
        await self._send_about(table, self._player(table), self.random.choice(ARRANGING))

    async def _carry_off(self, table):
        """Export a game, for somebody to import later."""
        if file := (await self._send(table.channel, self._player(table), "/table export")).file:
            self.records.append(file[1])

    async def _wait(self, table):
        hours = self.random.choice([0.1, 0.4, 0.9, 1.1, 2.5])
        self.history.append(f"{hours} hours pass")
        await self.room.wait(hours)

    async def _forget_the_game(self, table):
        """So long that a table is warned, or archived."""
        self.history.append("15 days pass")
        await self.room.skip(days=15)

    async def _break_posts(self, table):
        failure = self.random.choice(FAILURES)
        self.history.append(f"posts fail with {failure!r}")
        self.room.faults += [failure] * self.random.choice([1, 2, 6])

    async def _leave_the_chat(self, table):
        name = self._player(table)
        self.history.append(f"{name} leaves {table.channel}")
        await self.room.host.note_departure(table.channel, user_id(name))
        await self.room.host.catch_up()

    async def _restart(self, table):
        self.history.append("the bot is down for two hours")
        self.room.clock.now += 7200
        self.room.restart(seed=self.random.getrandbits(32))
        await self.room.host.catch_up()


def is_unprovoked(record):
    """Whether a log record is an error, other than that for a message which the crowd had the chat reject."""
    return record.levelno >= logging.ERROR and "was rejected" not in record.getMessage()
