import pytest

from engine.registry import GAMES
from tests.faults.crowd import Crowd, is_unprovoked

pytestmark = pytest.mark.long


@pytest.mark.faulty
@pytest.mark.parametrize(("seed", "game"), list(enumerate(GAMES)))
async def test_whatever_people_do_every_commit_leaves_a_table_that_can_go_on(sqlite, caplog, seed, game):
    crowd = Crowd(sqlite, seed, [game])
    await crowd.run(steps=200)
    assert crowd.room.invariants.timeouts > 0
    assert [record.getMessage() for record in caplog.records if is_unprovoked(record)] == []
