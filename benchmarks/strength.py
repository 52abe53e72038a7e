"""One robot among three of another kind: `python -m benchmarks.strength GAME ROBOT RIVALS [GAMES] [FIRST_SEED]`.

The robot takes every seat in turn, and in the board game plays Germany and the USA. A shared win counts as its share.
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
Z_95 = 1.96
"""The standard deviations that hold 95% of a normal distribution."""


def share_of_win(places, seat):
    return 1 / places.count(1) if places[seat] == 1 else 0


def choose_move(game, state, kind):
    """The move of a robot of this level or style, for the seat whose turn it is."""
    seat = state.turn
    if not game.has_choice(state, seat):
        return game.least_move(state)
    view = game.view(state, seat)
    return STYLES[kind](game, view, seat) if kind in STYLES else decide(game, kind, view, seat)


def play(name, robot, rivals, seed, options=None):
    """The robot's share of the win, and the seconds that each of its decisions took."""
    game = GAMES[name]
    lap, own_seat = divmod(seed, PLAYERS)
    map_name = ("germany", "usa")[lap % 2] if name == "powergrid" else ""
    state = game.start(PLAYERS, options or game.read_options(map_name), seed)
    times = []
    while (seat := state.turn) is not None:
        if seat == own_seat:
            started = process_time()
            move = choose_move(game, state, robot)
            times.append(process_time() - started)
        else:
            move = choose_move(game, state, rivals)
        state, _ = game.apply(state, seat, move)
    return share_of_win(game.result(state).places, own_seat), times


def wilson(share, count):
    """Wilson's interval for a share, at 95% confidence."""
    middle = share + Z_95**2 / (2 * count)
    radius = Z_95 * sqrt(share * (1 - share) / count + Z_95**2 / (4 * count**2))
    divisor = 1 + Z_95**2 / count
    return (middle - radius) / divisor, (middle + radius) / divisor


def main(name, robot, rivals, games=400, first_seed=1_000_000):
    seeds = range(int(first_seed), int(first_seed) + int(games))
    with ProcessPoolExecutor() as pool:
        wins, times = zip(*pool.map(partial(play, name, robot, rivals), seeds), strict=True)
    low, high = wilson(mean(wins), len(wins))
    slowest = max(max(game_times) for game_times in times)
    totals = [sum(game_times) for game_times in times]
    print(
        f"{name}: {robot} wins {mean(wins):.1%} ({low:.1%} to {high:.1%}) of {len(wins)} games against {rivals}. "
        f"Slowest decision {slowest:.2f} s; a game {median(totals):.1f} s, at most {max(totals):.1f} s."
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
