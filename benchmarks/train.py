"""Fits the weights by which the hard robot judges a position: `python -m benchmarks.train GAME GAMES [OWN_GAMES…]`.

First come so many games of normal robots with odd habits, which are cheap. Each further number is a batch of the hard
robot's own games, played with the weights fitted to all before it. Batches are kept in `.venv/training`, and one that
is there is not played again.

A small network learns what the start of each round is worth to each seat. Its aim is partly the game's result and
partly its own view of the rounds between, which is far less noisy than the result alone.
"""

import pickle
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.training_games import play
from engine.registry import GAMES
from engine.robots.judge import CERTAIN, final_worths

KEPT = Path(".venv/training")
GAMES_A_FILE = 50
SEEDS_A_BATCH = 100_000

UNITS = 48
EPOCHS = 16
BATCH = 512
RATE = 0.004
DECAY = 0.00005
TRUST_IN_RESULT = 0.6
"""How much of a round's aim is the next round's aim. The rest is the network's own view of the next round."""
OWN_GAME_REPEATS = 3
HELD_OUT = 10
"""One game in so many is not fitted, to show overfitting."""
MOST_SEATS = 6
HIDDEN_SCALE = 2**14
OUTPUT_SCALE = 2**10
"""The weights of the two layers are multiplied by these, to make them whole."""


class Rounds(NamedTuple):
    """Arrays with a row for the start of each round. Games follow one another, each padded to `MOST_SEATS`."""

    features: np.ndarray
    is_seated: np.ndarray
    results: np.ndarray
    rounds_to_go: np.ndarray
    is_own: np.ndarray
    is_held_out: np.ndarray


def rounds_of_game(name, is_own, seed, states):
    game = GAMES[name]
    *starts, end = states
    features = [[list(seat.values()) for seat in game.strategies.features(state)] for state in starts]
    padding = MOST_SEATS - len(end.order)
    worths = final_worths(game.result(end), game.strategies.close_score) + [0] * padding
    return Rounds(
        features=np.pad(np.array(features, dtype=np.float32), ((0, 0), (0, padding), (0, 0))),
        is_seated=np.array([np.arange(MOST_SEATS) < len(end.order)] * len(starts)),
        results=np.array([worths] * len(starts), dtype=np.float32) / CERTAIN,
        rounds_to_go=np.arange(len(starts))[::-1],
        is_own=np.full(len(starts), is_own),
        is_held_out=np.full(len(starts), seed % HELD_OUT == 0),
    )


def joined(parts):
    return Rounds(*map(np.concatenate, zip(*parts, strict=True)))


def rounds_of_file(name, is_own, first_seed):
    seeds = range(first_seed, first_seed + GAMES_A_FILE)
    file = KEPT / f"{name}-{first_seed}.pickle"
    if not file.exists():
        file.write_bytes(pickle.dumps([play(name, is_own, seed) for seed in seeds]))
    games = zip(seeds, pickle.loads(file.read_bytes()), strict=True)
    return joined([rounds_of_game(name, is_own, seed, states) for seed, states in games if len(states) > 1])


def rounds_of_batch(name, batch, games):
    first_seeds = range(batch * SEEDS_A_BATCH, batch * SEEDS_A_BATCH + games, GAMES_A_FILE)
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:  # so that each reads the newest weights
        return joined(list(pool.map(partial(rounds_of_file, name, batch > 0), first_seeds)))


def predict(weights, inputs, is_seated):
    """The hidden units, and each seat's share."""
    hidden, output = weights
    units = np.maximum(inputs.reshape(-1, len(hidden)) @ hidden, 0)
    scores = np.where(is_seated, (units @ output).reshape(is_seated.shape), np.float32(-1e9))
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    return units, odds / odds.sum(axis=1, keepdims=True)


def gradients(weights, inputs, is_seated, aims):
    """The gradient of the cross-entropy for each layer."""
    units, shares = predict(weights, inputs, is_seated)
    error = ((shares - aims) / len(inputs)).reshape(-1)
    unit_errors = np.outer(error, weights[1]) * (units > 0)
    return [inputs.reshape(len(error), -1).T @ unit_errors, units.T @ error]


