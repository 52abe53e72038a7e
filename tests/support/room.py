"""A chat without a platform: the real host and store, and a clock that tests set."""

import time
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from random import Random
from uuid import uuid4

from bot.chat import Request, User, platform_of
from bot.documents.change import Change
from bot.documents.chat import Chat
from bot.documents.delivery import Delivery
from bot.documents.person import Person, Preferences
from bot.documents.player import Player
from bot.documents.table import Stage, Table
from bot.documents.uptime import Uptime
from bot.host import Host
from bot.platforms import BadMessage, Platform, Unreachable
from bot.tables import loading
from bot.tables.play import Play
from tests.support.positions import NAMES, game_of

_requests = count()


@dataclass
class Clock:
    now: float = 1_000_000.0

    def __call__(self):
        return self.now


def text(message):
    return "\n".join(map(str, message.lines))


def labels(message):
    return [button.label for row in message.buttons for button in row]


def payload(message, label):
    found = [button for row in message.buttons for button in row if button.label.startswith(label)]
    assert found, f"no button {label!r} among {labels(message)}"
    return next((button for button in found if button.label == label), found[0]).payload


def user_id(name):
    return f"room:{name.lower()}"


async def delivery(store, channel):
    return await Change(store, 0).get(Delivery, channel)


async def seat_people(store, channel, state, players=None, text_only=False, now=None, server=None, **fields):
    """Store a running table. By default its players are the platform's users 1, 2, 3 and so on."""
    players = players or [Player(name=name, user=f"{platform_of(channel)}:{n}") for n, name in enumerate(NAMES, 1)]
    now = now or time.time()
    change = Change(store, now)
    table = Table(
        id=f"t{next(_requests):07}",
        channel=channel,
        server=server,
        game=game_of(state).id,
        options={},
        created=now,
        stage=Stage.PLAYING,
        **fields,
    )
    table.players = players[: len(state.order)]
    for its_channel in change.add(table).channels:
        chat = await change.get(Chat, its_channel)
        chat.table, chat.text_only = table.id, text_only
    table.last_active, table.title = now, channel
    for player in table.people:
        (await change.get(Person, player.user)).tables.append(table.id)
    await Play(change, table, state).save()
    await change.commit()
    return table


class Room(Platform):
    name = "room"
    picture_permission = "Post Pictures"

    def __init__(self, store, throttled=False, seed=1, reviews_games=True):
        self.reviews_games = reviews_games
        self.store, self.clock, self.channel = store, Clock(), "room:1"
        self.posts, self.destinations, self.stripped, self.faults = [], [], [], []
        self.direct, self.closed = [], False
        self.removed, self.edits, self.pinned = [], [], []
        """The places in `posts` of those that were deleted, of each that was edited, and of those that are pinned."""
        self.restart(throttled, seed)

    def restart(self, throttled=False, seed=2):
        self.host = Host(self.store, self.clock, Random(seed), throttled, reviews_games=self.reviews_games)
        self.host.attach(self)

    def parts(self, channel, post, key):
        return [partial(self._receive, channel, post)]

    async def _receive(self, channel, post):
        if ":@" in channel:
            self.direct.append((channel, post))
            if self.closed:
                raise Unreachable
            return f"d{len(self.direct) - 1}"
        if self.faults:
            raise self.faults.pop(0)
        self.posts.append(post)
        self.destinations.append(channel)
        return str(len(self.posts) - 1)

    async def edit(self, channel, message, post):
        if ":@" in channel:
            self.direct[int(message[1:])] = (channel, post)
            return
        if self.faults:
            raise self.faults.pop(0)
        if not message.isdecimal() or int(message) >= len(self.posts) or int(message) in self.removed:
            raise BadMessage("no such message")
        old = self.posts[int(message)]
        self.posts[int(message)] = replace(post, pictures=old.pictures) if post.kept_picture else post
        self.edits.append(int(message))

    def remove(self, channel, message):
        self.removed.append(message if ":@" in channel else int(message))

    def remove_buttons(self, channel, message):
        self.stripped.append(int(message))

    async def pin(self, channel, message):
        self.pinned.append(int(message))
        return True

    async def unpin(self, channel, message):
        if int(message) in self.pinned:
            self.pinned.remove(int(message))

    def request(self, name, typed="", admin=False, **fields):
        async def is_admin():
            return admin

        command, _, rest = typed.removeprefix("/").partition(" ")
        defaults = {"id": f"room:{uuid4()}", "channel": self.channel, "user": User(user_id(name), name)}
        return Request(command=command, text=rest, is_admin=is_admin, **defaults | fields)

    async def say(self, name, typed="", **fields):
        reply = await self.host.handle(self.request(name, typed, **fields))
        await self.host.catch_up()
        return reply

    async def wait(self, hours):
        """Time passes while the bot is up, in steps of an hour. Moving the clock by itself is downtime."""
        for step in [1] * int(hours) + [hours % 1]:
            self.clock.now += step * 3600
            change = Change(self.store, self.clock())
            (await change.get(Uptime, self.name)).seen = self.clock()
            await change.commit()
            await self.host.catch_up()

    async def press(self, name, message, label, **fields):
        return await self.say(name, press=payload(message, label), **fields)

    async def sit(self, state, names=NAMES, robots=(), text_only=True, auto_power=False, server=None):
        """A running table in this state. It is text only unless pictures matter, since drawing takes time."""
        players = [
            Player(name=name, robot="normal") if name in robots else Player(name=name, user=user_id(name))
            for name in names
        ]
        for player in players:
            player.preferences = Preferences(auto_power=auto_power)
            if player.user:
                stored = await Change(self.store, 0).get(Person, player.user)
                player.preferences.warnings = stored.preferences.warnings
        await seat_people(self.store, self.channel, state, players, text_only, self.clock(), server)
        await self.host.catch_up()

    @property
    def last(self):
        return self.posts[-1]

    @property
    def visible(self):
        return [post for place, post in enumerate(self.posts) if place not in self.removed]

    @property
    def boards(self):
        return [post for post in self.visible if post.colour and not post.buttons]

    @property
    def story(self):
        """What the boards tell, without their pictures' text."""
        return "\n".join(text(board).partition("\n\n")[0] for board in self.boards)

    @property
    def told(self):
        """The story, and every post that is neither a board nor a prompt."""
        return "\n".join([self.story, *(text(post) for post in self.visible if not post.colour)])

    @property
    def mentioned(self):
        return [mention.text for mention in self.last.mentions]

    async def snapshot(self):
        chat = await Change(self.store, 0).chat(self.channel)
        return await loading.snapshot(self.store, Table.key(chat.table))

    async def table(self):
        return (await self.snapshot())[0]

    async def state(self):
        return loading.load_state(await self.table())

    async def asked(self):
        table = await self.table()
        return [table.names[seat] for ask in table.asks for seat in ask.seats]

    async def moves(self):
        return [entry.do for entry in (await self.snapshot())[1] if entry.do]
