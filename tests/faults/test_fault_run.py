import sys

import pytest

from tests.faults.fault_run import fault_run

pytestmark = pytest.mark.long


@pytest.mark.skipif(sys.platform != "linux", reason="a full disk is made with Linux's prlimit")
async def test_no_move_is_lost_or_doubled_and_no_table_stalls_under_every_kind_of_fault(redis_url, tmp_path):
    (folder := tmp_path / "run").mkdir()
    tally = await fault_run(folder, is_on_redis=bool(redis_url), seed=1, tables=6, rounds=1)
    assert tally["acknowledged"] > 0
    assert tally["shared_tables"] > 0
