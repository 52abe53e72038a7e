"""One table through both real clients, with a process for each on one Redis."""

import asyncio
import re

import pytest

from bot.documents.table import Table
from bot.store.connect import open_store
from bot.tables import loading
from engine import replay
from engine.robots.simulation import robot_move
from tests.support.bots import BotProcess
from tests.support.positions import game_of
from tests.support.servers import PATIENCE

pytestmark = pytest.mark.long

PEOPLE = {"discord": {1: "Ana", 2: "Ben"}, "telegram": {3: "Cy"}}


class Sitting:
    def __init__(self, store, *servers):
        self.store = store
        self.servers = {server.platform: server for server in servers}
        self.made = []

    async def snapshot(self):
        [key] = [key async for key in self.store.keys(Table.key(""))]
        return await loading.snapshot(self.store, key)

    async def awaited(self):
        """The table, once a person is asked or the game is over."""
        async with asyncio.timeout(PATIENCE):
            while (table := (await self.snapshot())[0]).is_live and not (
                table.state and table.asks and not table.has_work
            ):
                await asyncio.sleep(0.02)
        return table

    async def platform_to_move(self):
        table = await self.awaited()
        return table.players[loading.load_state(table).turn].user.partition(":")[0] if table.is_live else None

    async def move(self):
        """Typed by whoever's turn it is, once their own chat has mentioned them."""
        table = await self.awaited()
        state = loading.load_state(table)
        platform, _, user = table.players[state.turn].user.partition(":")
        server, ask = self.servers[platform], f":{table.ask_of(state.turn).id}:"
        await server.next_message(0, lambda it: int(user) in it.pings and ask in str(it.buttons))
        game = game_of(state)
        typed = game.write_move(state, robot_move(game, state, state.turn, "normal"))
        self.made.append((table.log_length, typed))
        async with asyncio.timeout(PATIENCE):
            while True:  # again, if it came too fast
                await server.send(int(user), f"/{typed}")
                for _ in range(100):
                    await asyncio.sleep(0.02)
                    if (await self.snapshot())[0].log_length > table.log_length:
                        return

    async def play_until_turn_on(self, platform, moves=0):
        for _ in range(moves):
            await self.move()
        while await self.platform_to_move() != platform:
            await self.move()


async def test_a_whole_game_outlasts_a_kill_and_an_outage(discord, telegram, redis_server, tmp_path):
    folders = [tmp_path / name for name in PEOPLE]
    for folder, server in zip(folders, (discord, telegram), strict=True):
        folder.mkdir()
        server.names |= PEOPLE[server.platform]
    telegram.language = "ru"
    async with (
        BotProcess(folders[0], discord, REDIS_URL=redis_server.url) as home_bot,
        BotProcess(folders[1], telegram, REDIS_URL=redis_server.url) as guest_bot,
        open_store(redis_server.url, tmp_path) as store,
    ):
        for user, typed in [(1, "/new usa first-game"), (2, "/join"), (1, "/robot")]:
            await discord.ask(user, typed)
        for server, user in [(discord, 1), (discord, 2), (telegram, 3)]:
            await server.ask(user, "/settings warnings off")
        invitation = await discord.ask(1, "/table share")
        lobby = await telegram.ask(3, re.search("`(.*)`", invitation.markup)[1])
        assert "Ana, Ben, Volt (робот), Cy" in lobby.text
        await discord.ask(1, "/begin")
        sitting = Sitting(store, discord, telegram)

        await sitting.play_until_turn_on("telegram", moves=8)
        home_bot.kill()
        while await sitting.platform_to_move() == "telegram":
            await sitting.move()
        await home_bot.start()

        await sitting.play_until_turn_on("discord", moves=8)
        telegram.is_down = True
        await sitting.play_until_turn_on("telegram")
        telegram.is_down = False

        while await sitting.platform_to_move():
            await sitting.move()
        for server, heading in [(discord, "Round "), (telegram, "Раунд ")]:
            await server.next_message(0, lambda it: "replay.gif" in it.files)
            await server.next_message(0, lambda it, heading=heading: "board.png" in it.files and heading in it.text)
        table, log = await sitting.snapshot()

    assert replay(loading.record_of(table, log)).ok
    assert [(index, log[index].do) for index, _ in sitting.made] == sitting.made
    for server in (discord, telegram):
        assert {user for it in server.messages for user in it.pings} == set(PEOPLE[server.platform])
    for bot in (home_bot, guest_bot):
        assert "Traceback" not in bot.log.read_text()
