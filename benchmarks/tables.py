"""Tables in every stage of a game, stored by either checkout's own code, and people who play on at them."""

import asyncio
import json
import subprocess
import sys

from bot.actions import MakeMove, encode
from bot.documents.table import Table
from bot.games import PRESENTERS
from bot.tables.loading import load_state
from engine.robots.simulation import robot_move
from tests.support.positions import GAME
from tests.support.servers import Message

_SEAT_PEOPLE = """
import asyncio, json, sys
from bot.store.redis import RedisStore
from tests.support.positions import GAME, robot_game
from tests.support.room import Player, Preferences, seat_people

async def main(url, platform, channels, text_only):
    store = RedisStore(url)
    states = [it for seed in range(6) for it in robot_game(4, "germany", seed)[1][:-40] if not GAME.forced_move(it)]
    always_asked = Preferences(warnings=False, auto_power=False)
    for number, channel in enumerate(channels):
        users = [f"{platform}:{100 + 4 * number + seat}" for seat in range(4)]
        players = [Player(name=f"User{user.partition(':')[2]}", user=user, preferences=always_asked) for user in users]
        table = await seat_people(store, f"{platform}:{channel}", states[number * 37 % len(states)], players, text_only)
        print(table.id)
    await store.close()

asyncio.run(main(*json.loads(sys.argv[1])))
"""
"""It uses only names that this checkout and the release both have."""


async def seat_tables(checkout, url, server, count, text_only=False):
    """Store tables of four people, each with its first prompt waiting. Returns their ids."""
    channels = [1000 + number if server.channel > 0 else -1000 - number for number in range(count)]
    command = [sys.executable, "-c", _SEAT_PEOPLE, json.dumps([url, server.platform, channels, text_only])]
    seated = await asyncio.to_thread(
        subprocess.run, command, cwd=checkout, check=True, stdout=subprocess.PIPE, text=True
    )
    return seated.stdout.split()


class People:
    """Make the normal robot's moves, and follow the prompts."""

    def __init__(self, server, store):
        self._server = server
        self._store = store
        self._prompts = {}
        self._messages_read = 0

    async def table(self, identifier):
        return Table.load((await self._store.read(Table.key(identifier))).body)

    def prompt(self, table, ask):
        for message in self._server.messages[self._messages_read :]:
            if message.first_pings and message.first_buttons:
                numbers = {int(payload.split(":")[2]) for payload in message.first_buttons.values()}
                self._prompts[message.channel, max(numbers)] = message
        self._messages_read = len(self._server.messages)
        return self._prompts.get((_number(table.channel), ask.id))

    def next_move(self, table, is_typed):
        """A function that sends the table's next move."""
        state = load_state(table)
        user, ask = _number(table.players[state.turn].user), table.ask_of(state.turn)
        move = robot_move(GAME, state, state.turn, "normal")
        if is_typed:
            typed = f"/{GAME.write_move(state, move)}"
            return lambda: self._server.send(user, typed, _number(table.channel))
        code = PRESENTERS[GAME.id].code(GAME.view(state, None), state.turn, move)
        prompt = self.prompt(table, ask) or Message(0, _number(table.channel))
        return lambda: self._server.push_press(user, prompt, encode(table.id, ask.id, MakeMove(code)))

    async def await_move(self, before):
        """Until the table has changed, and everyone whom it newly asks has their prompt."""
        while (table := await self.table(before.id)).log_length == before.log_length:
            await asyncio.sleep(0.05)
        new_asks = [ask for ask in table.asks if ask.id > before.last_ask]
        while not all(self.prompt(table, ask) for ask in new_asks):
            await asyncio.sleep(0.05)


def _number(identifier):
    return int(identifier.partition(":")[2])
