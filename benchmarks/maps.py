"""The robots on every map and edition: `python -m benchmarks.maps [GAMES] [MAP…]`.

For each, it prints the median rounds of four normal robots. For a map that is named, it adds the wins of one hard robot
among three normal ones.
A robot's illegal move, which a table would replace by its fallback, ends the run.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from statistics import mean, median

from benchmarks.strength import PLAYERS, play
from engine.powergrid.board import MAPS
from engine.powergrid.edition import EDITIONS
from engine.powergrid.game import POWER_GRID
from engine.robots.simulation import simulate

FIRST_SEED = 1_000_000


def rounds_played(options, seed):
    state, _ = simulate(POWER_GRID, ["normal"] * PLAYERS, POWER_GRID.read_options(options), seed)
    return state.round


def main(games=40, *maps):
    seeds = range(FIRST_SEED, FIRST_SEED + int(games))
    with ProcessPoolExecutor() as pool:
        for map_id, edition in product(maps or MAPS, EDITIONS):
            options = f"{map_id} {edition}"
            rounds = list(pool.map(partial(rounds_played, options), seeds))
            print(f"{map_id}, {edition}: {median(rounds):g} rounds, at most {max(rounds)}", flush=True)
            if maps:
                played = list(pool.map(partial(play, "powergrid", "hard", "normal", typed_options=options), seeds))
                slowest = max(max(game.times) for game in played)
                print(f"  hard wins {mean(game.win for game in played):.0%}; slowest decision {slowest:.2f} s")


if __name__ == "__main__":
    main(*sys.argv[1:])
