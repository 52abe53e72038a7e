"""Fits the weights by which the hard robot judges a position: `python -m benchmarks.train GAME [GAMES]`.

Normal robots play each other, now and then trying one of the hard robot's candidates at random. A small network then
learns each seat's chance from its features at the start of each round. Seeds start at 0, and the benchmarks' at 10^6.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from engine.bidding import Bid, Pass
from engine.registry import GAMES
from engine.robots.judge import CERTAIN, final_chances
from engine.robots.search import usual_move

UNITS = 32
EPOCHS = 24
BATCH = 256
RATE = 0.004
DECAY = 0.0001
MOST_SEATS = 6
EMPTY_SEAT = -1
"""The share of a seat that only pads a game to `MOST_SEATS`."""
HIDDEN_SCALE = 2**14
OUTPUT_SCALE = 2**10
"""The weights of the two layers are multiplied by these, to make them whole."""


class Habit(NamedTuple):
    """How a seat strays from the normal robot's moves."""

    curiosity: float
    """The chance that it tries one of the hard robot's candidates."""
    keenness: float
    """The chance that it raises at any price or, if negative, that it passes."""


def wandering_move(game, state, random, habit):
    seat = state.turn
    if not game.has_choice(state, seat):
        return game.least_move(state)
    if state.bidding:
        if random.random() < abs(habit.keenness):
            return Bid(state.bidding.bid + 1) if habit.keenness > 0 else Pass()
    elif random.random() < habit.curiosity:
        moves = game.strategies.candidates(game.view(state, seat), seat)
        if moves:
            return game.cheapen(state, seat, random.choice(moves))
    return usual_move(game, state)


def random_habit(random):
    return Habit(random.choice([0, 0.05, 0.1, 0.25]), random.choice([0, 0, 0, -0.2, 0.3, 0.6]))


def play(name, seed):
    """The features at the start of each round but the first, and beside each, how the game ended."""
    game = GAMES[name]
    random = Random(seed)
    players = random.choice([4, 4, *game.player_counts({})])
    typed = random.choice(["germany", "usa"] * 6 + ["first-game"]) if name == "powergrid" else ""
    state = game.start(players, game.read_options(typed), seed)
    habits = [random_habit(random) for _ in range(players)]
    positions = []
    while (seat := state.turn) is not None:
        round_before = state.round
        move = wandering_move(game, state, random, habits[seat])
        state, _ = game.apply(state, seat, move)
        if state.round > round_before:
            positions.append([list(features.values()) for features in game.strategies.features(state)])
    padding = MOST_SEATS - players
    features = np.pad(np.array(positions, dtype=np.float32), ((0, 0), (0, padding), (0, 0)))
    chances = final_chances(game.result(state), game.strategies.close_score)
    shares = [chance / CERTAIN for chance in chances] + [EMPTY_SEAT] * padding
    return features, np.array([shares] * len(positions), dtype=np.float32)


def loss_and_gradients(weights, inputs, shares):
    """The cross-entropy of the predicted chances, and its gradient for each layer."""
    hidden, output = weights
    units = np.maximum(inputs @ hidden, 0)
    scores = np.where(shares == EMPTY_SEAT, -1e9, units @ output)
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    chances = odds / odds.sum(axis=1, keepdims=True)
    wanted = np.maximum(shares, 0)
    error = ((chances - wanted) / len(inputs)).reshape(-1)
    units = units.reshape(len(error), -1)
    inputs = inputs.reshape(len(error), -1)
    loss = -(wanted * np.log(chances + 1e-9)).sum(axis=1).mean()
    unit_errors = np.outer(error, output) * (units > 0)
    return loss, [inputs.T @ unit_errors, units.T @ error]


def fit(inputs, shares):
    """The two layers' weights, fitted by Adam. The last twentieth of the positions is held out, to show overfitting."""
    random = np.random.default_rng(0)
    cut = len(inputs) * 19 // 20
    weights = [random.normal(0, 0.2, shape).astype(np.float32) for shape in ((inputs.shape[2], UNITS), UNITS)]
    means = [np.zeros_like(layer) for layer in weights]
    squares = [np.zeros_like(layer) for layer in weights]
    updates = 0
    for epoch in range(EPOCHS):
        for batch in np.array_split(random.permutation(cut), cut // BATCH):
            updates += 1
            _, gradients = loss_and_gradients(weights, inputs[batch], shares[batch])
            for weight, gradient, average, square in zip(weights, gradients, means, squares, strict=True):
                gradient += DECAY * weight
                average += 0.1 * (gradient - average)
                square += 0.001 * (gradient**2 - square)
                weight -= RATE * (1 - epoch / EPOCHS) * average / (np.sqrt(square / (1 - 0.999**updates)) + 1e-8)
    fitted, _ = loss_and_gradients(weights, inputs[:cut], shares[:cut])
    held_out, _ = loss_and_gradients(weights, inputs[cut:], shares[cut:])
    print(f"{len(inputs)} positions. Loss {fitted:.4f}, and {held_out:.4f} on those held out.")
    return weights


def train(features, shares):
    """The weights for raw features: a row for each feature, the bias, and the output layer."""
    seated = features[shares != EMPTY_SEAT]
    centre = seated.mean(axis=0)
    spread = seated.std(axis=0) + 1e-3
    standardised = (features - centre) / spread
    with_bias_input = np.pad(standardised, ((0, 0), (0, 0), (0, 1)), constant_values=1)
    hidden, output = fit(with_bias_input, shares)
    rows = hidden[:-1] / spread[:, None]
    bias = hidden[-1] - centre @ rows
    return rows, bias, output


def whole(weights, scale):
    return np.rint(weights * scale).astype(int).tolist()


def main(name, games=12000):
    with ProcessPoolExecutor() as pool:
        played = pool.map(partial(play, name), range(int(games)), chunksize=50)
        features, shares = zip(*played, strict=True)
    rows, bias, output = train(np.concatenate(features), np.concatenate(shares))
    game = GAMES[name]
    feature_names = game.strategies.features(game.start(4, {}, 0))[0]
    lines = [
        f"# Written by: python -m benchmarks.train {name} {games}",
        f"scale = {HIDDEN_SCALE * OUTPUT_SCALE}",
        f"output = {whole(output, OUTPUT_SCALE)}",
        f"bias = {whole(bias, HIDDEN_SCALE)}",
        "",
        "[features]",
        *(f"{feature} = {whole(row, HIDDEN_SCALE)}" for feature, row in zip(feature_names, rows, strict=True)),
        "",
    ]
    Path(f"engine/{name}/data/judge.toml").write_text("\n".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
