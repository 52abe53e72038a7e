"""A table whose players are robots that type and tap as people would, for `bot.cli.pace` to time."""

from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from random import Random
from typing import Literal

from bot.chat import Post, Reply, ReplyKind, Request, User, is_direct_channel, user_of_direct_channel
from bot.documents.change import Change
from bot.documents.table import OpenAsk, Table
from bot.host import Host
from bot.platforms import Part, Platform
from bot.store.sqlite import MEMORY, SqliteStore
from bot.tables.play import Play
from engine.plans.forecast import forecast
from engine.plans.round_card import phases_ahead
from engine.position import as_if_turn
from engine.robots.simulation import SEAT_NAMES, robot_move
from engine.types import Seat

Style = Literal["live", "simple", "accepting", "planned", "picking"]
"""How far ahead a player decides.

- A live player answers only on their own turn.
- A simple one also uses limits, and plans the one decision that they are invited to plan.
- An accepting one accepts their round card as it is filled in.
- A planned one first puts the robot's choices on the card.
- A picking one does so for the auction, and picks their own fuel and cities after it.
"""

CHANNEL = "pace:table"
_PICKED = {"fuel": "Fuel…", "build": "Building…"}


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
        """An invitation to plan comes in private, and counts as a mention. Other private posts repeat the chat's."""
        users = [mention.user for mention in post.mentions]
        if is_direct_channel(channel) and _payload(post, "Plan it"):
            users = [user_of_direct_channel(channel)]
        self.unseen.update(users)
        self.mentions.update(users)


