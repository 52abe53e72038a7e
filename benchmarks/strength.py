"""One robot among three of another kind: `python -m benchmarks.strength GAME ROBOT RIVALS [GAMES] [FIRST_SEED]`.

A kind is a level, a style, an exploiter, or `released` for the release's hard robot. The robot takes every seat in
turn, and in the board game plays Germany and the USA. A shared win counts as its share.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import partial
from math import sqrt
from pathlib import Path
from statistics import mean, median
from time import process_time
from typing import Any, NamedTuple

from benchmarks.exploiters import EXPLOITERS
from benchmarks.release import unpacked
from benchmarks.released_robot import released_move
from benchmarks.styles import STYLES
from engine.game import AnyGame
from engine.plants.events import Sold
from engine.registry import GAMES
from engine.robots.simulation import decide

PLAYERS = 4
RELEASED = "released"
Z_95 = 1.96
"""The standard deviations that hold 95% of a normal distribution."""


@dataclass(frozen=True)
class Match:
    """A game in progress, and the kind of robot in each seat. Exploiters pick on the `own_seat`."""

    game: AnyGame
    typed_options: str
    seed: int
    kinds: list[str]
    own_seat: int
    release: Path | None
    state: Any
    moves: tuple[str, ...] = ()
    events: tuple[Any, ...] = ()
    """What the last move caused."""

    @property
    def view(self):
        return self.game.view(self.state, self.state.turn)

    def after(self, move):
        state, events = self.game.apply(self.state, self.state.turn, move)
        return replace(self, state=state, moves=(*self.moves, self.game.write_move(self.state, move)), events=events)

    def next_move(self):
        game, state, seat = self.game, self.state, self.state.turn
        kind = self.kinds[seat]
        if not game.has_choice(state, seat):
            return game.least_move(state)
        if kind == RELEASED:
            written = released_move(self.release, game.id, PLAYERS, self.typed_options, self.seed, self.moves)
            return game.read_move(state, seat, written)
        if kind in EXPLOITERS:
            return EXPLOITERS[kind](self, self.own_seat)
        return STYLES[kind](game, self.view, seat) if kind in STYLES else decide(game, kind, self.view, seat)


class Played(NamedTuple):
    """How one game went for the robot."""

    win: float
    times: list[float]
    """The seconds that each of its decisions took."""
    purchases: list[Sold]


def share_of_win(places, seat):
    return 1 / places.count(1) if places[seat] == 1 else 0


def play(name, robot, rivals, seed, typed_options=None, release=None):
    game = GAMES[name]
    lap, own_seat = divmod(seed, PLAYERS)
    if typed_options is None:
        typed_options = ("germany", "usa")[lap % 2] if name == "powergrid" else ""
    kinds = [robot if seat == own_seat else rivals for seat in range(PLAYERS)]
    opening = game.start(PLAYERS, game.read_options(typed_options), seed)
    match = Match(game, typed_options, seed, kinds, own_seat, release, opening)
    times, purchases = [], []
    while (seat := match.state.turn) is not None:
        started = process_time()
        move = match.next_move()
        if seat == own_seat:
            times.append(process_time() - started)
        match = match.after(move)
        purchases += [event for event in match.events if isinstance(event, Sold) and event.seat == own_seat]
    return Played(share_of_win(game.result(match.state).places, own_seat), times, purchases)


def wilson(share, count):
    """Wilson's interval for a share, at 95% confidence."""
    middle = share + Z_95**2 / (2 * count)
    radius = Z_95 * sqrt(share * (1 - share) / count + Z_95**2 / (4 * count**2))
    divisor = 1 + Z_95**2 / count
    return (middle - radius) / divisor, (middle + radius) / divisor


def main(name, robot, rivals, games=400, first_seed=1_000_000):
    seeds = range(int(first_seed), int(first_seed) + int(games))
    with unpacked() if RELEASED in (robot, rivals) else nullcontext() as release, ProcessPoolExecutor() as pool:
        wins, times, purchases = zip(*pool.map(partial(play, name, robot, rivals, release=release), seeds), strict=True)
    low, high = wilson(mean(wins), len(wins))
    slowest = max(max(game_times) for game_times in times)
    totals = [sum(game_times) for game_times in times]
    print(
        f"{name}: {robot} wins {mean(wins):.1%} ({low:.1%} to {high:.1%}) of {len(wins)} games against {rivals}. "
        f"Slowest decision {slowest:.2f} s; a game {median(totals):.1f} s, at most {max(totals):.1f} s."
    )
    if name == "powergrid":
        sales = [sale for game_purchases in purchases for sale in game_purchases]
        paid = sum(sale.price for sale in sales) / sum(sale.plant for sale in sales)
        premium = max(sale.price - sale.plant for sale in sales)
        print(f"It paid {paid:.2f} times its plants' numbers, and at most {premium} more.")


if __name__ == "__main__":
    main(*sys.argv[1:])
