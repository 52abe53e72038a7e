import gc
import logging
import os
import shutil
from functools import cache

import pytest
from hypothesis import settings

from bot.adapters.discord import replying
from bot.documents.change import Change
from bot.outbox import lobby_picture
from bot.store.redis import RedisStore
from bot.store.sqlite import SqliteStore
from bot.workers.drawing_pool import DrawingPool
from engine.registry import GAMES
from render.powergrid import terrain
from tests.support.club import Club
from tests.support.discord_server import DiscordServer
from tests.support.room import Room
from tests.support.servers import PATIENCE, RedisServer
from tests.support.telegram_server import TelegramServer

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Or every full collection would scan all the libraries."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture
def redis_server(tmp_path):
    if not shutil.which("redis-server"):
        if os.environ.get("CI"):
            pytest.fail("redis-server must be installed in CI")
        pytest.skip("redis-server is not installed: apt install redis-server, or brew install redis")
    server = RedisServer(tmp_path)
    yield server
    server.kill()


@pytest.fixture
async def sqlite(tmp_path):
    store = SqliteStore(tmp_path / "games.sqlite3")
    yield store
    await store.close()


@pytest.fixture(params=["sqlite", "redis"])
def redis_url(request):
    return request.getfixturevalue("redis_server").url if request.param == "redis" else None


@pytest.fixture
async def store(redis_url, tmp_path):
    store = RedisStore(redis_url) if redis_url else SqliteStore(tmp_path / "games.sqlite3")
    yield store
    await store.close()


@pytest.fixture(autouse=True)
def _no_swallowed_faults(request, caplog):
    """The bot turns its own faults into apologies, which must not let a test pass."""
    yield
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors or request.node.get_closest_marker("faulty"), [record.getMessage() for record in errors]


@pytest.fixture(autouse=True)
def _patient_bot(monkeypatch):
    """A slow machine must not make the bot defer a press or give up a picture. Tests of that set their own limits."""
    monkeypatch.setattr(replying, "ANSWER_WITHIN", PATIENCE)
    monkeypatch.setattr(lobby_picture, "LONGEST_WAIT", PATIENCE)


@pytest.fixture(autouse=True)
def _reviews_only_where_wanted(request, monkeypatch):
    """A review takes seconds, and a table that a test has set up in mid-game has no log to review."""
    if "brief_reviews" not in request.fixturenames:
        monkeypatch.setattr(Change, "ask_for_review", lambda change, table: None)


@pytest.fixture(autouse=True)
def _hasty_hard_robot(request, monkeypatch):
    """It imagines a single state for each move, unless the test is marked."""
    if not request.node.get_closest_marker("full_effort"):
        for game in GAMES.values():
            monkeypatch.setitem(vars(game.strategies), "auction_trials", 1)
            monkeypatch.setitem(vars(game.strategies), "trials", 1)


@pytest.fixture
def brief_reviews(monkeypatch):
    """Finished games are reviewed, with only enough effort for their last decisions."""
    for game in GAMES.values():
        monkeypatch.setitem(vars(game.strategies), "review_effort", lambda state: 2500)


@pytest.fixture
def few_drawings(monkeypatch):
    """For whole games that look at no picture: each kind is drawn once, and stands for the later ones."""
    run, drawn = DrawingPool.run, {}

    async def once(pool, draw, scene, purpose):
        if draw not in drawn:
            drawn[draw] = await run(pool, draw, scene, purpose)
        return drawn[draw]

    monkeypatch.setattr(DrawingPool, "run", once)


@pytest.fixture
def rough_terrain(monkeypatch):
    """For tests of where things lie on many maps: land is not smoothed, which is most of the work."""
    monkeypatch.setattr(terrain, "OVERSAMPLE", 1)
    monkeypatch.setattr(terrain, "_drawn_once", cache(terrain._drawn_once.__wrapped__))


@pytest.fixture
def room(sqlite):
    return Room(sqlite)


@pytest.fixture
def club(sqlite):
    return Club(sqlite)


@pytest.fixture
async def discord():
    async with DiscordServer() as server:
        yield server
    assert server.violations == []


@pytest.fixture
async def telegram():
    async with TelegramServer() as server:
        yield server
    assert server.violations == []