class PacedGame:
    """A table in a store of its own, with a simulated player of each given style."""

    def __init__(self, styles: list[Style], seed: int) -> None:
        self.store = SqliteStore(MEMORY)
        self.chat = _Chat()
        self.host = Host(self.store, lambda: 0.0, Random(seed), throttled=False, reviews_games=False)
        self.host.attach(self.chat)
        self.styles = {User(f"pace:{n}", SEAT_NAMES[n]): style for n, style in enumerate(styles)}
        self.failed = Counter[str]()
        self._requests = count()
        self._seen: Play | None = None

    async def begin(self, options: str) -> None:
        for number, (user, style) in enumerate(self.styles.items()):
            await self._type(user, "settings warnings off")
            await self._type(user, f"settings dm {'off' if style == 'live' else 'on'}")
            await self._type(user, f"settings auto-power {'off' if style == 'live' else 'on'}")
            await self._type(user, f"settings round-card {'off' if style in ('live', 'simple') else 'on'}")
            await self._type(user, f"new {options}" if number == 0 else "join")
        await self._type(user, "settings text-only on")
        await self._type(user, "begin")

    async def see(self) -> Play:
        """The table as it stands. It changes only with a request, so it is read once after each."""
        if self._seen is None:
            change = Change(self.store, 0)
            chat = await change.chat(CHANNEL)
            table = await change.find(Table, chat.table or "")
            assert table
            self._seen = Play(change, table)
        return self._seen

    def those_to_look(self, play: Play) -> list[User]:
        """The players who have an unseen mention. A live player looks when it is their turn instead."""
        return [
            user
            for user, style in self.styles.items()
            if (play.table.seat_of(user.id) == play.turn if style == "live" else user.id in self.chat.unseen)
        ]

    async def look(self, user: User, start: Play) -> None:
        """A player answers what was asked of them at `start`, and leaves plans from their own view.

        A question or a round that comes up during their look waits for the next.
        """
        seat = start.table.seat_of(user.id)
        assert seat is not None
        style, ask = self.styles[user], start.table.ask_of(seat)
        if ask and start.why_plan_stopped(seat):
            self.failed[user.id] += 1
        if style in ("live", "simple"):
            await self._answer(user, seat, ask)
            if style == "simple":
                await self._plan_next_step(user, seat)
            return
        is_called = start.table.call is not None and seat in start.table.call.seats
        if await self._may_plan(seat, start, ask) or (is_called and await self._is_same_round(start)):
            await self._fill_in_card(user)
        has_answered = await self._answer(user, seat, ask)
        if has_answered and await self._may_plan(seat, start, None):
            await self._fill_in_card(user)
        if style == "picking" and await self._may_plan(seat, start, None):
            await self._pick(user, seat)

    async def _is_same_round(self, start: Play) -> bool:
        play = await self.see()
        return play.table.is_live and bool(play.state.round == start.state.round)

    async def _may_plan(self, seat: Seat, start: Play, asked: OpenAsk | None) -> bool:
        ask = (await self.see()).table.ask_of(seat)
        return await self._is_same_round(start) and (ask is None or _is_same(ask, asked))

    async def _answer(self, user: User, seat: Seat, asked: OpenAsk | None) -> bool:
        """Answer the question that the player came for. Returns whether it was still open."""
        play = await self.see()
        if not _is_same(play.table.ask_of(seat), asked):
            return False
        state = as_if_turn(play.state, seat)
        if self.styles[user] == "live":
            move = robot_move(play.game, state, seat, "normal")
            await self._type(user, play.game.write_move(state, move))
        else:
            await self._type(user, play.planning.answer(play.game.view(state, seat), seat))
        return True

    async def _plan_next_step(self, user: User, seat: Seat) -> None:
        play = await self.see()
        part = play.next_to_plan(seat) if play.table.is_live else None
        if part and (order := play.planning.orders(play.game.view(play.state, seat), seat, part)):
            await self._type(user, f"plan {order}")

    async def _fill_in_card(self, user: User) -> None:
        """Only the card's own buttons are used."""
        card = await self._type(user, "plan")
        if self.styles[user] == "picking":
            for title in _PICKED.values():
                page = await self._tap(user, card, title)
                if _payload(page, "Ask me live"):
                    card = await self._tap(user, page, "Ask me live")
        if self.styles[user] != "accepting":
            card = await self._tap(user, card, "Hint")
        await self._tap(user, card, "Accept")

    async def _pick(self, user: User, seat: Seat) -> None:
        """Name the fuel, and then the count of cities that would follow from it. Neither has a limit on its price."""
        for phase in _PICKED:
            play = await self.see()
            view, plan = play.game.view(play.state, seat), play.plan(seat)
            ahead = phases_ahead(view, seat)
            if play.table.ask_of(seat) or "auction" in ahead or phase not in ahead or plan.covers(phase):
                continue
            for turn in forecast(play.game, view, seat, plan).turns:
                if turn.view.phase == phase and (order := play.planning.orders(turn.view, seat, phase)):
                    await self._type(user, f"plan {order.partition(' max ')[0]}")

    async def _tap(self, user: User, shown: Reply, label: str) -> Reply:
        """Press a button, if the reply has it."""
        payload = _payload(shown, label)
        return await self._send(user, press=payload) if payload else shown

    async def _type(self, user: User, text: str) -> Reply:
        command, _, rest = text.partition(" ")
        return await self._send(user, command, rest)

    async def _send(self, user: User, command: str = "", text: str = "", press: str | None = None) -> Reply:
        self._seen = None
        identifier = str(next(self._requests))
        reply = await self.host.handle(
            Request(id=identifier, channel=CHANNEL, user=user, command=command, text=text, press=press, private=True)
        )
        if reply.kind is ReplyKind.REFUSAL:
            raise RuntimeError(f"{press or f'/{command} {text}'} was refused: {reply.lines[0]}")
        await self.host.catch_up()
        return reply


def _payload(message: Post | Reply, label: str) -> str | None:
    return next((button.payload for row in message.buttons for button in row if button.label == label), None)


def _is_same(ask: OpenAsk | None, other: OpenAsk | None) -> bool:
    return ask is not None and other is not None and ask.id == other.id
