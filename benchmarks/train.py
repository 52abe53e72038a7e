"""Fits the weights by which the hard robot judges a position: `python -m benchmarks.train GAME [GAMES]`.

Normal robots play each other, now and then trying one of the hard robot's candidates at random. A small network then
learns each seat's chance from its features at the start of each round. Seeds start at 0, and the benchmarks' at 10^6.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random

import numpy as np

from engine.bidding import Bid, Pass
from engine.registry import GAMES
from engine.robots.judge import CERTAIN, final_chances
from engine.robots.search import usual_move

UNITS, EPOCHS, BATCH, RATE, DECAY = 32, 24, 256, 0.004, 0.0001
MOST_SEATS = 6
PRECISION = 2**14, 2**10
"""What the weights of the two layers are multiplied by, to make them whole."""


def wandering_move(game, state, random, curiosity, keenness):
    seat = state.turn
    if not game.has_choice(state, seat):
        return game.least_move(state)
    if state.bidding and random.random() < abs(keenness):
        return Bid(state.bidding.bid + 1) if keenness > 0 else Pass()
    if (
        not state.bidding
        and random.random() < curiosity
        and (moves := game.strategies.candidates(game.view(state, seat), seat))
    ):
        return game.cheapen(state, seat, random.choice(moves))
    return usual_move(game, state)


def play(name, seed):
    """The features at the start of each round but the first, and how the game ended."""
    game, random = GAMES[name], Random(seed)
    players = random.choice([4, 4, *game.player_counts({})])
    typed = random.choice(["germany", "usa"] * 6 + ["first-game"]) if name == "powergrid" else ""
    state, positions = game.start(players, game.read_options(typed), seed), []
    habits = [(random.choice([0, 0.05, 0.1, 0.25]), random.choice([0, 0, 0, -0.2, 0.3, 0.6])) for _ in range(players)]
    while state.turn is not None:
        before, (state, _) = (
            state,
            game.apply(state, state.turn, wandering_move(game, state, random, *habits[state.turn])),
        )
        if state.round > before.round:
            positions.append([list(seat.values()) for seat in game.strategies.features(state)])
    padding = MOST_SEATS - players
    features = np.pad(np.array(positions, dtype=np.float32), ((0, 0), (0, padding), (0, 0)))
    shares = [share / CERTAIN for share in final_chances(game.result(state), game.strategies.close_score)] + [
        -1
    ] * padding
    return features, np.array([shares] * len(positions), dtype=np.float32)


def loss_and_gradients(weights, inputs, shares):
    hidden, output = weights
    units = np.maximum(inputs @ hidden, 0)
    scores = np.where(shares < 0, -1e9, units @ output)
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    chances, wanted = odds / odds.sum(axis=1, keepdims=True), np.maximum(shares, 0)
    error = ((chances - wanted) / len(inputs)).reshape(-1)
    units, inputs = units.reshape(len(error), -1), inputs.reshape(len(error), -1)
    loss = -(wanted * np.log(chances + 1e-9)).sum(axis=1).mean()
    return loss, [inputs.T @ (np.outer(error, output) * (units > 0)), units.T @ error]


def fit(inputs, shares):
    """By Adam. The last twentieth is held out, to show whether it has only learnt the games by heart."""
    random, cut, step = np.random.default_rng(0), len(inputs) * 19 // 20, 0
    weights = [random.normal(0, 0.2, shape).astype(np.float32) for shape in ((inputs.shape[2], UNITS), UNITS)]
    means, squares = [np.zeros_like(it) for it in weights], [np.zeros_like(it) for it in weights]
    for epoch in range(EPOCHS):
        for batch in np.array_split(random.permutation(cut), cut // BATCH):
            step += 1
            gradients = loss_and_gradients(weights, inputs[batch], shares[batch])[1]
            for weight, gradient, average, square in zip(weights, gradients, means, squares, strict=True):
                gradient += DECAY * weight
                average += 0.1 * (gradient - average)
                square += 0.001 * (gradient**2 - square)
                weight -= RATE * (1 - epoch / EPOCHS) * average / (np.sqrt(square / (1 - 0.999**step)) + 1e-8)
    fitted, held_out = (
        loss_and_gradients(weights, inputs[part], shares[part])[0] for part in (slice(cut), slice(cut, None))
    )
    print(f"{len(inputs)} positions. Loss {fitted:.4f}, and {held_out:.4f} on those held out.")
    return weights


def main(name, games=12000):
    with ProcessPoolExecutor() as pool:
        features, shares = map(
            np.concatenate, zip(*pool.map(partial(play, name), range(int(games)), chunksize=50), strict=True)
        )
    centre, spread = features[shares >= 0].mean(axis=0), features[shares >= 0].std(axis=0) + 1e-3
    hidden, output = fit(np.pad((features - centre) / spread, ((0, 0), (0, 0), (0, 1)), constant_values=1), shares)
    plain = hidden[:-1] / spread[:, None]
    *rows, bias = np.rint(np.vstack([plain, hidden[-1] - centre @ plain]) * PRECISION[0]).astype(int).tolist()
    game = GAMES[name]
    feature_names = game.strategies.features(game.start(4, {}, 0))[0]
    lines = [
        f"# Written by: python -m benchmarks.train {name} {games}",
        f"scale = {PRECISION[0] * PRECISION[1]}",
        f"output = {np.rint(output * PRECISION[1]).astype(int).tolist()}",
        f"bias = {bias}",
        "",
        "[features]",
        *(f"{feature} = {row}" for feature, row in zip(feature_names, rows, strict=True)),
        "",
    ]
    Path(f"engine/{name}/data/judge.toml").write_text("\n".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
