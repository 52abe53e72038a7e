"""Whether planning costs the game: one robot that plays by its round card, among three that decide live.

The games go through the real table service, on both maps, with seats drawn as at any table. Argument: how many.
"""

import asyncio
import sys
from concurrent.futures import ProcessPoolExecutor
from math import sqrt

from benchmarks.strength import Z_95, share_of_win
from bot.cli.pace import play_by_ticks


def planners_win(seed: int) -> float:
    map_name = ("germany", "usa")[seed % 2]
    pace = asyncio.run(play_by_ticks(["planned", "live", "live", "live"], map_name, seed))
    assert pace.record.result
    places = pace.record.result["places"]
    return share_of_win(list(places.values()), pace.record.seats.index("A"))


def main(games: int = 600) -> None:
    with ProcessPoolExecutor() as pool:
        rate = sum(pool.map(planners_win, range(games), chunksize=10)) / games
    margin = Z_95 * sqrt(rate * (1 - rate) / games)
    print(f"The planner wins {rate:.1%} of {games} games, ± {margin:.1%} at 95%")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
