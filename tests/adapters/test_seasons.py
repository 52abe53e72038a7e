"""Seasons through the real clients, and what they ask of the platforms."""

import pytest

from bot.documents.change import Change
from bot.documents.season import Season
from tests.support import discord_server
from tests.support.evening import Evening
from tests.support.servers import until

MOST_A_SECOND = {"discord": 50, "telegram": 30}
NOT_LIMITED = ("getUpdates", "answerCallbackQuery", "POST /interactions", "POST /webhooks", "PATCH /webhooks")


class Organiser:
    """Runs a season, and notes the most calls that the bot makes before any time passes."""

    def __init__(self, evening):
        self.evening, self.server = evening, evening.server
        self.busiest = 0

    def _calls(self):
        return sum(count for name, count in self.server.calls.items() if not name.startswith(NOT_LIMITED))

    async def _counting(self, happening):
        before = self._calls()
        await happening
        self.busiest = max(self.busiest, self._calls() - before)

    async def season(self):
        [key] = [key async for key in self.evening.store.keys(Season.key(""))]
        return await Change(self.evening.store, 0).find(Season, key.removeprefix(Season.key("")))

    async def type(self, typed):
        await self._counting(self.evening.type(1, typed))

    async def begin(self, people, settings):
        await self.type(f"/league new {settings}")
        sign_up = await self.server.next_message(0, lambda it: "Sign up" in it.buttons)
        for user in range(100, 100 + people):
            if self.server.platform == "telegram":
                self.server.started.add(user)
            await self._counting(
                self.evening.until_done(self.server.push_press(user, sign_up, sign_up.buttons["Sign up"]))
            )
        await self.type("/league start")
        return await self.until_drawn()

    async def until_drawn(self):
        while (season := await self.season()).has_work or await self.evening.store.outboxes():
            self.server.clock.skip(1)
            await self._counting(self.evening.host.catch_up())
        return season


@pytest.fixture(params=["discord", "telegram"])
def server(request):
    return request.getfixturevalue(request.param)


def allow_topics(server):
    if server.platform == "telegram":
        server.is_forum = True
        server.rights.add("can_manage_topics")


async def test_tables_open_in_threads_or_topics_and_the_draw_leads_there(server):
    allow_topics(server)
    async with Evening.at(server, seed=1) as evening:
        organiser = Organiser(evening)
        season = await organiser.begin(14, "first-game")
        await organiser.type("/league csv")
        assert b"Rank,Name,Points" in await until(lambda: server.uploads.get("sent"), "the file")
    threads = [int(pairing.thread.rpartition(":")[2]) for pairing in season.rounds[0]]
    assert set(threads) == set(server.threads if server.platform == "discord" else server.topics)
    for thread, pairing in zip(threads, season.rounds[0], strict=True):
        mentioned = {user for it in server.messages if thread in (it.channel, it.topic) for user in it.pings}
        assert mentioned == {100 + number for number in pairing.entrants}
    draw = next(it for it in server.messages if "round 1 of 3 begins" in it.text)
    assert server.platform == "telegram" or all(f"<#{thread}>" in draw.markup for thread in threads)
    assert getattr(server, "throttled", 0) == 0


async def test_without_the_right_to_open_them_the_tables_are_in_private(server):
    if server.platform == "discord":
        server.permissions &= ~discord_server.CREATE_THREADS
    else:
        server.is_forum = True
    async with Evening.at(server, seed=1) as evening:
        await Organiser(evening).begin(3, "first-game")
    for user in (100, 101, 102):
        assert any(user in it.pings and it.text.startswith("🔌 Season 1, round 1") for it in server.visible(user))


@pytest.mark.long
async def test_a_season_of_200_stays_within_the_rate_limits(server):
    """Robots finish one round's games, and the second is ended early."""
    allow_topics(server)
    async with Evening.at(server, seed=1) as evening:
        organiser = Organiser(evening)
        season = await organiser.begin(200, "first-game, 2 rounds")
        for table in range(1, len(season.rounds[0]) + 1):
            await organiser.type(f"/league table 1 {table} robots yes")
            server.clock.skip(15)
        season = await organiser.until_drawn()
        await organiser.type("/league end yes")
        await organiser.until_drawn()
    assert [len(pairings) for pairings in season.rounds] == [50, 50]
    assert any(it.text.startswith("Season 1 is over") for it in server.messages)
    assert organiser.busiest <= MOST_A_SECOND[server.platform]
    assert getattr(server, "throttled", 0) == 0


async def test_a_topic_has_the_season_of_its_group(telegram):
    allow_topics(telegram)
    async with Evening.at(telegram, seed=1) as evening:
        await evening.type(1, "/league new")
        await evening.until_done(telegram.send(2, "/league join", topic=7))
        [entrant] = (await Organiser(evening).season()).entrants
    assert not entrant.is_guest
