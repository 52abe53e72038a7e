"""The robots on every map and edition: `python -m benchmarks.maps [GAMES] [MAP…]`.

For each, it prints the median rounds of four normal robots, and the wins of one hard robot among three normal ones.
A robot's illegal move, which a table would replace by its fallback, ends the run.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import mean, median

from benchmarks.strength import PLAYERS, play
from engine.powergrid.board import MAPS
from engine.powergrid.edition import EDITIONS
from engine.powergrid.game import POWER_GRID
from engine.robots.simulation import simulate

FIRST_SEED = 1_000_000


def outcome(options, seed):
    state, _ = simulate(POWER_GRID, ["normal"] * PLAYERS, POWER_GRID.read_options(options), seed)
    win, times, _ = play("powergrid", "hard", "normal", seed, options)
    return state.round, win, max(times)


def main(games=40, *maps):
    seeds = range(FIRST_SEED, FIRST_SEED + int(games))
    with ProcessPoolExecutor() as pool:
        for map_id in maps or MAPS:
            for edition in EDITIONS:
                options = f"{map_id} {edition}"
                rounds, wins, times = zip(*pool.map(partial(outcome, options), seeds), strict=True)
                print(
                    f"{map_id}, {edition}: {median(rounds):g} rounds, at most {max(rounds)}; "
                    f"hard wins {mean(wins):.0%}; slowest decision {max(times):.2f} s",
                    flush=True,
                )


if __name__ == "__main__":
    main(*sys.argv[1:])
