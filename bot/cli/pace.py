"""`powergrid simulate --pace`: how long a game keeps its players waiting.

Robots play as people would, by typing at the real table service. Time is counted in ticks.

In a tick, each player who was mentioned in the tick before looks once. They answer the question that they were
mentioned for, and leave plans from their own view. Nobody else looks.
"""

from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from random import Random
from typing import Literal

from bot.chat import Post, ReplyKind, Request, User, is_direct_channel, user_of_direct_channel
from bot.documents.change import Change
from bot.documents.table import OpenAsk, Table
from bot.host import Host
from bot.platforms import Part, Platform
from bot.store.sqlite import MEMORY, SqliteStore
from bot.tables import loading
from bot.tables.play import Play
from engine.position import as_if_turn
from engine.records.record import Record
from engine.robots.simulation import SEAT_NAMES, robot_move
from engine.types import Seat

Style = Literal["live", "simple", "planned"]
"""How far ahead a player decides.

A live player answers only on their own turn. A simple one also uses limits, and plans the one decision that they are
invited to plan. A planned one plans all that they can foresee.
"""

CHANNEL = "pace:table"


@dataclass
class Pace:
    record: Record
    ticks: int
    mentions: list[int]
    """How often each player was mentioned, in the order of the styles given."""
    failed_plans: list[int]
    """How often each player's plan stopped, in the same order."""


@dataclass
class _Chat(Platform):
    """A platform that only notes who is mentioned."""

    name: str = "pace"
    unseen: set[str] = field(default_factory=set)
    mentions: Counter[str] = field(default_factory=Counter)

    def parts(self, channel: str, post: Post, key: str) -> list[Part]:
        return [partial(self._receive, channel, post)]

    async def edit(self, channel: str, message: str, post: Post) -> None:
        return

    async def _receive(self, channel: str, post: Post) -> None:
        """An invitation to plan comes in private, and counts as a mention. A private question repeats the chat's."""
        users = [mention.user for mention in post.mentions]
        if is_direct_channel(channel) and len(post.buttons) == 1:
            users = [user_of_direct_channel(channel)]
        self.unseen.update(users)
        self.mentions.update(users)


class _PacedGame:
    """A table in a store of its own, with a simulated player of each given style."""

    def __init__(self, styles: list[Style], seed: int) -> None:
        self.store = SqliteStore(MEMORY)
        self.chat = _Chat()
        self.host = Host(self.store, lambda: 0.0, Random(seed), throttled=False)
        self.host.attach(self.chat)
        self.styles = {User(f"pace:{n}", SEAT_NAMES[n]): style for n, style in enumerate(styles)}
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
        chat = await change.chat(CHANNEL)
        table = await change.find(Table, chat.table or "")
        assert table
        return Play(change, table)

    async def begin(self, options: str) -> None:
        for number, (user, style) in enumerate(self.styles.items()):
            await self.type(user, "settings warnings off")
            await self.type(user, f"settings dm {'off' if style == 'live' else 'on'}")
            await self.type(user, f"settings auto-power {'off' if style == 'live' else 'on'}")
            await self.type(user, f"new {options}" if number == 0 else "join")
        await self.type(user, "settings text-only on")
        await self.type(user, "begin")

    async def tick(self) -> None:
        """Let each mentioned player look once. A live player looks when it is their turn instead."""
        start = await self.see()
        mentioned = self.chat.unseen
        self.chat.unseen = set()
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

    async def _answer(self, user: User, seat: Seat, asked: OpenAsk | None) -> None:
        """Answer the question that the player came for, if it is still open."""
        play = await self.see()
        if not _is_same(play.table.ask_of(seat), asked):
            return
        state = as_if_turn(play.state, seat)
        if self.styles[user] == "live":
            move = robot_move(play.game, state, seat, "normal")
            await self.type(user, play.game.write_move(state, move))
        else:
            await self.type(user, play.planning.answer(play.game.view(state, seat), seat))

    async def _plan(self, user: User, seat: Seat, asked: OpenAsk | None) -> None:
        """Leave orders, unless the player has just been asked something new: that waits for their next look."""
        play = await self.see()
        ask = play.table.ask_of(seat)
        if not play.table.is_live or (ask and not _is_same(ask, asked)):
            return
        phase = None
        if self.styles[user] == "simple":
            phase = play.next_to_plan(seat)
            if phase is None:
                return
        view = play.game.view(play.state, seat)
        if orders := play.planning.orders(view, seat, phase):
            await self.type(user, f"plan {orders}")


def _is_same(ask: OpenAsk | None, other: OpenAsk | None) -> bool:
    return ask is not None and other is not None and ask.id == other.id


async def play_by_ticks(styles: list[Style], options: str, seed: int) -> Pace:
    """Play one game with a player of each style. `options` is what the first of them types after `/new`."""
    game = _PacedGame(styles, seed)
    tick_of_move: list[int] = []
    try:
        await game.begin(options)
        for tick in count(1):
            await game.tick()
            table = (await game.see()).table
            new_moves = table.log_length - len(tick_of_move)
            tick_of_move += [tick] * new_moves
            if not table.is_live:
                break
        found = await loading.snapshot(game.store, Table.key(table.id))
    finally:
        await game.store.close()
    assert found
    record = loading.record_of(*found).model_copy(update={"ticks": tick_of_move})
    users = [user.id for user in game.styles]
    mentions = [game.chat.mentions[user] - 1 for user in users]  # the thanks at the end ask nothing
    return Pace(record, tick, mentions, [game.failed[user] for user in users])
