"""The long fault run, on Redis and on SQLite. It fails on a lost or doubled move. Arguments: faults, and the seed."""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.fault_run import FaultRun


def main() -> None:
    faults, seed = [*map(int, sys.argv[1:]), *(208, 1)[len(sys.argv) - 1 :]]
    for name in ("Redis", "SQLite"):
        with TemporaryDirectory() as folder:
            tally = asyncio.run(FaultRun(Path(folder), name == "Redis", seed, tables=12, faults=faults).run())
        print(f"{name}:", ", ".join(f"{key.replace('_', ' ')} {value}" for key, value in tally.items()), flush=True)


if __name__ == "__main__":
    main()
