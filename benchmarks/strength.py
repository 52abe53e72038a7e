"""One robot among three of another kind: `python -m benchmarks.strength GAME ROBOT RIVALS [GAMES] [FIRST_SEED]`.

It takes every seat in turn, and in the board game both maps. A shared win counts as its share.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from statistics import mean, median
from time import process_time

from benchmarks.styles import STYLES
from engine.registry import GAMES
from engine.robots.simulation import decide

PLAYERS = 4


def play(name, robot, rivals, seed):
    """Its share of the win, and the seconds of each of its decisions."""
    game, own, times = GAMES[name], seed % PLAYERS, []
    state = game.start(
        PLAYERS, game.read_options(("germany", "usa")[seed // PLAYERS % 2] * (name == "powergrid")), seed
    )
    while (seat := state.turn) is not None:
        kind, view, start = robot if seat == own else rivals, game.view(state, seat), process_time()
        if forced := game.forced_move(state):
            move = forced[1]
        else:
            move = STYLES[kind](game, view, seat) if kind in STYLES else decide(game, kind, view, seat)
        times += [process_time() - start] * (seat == own)
        state, _ = game.apply(state, seat, move)
    places = game.result(state).places
    return (places[own] == 1) / places.count(1), times


def wilson(share, count, z=1.96):
    """The interval at 95% confidence."""
    middle, radius = share + z**2 / (2 * count), z * sqrt(share * (1 - share) / count + z**2 / (4 * count**2))
    return [(middle + sign * radius) / (1 + z**2 / count) for sign in (-1, 1)]


def main(name, robot, rivals, games=400, first_seed=1_000_000):
    seeds = range(int(first_seed), int(first_seed) + int(games))
    with ProcessPoolExecutor() as pool:
        wins, times = zip(*pool.map(partial(play, name, robot, rivals), seeds), strict=True)
    (low, high), totals = wilson(mean(wins), len(wins)), list(map(sum, times))
    print(
        f"{name}: {robot} wins {mean(wins):.1%} ({low:.1%} to {high:.1%}) of {len(wins)} games against {rivals}. "
        f"Slowest decision {max(map(max, times)):.2f} s; a game {median(totals):.1f} s, at most {max(totals):.1f} s."
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
