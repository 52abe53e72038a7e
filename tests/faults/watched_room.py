"""A room in which every commit is checked, and pictures are not drawn."""

from dataclasses import replace
from random import Random

from bot.documents.change import Change
from bot.documents.uptime import Uptime
from bot.durations import DAY
from bot.host import Host
from bot.workers.drawing_pool import DrawingPool, Purpose
from tests.faults.invariants import Invariants, Told
from tests.support.room import Room


class Scenes(DrawingPool):
    """A picture's file is the scene that it would be drawn from, which is all that decides how it looks."""

    def picture(self, picture_type, scene, purpose=Purpose.POST):
        async def draw():
            return repr(replace(scene, t=None)).encode()

        return replace(super().picture(picture_type, scene, purpose), draw=draw)


class WatchedRoom(Room):
    def __init__(self, store, seed=1):
        self.asked_at = Told()
        self.invariants = Invariants(self.asked_at)
        self._broken = []
        self._commit = store.commit
        store.commit = self._commit_and_check
        super().__init__(store, seed=seed)

    def restart(self, throttled=False, seed=2):
        self.host = Host(self.store, self.clock, Random(seed), throttled, Scenes())
        self.host.attach(self)

    async def _commit_and_check(self, commit, now):
        await self._commit(commit, now)
        try:
            self.invariants.check(commit, now)
        except AssertionError as error:  # raised here, the bot would turn it into an apology
            self._broken.append(error)

    def raise_what_broke(self):
        if self._broken:
            raise self._broken[0]

    async def skip(self, days):
        """Days pass in one step, while the bot is up."""
        self.clock.now += days * DAY
        change = Change(self.store, self.clock())
        (await change.get(Uptime, self.name)).seen = self.clock()
        await change.commit()
        await self.host.catch_up()

    async def _receive(self, channel, post):
        message = await super()._receive(channel, post)
        if ":@" not in channel:
            payloads = [button.payload for row in post.buttons for button in row]
            self.asked_at.note([mention.user for mention in post.mentions], payloads, self.clock())
        return message
