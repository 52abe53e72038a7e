"""Whether planning costs the game: one robot that plans whole rounds, among three that decide live.

The games go through the real table service, on both maps, with seats drawn as at any table. Argument: how many.
"""

import asyncio
import sys
from concurrent.futures import ProcessPoolExecutor
from math import sqrt

from bot.cli.pace import play_by_ticks


def share_of_the_win(seed: int) -> float:
    pace = asyncio.run(play_by_ticks(["planned", "live", "live", "live"], ("germany", "usa")[seed % 2], seed))
    assert pace.record.result
    places = pace.record.result["places"]
    return (places["A"] == 1) / list(places.values()).count(1)


def main() -> None:
    games = int(sys.argv[1]) if sys.argv[1:] else 1000
    with ProcessPoolExecutor() as pool:
        rate = sum(pool.map(share_of_the_win, range(games), chunksize=10)) / games
    print(f"The planner wins {rate:.1%} of {games} games, ± {1.96 * sqrt(rate * (1 - rate) / games):.1%} at 95%")


if __name__ == "__main__":
    main()
