"""People in many chats on two platforms. Each platform has a host of its own, and the two share only the store."""

import re
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from random import Random

from bot.actions import MakeMove, encode
from bot.chat import Post, ReplyKind, Request, User, direct_channel, platform_of
from bot.documents.change import Change
from bot.documents.season import Season
from bot.documents.table import Table
from bot.documents.uptime import Uptime
from bot.games import PRESENTERS
from bot.host import Host
from bot.platforms import Platform, SendError, Unreachable
from bot.tables.loading import load_state
from engine.registry import GAMES
from engine.robots.simulation import robot_move
from tests.faults.watched_room import Scenes
from tests.support.room import Clock, labels, payload

HOME, AWAY = "east:club", "west:friends"
"""A group on each platform."""


@dataclass
class Sent:
    channel: str
    post: Post
    is_deleted: bool = False


class Service(Platform):
    most_threads = 10

    def __init__(self, name, sent):
        self.name = name
        self._sent = sent
        self.closed = set()
        """The channels that refuse the bot."""
        self.threads = {}
        """The title of each thread, by its channel."""

    def parts(self, channel, post, key):
        return [partial(self._receive, channel, post)]

    def _admit(self, channel, post):
        assert platform_of(channel) == self.name
        assert all(platform_of(mention.user) == self.name for mention in post.mentions)
        if not self.is_connected:
            raise SendError("no answer")
        if channel in self.closed:
            raise Unreachable

    async def _receive(self, channel, post):
        self._admit(channel, post)
        self._sent.append(Sent(channel, post))
        return str(len(self._sent) - 1)

    async def edit(self, channel, message, post):
        self._admit(channel, post)
        sent = self._sent[int(message)]
        assert sent.channel == channel
        sent.post = replace(post, pictures=sent.post.pictures) if post.kept_picture else post

    def remove(self, channel, message):
        self._sent[int(message)].is_deleted = True

    def remove_buttons(self, channel, message):
        self._sent[int(message)].post = replace(self._sent[int(message)].post, buttons=())

    async def open_thread(self, channel, name):
        if f"threads in {channel}" in self.closed:
            raise Unreachable
        thread = f"{channel}-thread{len(self.threads)}"
        self.threads[thread] = name
        return thread


def private(name, platform="east"):
    return direct_channel(f"{platform}:{name.lower()}")


def code_in(reply):
    """The line that is to be copied."""
    return re.search(r"^/.+", reply.text, re.MULTILINE)[0]


