"""What holds in each of the games, found by tapping at random."""

import re
from random import Random

import pytest

from bot.cli.pace import play_by_ticks
from bot.documents.log import Source
from bot.tables import loading
from engine import replay
from engine.registry import GAMES
from tests.support.positions import NAMES
from tests.support.room import text
from tests.support.wandering import assert_fits, wander

pytestmark = pytest.mark.long

FORGED = (
    "?",
    "?0",
    "?0.zz",
    "?9999.1",
    "?@",
    "?@pass",
    "?cards",
    "!$ZZ",
    "!@",
    "!power@9",
    "#5",
    "#ok",
    "?1.1.1.1",
    "?-1",
    "?$S9",
    "?b0$Z",
    "?b0$Bm",
    "!$Sm7",
    "?d99$H9",
    "Y$Xs0",
)


def has_undone(room):
    return any("takes back" in text(post) for post in room.posts)


@pytest.mark.parametrize(("game", "players"), [("cardgame", 2), ("cardgame", 4), ("factory", 2), ("factory", 5)])
async def test_random_taps_plans_undo_and_timeouts_reach_the_end_and_the_record_replays(room, game, players):
    random = Random(players)
    await room.sit(GAMES[game].start(players, {"hidden-cash": players > 2}, 1), robots=NAMES[2:])
    await room.say("Ann", "/table clock 1h", admin=True)
    await room.wait(1.1)  # so that every game has a timeout
    while (stored := await room.table()).is_live:
        ask = stored.asks[0]
        name, chance = stored.names[ask.seats[0]], random.random()
        if chance < 0.03:
            await room.wait(1.1)
        elif chance < 0.08 or (stored.undo and stored.undo.state and not has_undone(room)):
            await room.say(stored.names[stored.undo.seat] if stored.undo else name, "/undo")
        elif chance < 0.2:
            assert_fits(await room.say(name, press=f"1:{stored.id}:{ask.id}:{random.choice(FORGED)}"))
        elif chance < 0.35:
            await wander(room, name, await room.say(name, "/plan", private=True), random, 5)
        elif chance < 0.7:
            await room.press(name, await room.say(name, "/hint", private=True), "Play that")
        else:
            await wander(room, name, await room.say(name, "/status"), random, 8)
    for post in room.posts:
        assert_fits(post)
    assert "Thank you for playing" in text(room.last)
    assert re.search(r"(Ann|Bob) takes ", text(await room.say("Ann", "/log 1")))
    table, log = await room.snapshot()
    assert {Source.HAND, Source.PLAN, Source.CLOCK} <= {entry.source for entry in log}
    assert has_undone(room)
    record = loading.record_of(table, log)
    assert replay(record).ok
    assert record.result


@pytest.mark.parametrize("game", ["cardgame", "factory"])
async def test_limits_and_plans_cut_the_waiting(game):
    live, planned = [await play_by_ticks([style] * 3, game, seed=1) for style in ("live", "planned")]
    assert planned.ticks < 0.6 * live.ticks
