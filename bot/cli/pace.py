"""Measuring the waiting: robots play as people would, by typing at the real table service, a look a tick.

In a tick, each player who was mentioned in the tick before looks once. They answer the question that they were
mentioned for, and leave plans from their own view. Nobody else looks.
"""

from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from random import Random
from typing import Literal

from bot.chat import Part, Post, ReplyKind, Request, User
from bot.documents.change import Change
from bot.documents.table import OpenAsk, Table
from bot.host import Host
from bot.store.sqlite import MEMORY, SqliteStore
from bot.tables import loading
from bot.tables.play import Play
from engine.position import as_if_turn
from engine.records.record import Record
from engine.robots.simulation import robot_move

Style = Literal["live", "simple", "planned"]

CHANNEL = "pace:table"


@dataclass
class Pace:
    record: Record
    ticks: int
    mentions: list[int]
    failed_plans: list[int]
    """Each by player, in the order of their styles."""


@dataclass
class _Chat:
    """A platform that only notes who is mentioned."""

    name: str = "pace"
    unseen: set[str] = field(default_factory=set)
    mentions: Counter[str] = field(default_factory=Counter)

    def parts(self, channel: str, post: Post, key: str) -> list[Part]:
        return [partial(self._receive, post)]

    async def _receive(self, post: Post) -> None:
        self.unseen.update(mention.user for mention in post.mentions)
        self.mentions.update(mention.user for mention in post.mentions)

    async def remove_buttons(self, channel: str, message: str) -> None:
        """It returns no message, so it is never asked to."""


class _Sitting:
    def __init__(self, styles: list[Style], seed: int) -> None:
        self.store, self.chat = SqliteStore(MEMORY), _Chat()
        self.host = Host(self.store, lambda: 0.0, Random(seed), throttled=False)
        self.host.attach(self.chat)
        self.styles = {User(f"pace:{n}", chr(ord("A") + n)): style for n, style in enumerate(styles)}
        self.failed = Counter[str]()
        self._requests = count()

    async def type(self, user: User, text: str) -> None:
        command, _, rest = text.partition(" ")
        request = Request(
            id=str(next(self._requests)), channel=CHANNEL, user=user, command=command, text=rest, private=True
        )
        reply = await self.host.handle(request)
        if reply.kind is ReplyKind.REFUSAL:
            raise RuntimeError(f"/{text} was refused: {reply.lines[0]}")
        await self.host.catch_up()

    async def see(self) -> Play:
        change = Change(self.store, 0)
        table = await change.find(Table, (await change.chat(CHANNEL)).table or "")
        assert table
        return Play(change, table)

    async def begin(self, options: str) -> None:
        for number, (user, style) in enumerate(self.styles.items()):
            await self.type(user, "settings warnings off")
            await self.type(user, f"settings auto-power {'off' if style == 'live' else 'on'}")
            await self.type(user, "join" if number else f"new {options}")
        await self.type(user, "settings text-only on")
        await self.type(user, "begin")

    async def tick(self) -> None:
        """A live player answers only on their own turn, and looks again when it comes."""
        start, mentioned, self.chat.unseen = await self.see(), self.chat.unseen, set()
        for user, style in self.styles.items():
            seat = start.table.seat_of(user.id)
            assert seat is not None
            ask = start.table.ask_of(seat)
            if style == "live" and seat == start.turn:
                await self._answer(user, seat, ask)
            elif style != "live" and user.id in mentioned:
                if ask and start.why_plan_stopped(seat):
                    self.failed[user.id] += 1
                if style == "planned":
                    await self._plan(user, seat, ask)
                await self._answer(user, seat, ask)
                await self._plan(user, seat, None)

    async def _answer(self, user: User, seat: int, asked: OpenAsk | None) -> None:
        play = await self.see()
        if (ask := play.table.ask_of(seat)) and asked and ask.id == asked.id:
            state = as_if_turn(play.state, seat)
            if self.styles[user] == "live":
                await self.type(user, play.game.write_move(state, robot_move(play.game, state, seat, "normal")))
            else:
                await self.type(user, play.planning.answer(play.game.view(state, seat), seat))

    async def _plan(self, user: User, seat: int, asked: OpenAsk | None) -> None:
        """A player who has just been asked something new leaves it for their next look."""
        play = await self.see()
        ask = play.table.ask_of(seat)
        if not play.table.is_live or (ask and not (asked and ask.id == asked.id)):
            return
        step = play.next_to_plan(seat) if self.styles[user] == "simple" else None
        if (step or self.styles[user] == "planned") and (
            orders := play.planning.orders(play.game.view(play.state, seat), seat, step)
        ):
            await self.type(user, f"plan {orders}")


async def play_by_ticks(styles: list[Style], options: str, seed: int) -> Pace:
    sitting, ticks = _Sitting(styles, seed), list[int]()
    try:
        await sitting.begin(options)
        for tick in count(1):
            await sitting.tick()
            table = (await sitting.see()).table
            ticks += [tick] * (table.log_length - len(ticks))
            if not table.is_live:
                break
        found = await loading.snapshot(sitting.store, Table.key(table.id))
    finally:
        await sitting.store.close()
    assert found
    record = loading.record_of(*found).model_copy(update={"ticks": ticks})
    users = [user.id for user in sitting.styles]
    mentions = [sitting.chat.mentions[user] - 1 for user in users]  # the thanks at the end ask nothing
    return Pace(record, tick, mentions, [sitting.failed[user] for user in users])
