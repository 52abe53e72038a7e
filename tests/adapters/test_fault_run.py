import sys

import pytest

from tests.support.fault_run import COMMON, REDIS, FaultRun


@pytest.mark.skipif(sys.platform != "linux", reason="a full disk is made with Linux's prlimit")
async def test_no_move_is_lost_or_doubled_under_every_kind_of_fault(redis_url, tmp_path):
    (folder := tmp_path / "run").mkdir()
    faults = len(COMMON) + len(REDIS) * bool(redis_url)
    tally = await FaultRun(folder, on_redis=bool(redis_url), seed=1, tables=6, faults=faults).run()
    assert tally["acknowledged"] > 0