class Club:
    """A person's name is their account on either platform. To write in private, they use `private(name)`."""

    def __init__(self, store, **options):
        self.store, self.clock, self.sent = store, Clock(), []
        self.services = {name: Service(name, self.sent) for name in ("east", "west")}
        self.hosts = {}
        for seed, service in enumerate(self.services.values()):
            self.hosts[service.name] = Host(store, self.clock, Random(seed), False, Scenes(), **options)
            self.hosts[service.name].attach(service)
        self.dead = set()
        """The platforms whose process is not running."""
        self._requests = count()

    async def say(self, name, typed, channel=HOME, admin=False, language=None, **fields):
        async def is_admin():
            return admin

        platform, is_direct = platform_of(channel), ":@" in channel
        command, _, text = typed.removeprefix("/").partition(" ")
        defaults = {
            "channel": channel.replace(":@", ":dm-"),
            "server": None if is_direct else f"{platform}:server",
            "title": "" if is_direct else channel.partition(":")[2].title(),
            "private": True,
            "has_threads": not is_direct,
        }
        request = Request(
            id=f"club:{next(self._requests)}",
            user=User(f"{platform}:{name.lower()}", name, language),
            command=command,
            text=text,
            direct=is_direct,
            chat_language=language,
            is_admin=is_admin,
            **defaults | fields,
        )
        reply = await self.hosts[platform].handle(request)
        await self.catch_up()
        return reply

    async def do(self, name, typed, channel=HOME, **fields):
        """A request that must be accepted."""
        reply = await self.say(name, typed, channel, **fields)
        assert reply.kind not in (ReplyKind.REFUSAL, ReplyKind.UNKNOWN, ReplyKind.STALE), (typed, reply.text)
        return reply

    async def press(self, name, message, label, channel=HOME, **fields):
        return await self.say(name, "", channel, press=payload(message, label), **fields)

    async def catch_up(self):
        """One host's work may make more for the other."""
        for _ in range(2):
            for name, host in self.hosts.items():
                if name not in self.dead:
                    await host.catch_up()

    async def wait(self, hours=0, seconds=0):
        """Time passes, during which every platform that is served leaves its marks."""
        for step in [3600] * hours + [seconds]:
            self.clock.now += step
            change = Change(self.store, self.clock())
            for name, service in self.services.items():
                if name not in self.dead and service.is_connected:
                    uptime = await change.get(Uptime, name)
                    if uptime.seen is None or uptime.seen >= self.clock() - step - 120:
                        uptime.seen = self.clock()
            await change.commit()
            for name, host in self.hosts.items():
                if name not in self.dead:
                    await host._heartbeats.downtime(name)
            await self.catch_up()

    def posts(self, channel=HOME):
        return [it.post for it in self.sent if it.channel == channel and not it.is_deleted]

    def told(self, channel=HOME):
        return "\n".join(post.text for post in self.posts(channel))

    def offering(self, label, channel=HOME):
        """The latest post there with such a button."""
        return next(it for it in reversed(self.posts(channel)) if label in labels(it))

    def mentioned(self, channel):
        """Everyone who has ever been mentioned there."""
        return {mention.text for it in self.sent if it.channel == channel for mention in it.post.mentions}

    async def table(self, channel=HOME):
        change = Change(self.store, 0)
        return await change.find(Table, (await change.chat(channel)).table)

    async def stored(self, identifier):
        return await Change(self.store, 0).find(Table, identifier)

    async def season(self, channel=HOME):
        change = Change(self.store, 0)
        return await change.find(Season, (await change.chat(channel)).seasons[-1])

    async def shared_game(self, options="first-game", guest=AWAY, **fields):
        """Ann at home, and Bob in a guest chat. Returns the line with the code."""
        await self.do("Ann", f"/new {options}")
        line = code_in(await self.do("Ann", "/table share"))
        await self.do("Bob", line, guest, **fields)
        await self.do("Ann", "/begin")
        return line

    async def move(self, identifier):
        """The person whose turn it is makes the normal robot's move, where they sit."""
        table = await self.stored(identifier)
        game, state = GAMES[table.game], load_state(table)
        move = robot_move(game, state, state.turn, "normal")
        code = PRESENTERS[game.id].code(game.view(state, None), state.turn, move)
        button = encode(table.id, table.ask_of(state.turn).id, MakeMove(code, is_confirmed=True))
        await self.do(table.names[state.turn], "", table.place_of(state.turn).channel, press=button)

    async def play(self, identifier, until=lambda table: False):
        while (table := await self.stored(identifier)).is_live and not until(table):
            await self.move(identifier)
        return table

    async def play_until_asked(self, identifier, name):
        return await self.play(identifier, lambda table: table.names[load_state(table).turn] == name)

    async def link(self, name):
        line = code_in(await self.do(name, "/settings link", private(name)))
        there = private(name, "west")
        await self.press(name, await self.do(name, line, there), "Yes", there)
        return await self.press(name, await self.do(name, "/settings link", private(name)), "Yes", private(name))

    async def everything_stored(self):
        documents = [await self.store.read(key) async for key in self.store.keys("")]
        posts = [post for channel in await self.store.outboxes() for post in await self.store.outbox(channel, 1000)]
        return "\n".join([*(f"{it.key} {it.body}" for it in documents), *posts])
