"""The long fault run, on Redis and on SQLite. It fails on a lost or doubled move. Arguments: faults, and the seed."""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.fault_run import FaultRun


def main(faults: int = 208, seed: int = 1) -> None:
    for name in ("Redis", "SQLite"):
        with TemporaryDirectory() as folder:
            fault_run = FaultRun(Path(folder), name == "Redis", seed, tables=12, faults=faults)
            tally = asyncio.run(fault_run.run())
        print(f"{name}:", ", ".join(f"{key.replace('_', ' ')} {value}" for key, value in tally.items()), flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
