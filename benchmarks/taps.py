"""Taps for each decision, when games are entered by buttons through the real host.

Warnings are on, and confirming one counts. Passes are left out. Arguments: files of records, beside robots' games.
"""

import asyncio
import sys
from collections import defaultdict
from itertools import product
from math import ceil
from pathlib import Path
from statistics import median

from bot.store.sqlite import MEMORY, SqliteStore
from engine import Record, read_records
from engine.bidding import Pass
from engine.plants.running import Power
from engine.powergrid.moves import Build, Buy
from tests.support.positions import robot_game
from tests.support.room import Room
from tests.support.thumb import enter_by_taps

PASSES = (Pass(), Buy(), Build(), Power())


async def measure(title: str, records: list[Record]) -> None:
    store = SqliteStore(MEMORY)
    taps = defaultdict(list)
    for record in records:
        async for move, count in enter_by_taps(Room(store, reviews_games=False), record):
            if move not in PASSES:
                taps[type(move).__name__].append(count)
    await store.close()
    print(title)
    for kind, counts in sorted(taps.items()):
        high = sorted(counts)[ceil(0.95 * len(counts)) - 1]
        print(f"  {kind}: median {median(counts):g}, 95th percentile {high}, most {max(counts)}, of {len(counts)}")


async def main() -> None:
    games = []
    for players, map_name, seed in product(range(2, 7), ("germany", "usa"), (1, 2)):
        record, _ = robot_game(players, map_name, seed)
        games.append(record)
    await measure(f"{len(games)} robots' games", games)
    for file in sys.argv[1:]:
        source = await asyncio.to_thread(Path(file).read_bytes)
        await measure(Path(file).name, read_records(source))


if __name__ == "__main__":
    asyncio.run(main())
