"""Whole games through the real clients."""

import asyncio
from contextlib import AsyncExitStack
from functools import partial

import pytest

from bot.documents.table import Table
from bot.store.connect import open_store
from bot.tables import loading
from engine import read_records, replay
from engine.robots.simulation import robot_move
from tests.support.bots import BotProcess, powergrid, running
from tests.support.positions import game_of
from tests.support.servers import PATIENCE, until
from tests.support.thumb import Thumb, words

PEOPLE = (1, 2, 3)


@pytest.fixture
def server(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def storage(request):
    return {"REDIS_URL": request.getfixturevalue("redis_server").url} if request.param == "redis" else {}


class Onlooker:
    """Follows the prompts in the chat, and looks into the store only to think of a good move."""

    def __init__(self, server, store, seconds_a_move=60):
        self.seconds_a_move = seconds_a_move
        self.server, self.store, self.made, self.key = server, store, [], None

    async def next_turn(self):
        """The prompt for whoever's turn it is, who must have been mentioned in it."""
        async with asyncio.timeout(PATIENCE):
            while (table := await self.table()).is_live and not table.ask_of(
                table.state and loading.load_state(table).turn
            ):
                await asyncio.sleep(0.01)
        if not table.is_live:
            return None
        state = loading.load_state(table)
        player, ask = table.players[state.turn], f":{table.ask_of(state.turn).id}:"
        prompt = await self.server.next_message(
            0, lambda it: it.pings and any(ask in payload for payload in it.buttons.values())
        )
        self.server.clock.skip(self.seconds_a_move)
        user = int(player.user.partition(":")[2])
        assert user in prompt.pings
        move = robot_move(game_of(state), state, state.turn, "normal")
        self.made.append((table.log_length, game_of(state).write_move(state, move)))
        return user, prompt, partial(Thumb, state, move, prompt.text, player.name)

    async def tap_move(self, user, shown, make_thumb):
        thumb = make_thumb()
        while (await self.table()).log_length == self.made[-1][0]:
            before = dict(shown.buttons)
            answer = await self.server.press(user, shown, shown.buttons[thumb.choose(list(shown.buttons))])
            shown = answer if answer.buttons else shown
            if (
                (await self.table()).log_length == self.made[-1][0]
                and shown.buttons == before
                and not thumb.state.bidding
            ):
                await until(lambda shown=shown, before=before: shown.buttons != before, "a question")

    async def type_move(self, user):
        """Until it is stored; again if the bot asks whether it is meant, or says that it came too fast."""
        index, move = self.made[-1]
        before = len(self.server.messages)
        await self.server.send(user, f"/{move}")
        async with asyncio.timeout(PATIENCE):
            while (await self.table()).log_length == index:
                said = " ".join(message.text for message in self.server.messages[before:])
                if "Too fast" in said or "same command again" in said:
                    await asyncio.sleep("Too fast" in said)
                    return await self.type_move(user)
                await asyncio.sleep(0.01)
        return None

    async def until_tidied(self):
        """Until only the open asks' prompts have buttons, or the result. On Telegram that takes a quiet minute."""
        still_needed = max(1, len((await self.table()).asks))

        def is_tidy():
            self.server.clock.skip(1)
            return len([it for it in self.server.messages if it.pings and it.buttons]) <= still_needed

        await until(is_tidy, "the removal of old buttons")

    async def table(self):
        if not self.key:
            [self.key] = [key async for key in self.store.keys(Table.key(""))]
        return Table.load((await self.store.read(self.key)).body)


@pytest.mark.parametrize(("server", "storage"), [("discord", "redis"), ("telegram", "sqlite")], indirect=True)
async def test_a_typed_game_goes_on_after_the_bot_is_killed(server, storage, tmp_path):
    async with (
        BotProcess(tmp_path, server, **storage) as bot,
        open_store(storage.get("REDIS_URL"), tmp_path / "data") as store,
    ):
        for user, typed in [
            (1, "/new powergrid usa"),
            (2, "/join"),
            (3, "/join"),
            (1, "/robot"),
            (2, "/settings warnings off"),
        ]:
            await server.ask(user, typed)
        await server.send(1, "/begin")
        game, kills = Onlooker(server, store, seconds_a_move=0), {25, 70}
        while turn := await game.next_turn():
            await game.type_move(turn[0])
            if len(game.made) in kills:
                bot.kill()
                await bot.start()
        await server.next_message(0, lambda message: "replay.gif" in message.files)

    [record] = read_records(powergrid(tmp_path, "export", **storage).stdout)
    assert replay(record).ok
    assert record.result
    assert [(index, record.moves[index].do) for index, _ in game.made] == game.made
    posted = [name for message in server.messages for name in message.files]
    assert posted.count("result.png") == 1
    assert posted.count("map.png") > 6
    assert posted.count("market.png") > 18
    log = bot.log.read_text()
    assert log.count("signed in") == 1 + len(kills)
    assert "Traceback" not in log
    assert "secret" not in log


@pytest.mark.parametrize(("server", "redis_url"), [("discord", "sqlite"), ("telegram", "redis")], indirect=True)
async def test_a_game_is_played_by_buttons_alone_across_a_restart(server, store):
    async with AsyncExitStack() as bot:
        await bot.enter_async_context(running(store, server))
        await server.ask(1, "/help")
        for user, label in [(1, "New game"), (2, "Join"), (1, "Add a robot"), (1, "USA"), (2, "Begin")]:
            shown = await server.next_message(
                0, lambda it, label=label: label in it.buttons and it is server.messages[-1]
            )
            before = len(server.messages)
            await (server.tap if server.channel < 0 else server.press)(user, shown, shown.buttons[label])
            await server.next_message(before)
        game = Onlooker(server, store)
        while turn := await game.next_turn():
            if len(game.made) == 40:
                await game.until_tidied()
                await bot.aclose()
                await bot.enter_async_context(running(store, server, seed=2))
            await game.tap_move(*turn)
        await server.next_message(0, lambda message: "replay.gif" in message.files)
        await game.until_tidied()

    record = loading.record_of(*await loading.snapshot(store, Table.key((await game.table()).id)))
    assert record.result
    assert record.map == "usa"
    for index, wanted in game.made:
        assert words(record.moves[index].do) == words(wanted)
    assert [list(it.buttons) for it in server.messages if it.pings and it.buttons] == [
        ["Rematch", "New game", "Ranking"]
    ]


@pytest.mark.parametrize("game", ["cardgame", "factory"])
@pytest.mark.parametrize("server", ["discord", "telegram"], indirect=True)
async def test_the_other_games_are_played_to_their_end_by_typing_and_tapping(server, sqlite, game):
    async with running(sqlite, server):
        for user, typed in [
            (1, f"/new {game}"),
            (2, "/join"),
            (1, "/settings warnings off"),
            (2, "/settings warnings off"),
        ]:
            await server.ask(user, typed)
        await server.send(1, "/begin")
        onlooker = Onlooker(server, sqlite)
        while turn := await onlooker.next_turn():
            user, prompt, *_ = turn
            if tapped := [it for it in prompt.buttons.values() if it.endswith(f":!{onlooker.made[-1][1]}")]:
                await server.press(user, prompt, tapped[0])
            else:
                await onlooker.type_move(user)
        await server.next_message(0, lambda message: "result.png" in message.files)
    record = loading.record_of(*await loading.snapshot(sqlite, Table.key((await onlooker.table()).id)))
    assert record.game == game
    assert replay(record).ok
    assert record.result
    assert [(index, record.moves[index].do) for index, _ in onlooker.made] == onlooker.made
