"""`powergrid simulate --pace`: how long a game keeps its players waiting.

Robots play as people would, at the real table service. Only a player who was mentioned looks at the game.

Time is counted in two ways. In a tick, each player who was mentioned in the tick before looks once. For days, each
looks at random, on average every two hours from 08:00 to 23:00.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import count
from random import Random

from bot.cli.paced_game import PacedGame, Style
from bot.documents.table import Table
from bot.tables import loading
from engine.records.record import Record

HOURS_BETWEEN_LOOKS = 2
WAKING_HOURS = 15


@dataclass
class Pace:
    record: Record
    ticks: int
    mentions: list[int]
    """How often each player was mentioned, in the order of the styles given."""
    failed_plans: list[int]
    """How often each player's plan stopped, in the same order."""


@asynccontextmanager
async def _begun(styles: list[Style], options: str, seed: int) -> AsyncIterator[PacedGame]:
    game = PacedGame(styles, seed)
    try:
        await game.begin(options)
        yield game
    finally:
        await game.store.close()


async def play_by_ticks(styles: list[Style], options: str, seed: int) -> Pace:
    """Play one game with a player of each style. `options` is what the first of them types after `/new`."""
    tick_of_move: list[int] = []
    async with _begun(styles, options, seed) as game:
        for tick in count(1):
            start = await game.see()
            looking = game.those_to_look(start)
            game.chat.unseen.clear()
            for user in looking:
                await game.look(user, start)
            table = (await game.see()).table
            new_moves = table.log_length - len(tick_of_move)
            tick_of_move += [tick] * new_moves
            if not table.is_live:
                break
        found = await loading.snapshot(game.store, Table.key(table.id))
    assert found
    record = loading.record_of(*found).model_copy(update={"ticks": tick_of_move})
    users = [user.id for user in game.styles]
    mentions = [game.chat.mentions[user] - 1 for user in users]  # the thanks at the end ask nothing
    return Pace(record, tick, mentions, [game.failed[user] for user in users])


async def play_by_days(styles: list[Style], options: str, seed: int) -> float:
    """The days that such a game takes."""
    random = Random(seed)
    hours = 0.0
    async with _begun(styles, options, seed) as game:
        while (play := await game.see()).table.is_live:
            waiting = game.those_to_look(play)
            hours += random.expovariate(len(waiting) / HOURS_BETWEEN_LOOKS)  # until the first of them looks
            user = random.choice(waiting)
            game.chat.unseen.discard(user.id)
            await game.look(user, play)
    return hours / WAKING_HOURS
