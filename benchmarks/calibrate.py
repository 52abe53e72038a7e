"""Fits how the judge's scores turn into chances to win: `python -m benchmarks.calibrate GAME [GAMES]`.

Robots of all levels and styles play at tables of any size, and on any map. The figures are fitted to the tables of
mixed strength, since no two people play alike. It writes `calibration.toml`, which `benchmarks.chances` then tests.
The games are kept in `.venv/training`: delete them after training the judge.
"""

import pickle
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from benchmarks.styles import STYLES
from benchmarks.train import KEPT
from benchmarks.training_games import hasty, random_opening
from engine.registry import GAMES
from engine.review.chances import Standing, standings
from engine.review.turns import PlayedGame, Turn
from engine.robots.judge import CERTAIN, Calibration, final_chances
from engine.robots.search import PATIENT_ROUNDS
from engine.robots.simulation import decide

FIRST_SEED = 900_000
KINDS = ["hard", "hard", "normal", "normal", "easy", *STYLES]
EQUAL_TABLES = 0.3
NEWTON_STEPS = 8


class Played(NamedTuple):
    standings: list[Standing]
    wins: list[float]
    is_mixed: bool
    is_on_another_map: bool


def play(name, seed):
    game, random = hasty(GAMES[name]), Random(seed)
    state = random_opening(game, random, seed)
    kinds = random.choices(KINDS, k=len(state.order))
    if random.random() < EQUAL_TABLES:
        kinds = kinds[:1] * len(kinds)
    turns = []
    while (seat := state.turn) is not None:
        if state.round > PATIENT_ROUNDS:
            return None
        view, kind = game.view(state, seat), kinds[seat]
        if not game.has_choice(state, seat):
            move = game.least_move(state)
        else:
            move = STYLES[kind](game, view, seat) if kind in STYLES else decide(game, kind, view, seat)
        turns.append(Turn(len(turns), state, seat, move))
        state, _ = game.apply(state, seat, move)
    wins = [chance / CERTAIN for chance in final_chances(game.result(state))]
    is_on_another_map = name == "powergrid" and state.setup.map not in ("germany", "usa")
    return Played(standings(PlayedGame(game, turns, state))[1:], wins, len(set(kinds)) > 1, is_on_another_map)


def rounds_of(games):
    """For the start of each round: what each figure is multiplied by for each seat, and who won."""
    return [
        (np.array(Calibration.terms(*standing)), np.array(game.wins)) for game in games for standing in game.standings
    ]


def chances(terms, figures):
    scores = terms @ figures
    odds = np.exp(scores - scores.max())
    return odds / odds.sum()


def fit(games):
    """The figures under which the winners at tables of mixed strength are likeliest, by Newton's method."""
    rounds = rounds_of([game for game in games if game.is_mixed])
    figures = np.zeros(len(Calibration.model_fields))
    for _ in range(NEWTON_STEPS):
        slope, curvature = 0, 0
        for terms, wins in rounds:
            shares = chances(terms, figures)
            centred = terms - shares @ terms
            slope += wins @ centred
            curvature += centred.T @ (centred * shares[:, None])
        figures += np.linalg.solve(curvature, slope)
    return figures


def games_of(name, count):
    file = KEPT / f"calibration-{name}-{count}.pickle"
    if not file.exists():
        with ProcessPoolExecutor() as pool:
            games = pool.map(partial(play, name), range(FIRST_SEED, FIRST_SEED + count), chunksize=10)
            KEPT.mkdir(exist_ok=True)
            file.write_bytes(pickle.dumps([tuple(game) for game in games if game]))
    return [Played(*game) for game in pickle.loads(file.read_bytes())]


def main(name, count=800):
    games = games_of(name, int(count))
    lines = [f"{field} = {figure:.3f}" for field, figure in zip(Calibration.model_fields, fit(games), strict=True)]
    text = "\n".join([f"# Written by: python -m benchmarks.calibrate {name} {count}", *lines, ""])
    Path(f"engine/{name}/data/calibration.toml").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