def aims_of(rounds, shares):
    """What each round is to be judged as, worked back from each game's last."""
    aims = rounds.results.copy()
    for to_go in range(1, rounds.rounds_to_go.max() + 1):
        [rows] = np.nonzero(rounds.rounds_to_go == to_go)
        aims[rows] = TRUST_IN_RESULT * aims[rows + 1] + (1 - TRUST_IN_RESULT) * shares[rows + 1]
    return aims


def fit(rounds, inputs):
    """The two layers' weights, fitted by Adam."""
    random = np.random.default_rng(0)
    weights = [random.normal(0, 0.1, shape).astype(np.float32) for shape in ((inputs.shape[2], UNITS), UNITS)]
    means = [np.zeros_like(layer) for layer in weights]
    squares = [np.zeros_like(layer) for layer in weights]
    repeats = np.where(rounds.is_own, OWN_GAME_REPEATS, 1) * ~rounds.is_held_out
    rows = np.repeat(np.arange(len(inputs)), repeats)
    aims = rounds.results
    updates = 0
    for epoch in range(EPOCHS):
        for batch in np.array_split(random.permutation(rows), len(rows) // BATCH):
            updates += 1
            slopes = gradients(weights, inputs[batch], rounds.is_seated[batch], aims[batch])
            for weight, slope, average, square in zip(weights, slopes, means, squares, strict=True):
                slope += DECAY * weight
                average += 0.1 * (slope - average)
                square += 0.001 * (slope**2 - square)
                weight -= RATE * (1 - epoch / EPOCHS) * average / (np.sqrt(square / (1 - 0.999**updates)) + 1e-8)
        _, shares = predict(weights, inputs, rounds.is_seated)
        aims = aims_of(rounds, shares)
    losses = -(rounds.results * np.log(shares + 1e-9)).sum(axis=1)
    for is_own in np.unique(rounds.is_own):
        fitted, held_out = (losses[(rounds.is_own == is_own) & (rounds.is_held_out == it)] for it in (False, True))
        games = "own games" if is_own else "normal games"
        print(f"{len(fitted)} rounds of {games}: loss {fitted.mean():.4f}, and {held_out.mean():.4f} held out")
    return weights


def train(rounds):
    """The weights for raw features: a row for each feature, the bias, and the output layer.

    One more input tells the network which kind of game it sees. The robot gets the view of its own games.
    """
    seated = rounds.features[rounds.is_seated]
    centre = seated.mean(axis=0, dtype=np.float64).astype(np.float32)
    spread = seated.std(axis=0, dtype=np.float64).astype(np.float32) + 1e-3
    inputs = np.pad((rounds.features - centre) / spread, ((0, 0), (0, 0), (0, 2)), constant_values=1)
    inputs[~rounds.is_own, :, -1] = 0
    hidden, output = fit(rounds, inputs)
    rows = hidden[:-2] / spread[:, None]
    bias = hidden[-2] + hidden[-1] * rounds.is_own.any() - centre @ rows
    return rows, bias, output


def whole(weights, scale):
    return np.rint(weights * scale).astype(int).tolist()


def write_weights(name, batches, rows, bias, output):
    game = GAMES[name]
    feature_names = game.strategies.features(game.start(4, {}, 0))[0]
    lines = [
        f"# Written by: python -m benchmarks.train {name} {' '.join(batches)}",
        f"scale = {HIDDEN_SCALE * OUTPUT_SCALE}",
        f"output = {whole(output, OUTPUT_SCALE)}",
        f"bias = {whole(bias, HIDDEN_SCALE)}",
        "",
        "[features]",
        *(f"{feature} = {whole(row, HIDDEN_SCALE)}" for feature, row in zip(feature_names, rows, strict=True)),
        "",
    ]
    Path(f"engine/{name}/data/judge.toml").write_text("\n".join(lines), encoding="utf-8")


def main(name, *batches):
    KEPT.mkdir(exist_ok=True)
    parts = []
    for batch, games in enumerate(batches):
        parts.append(rounds_of_batch(name, batch, int(games)))
        is_next_kept = (KEPT / f"{name}-{(batch + 1) * SEEDS_A_BATCH}.pickle").exists()
        if batch == len(batches) - 1 or not is_next_kept:
            write_weights(name, batches[: batch + 1], *train(joined(parts)))


if __name__ == "__main__":
    main(*sys.argv[1:])
