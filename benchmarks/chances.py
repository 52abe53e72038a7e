"""How often the review's chances come true: `python -m benchmarks.chances GAME [GAMES]`.

The games are of the kinds that `benchmarks.calibrate` fits its figures to, but from other seeds.
"""

import sys
import tomllib
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import numpy as np

from benchmarks.calibrate import chances, play, rounds_of
from engine.data_files import read_data
from engine.robots.judge import Calibration

FIRST_SEED = 1_000_000
BANDS = (0, 0.1, 0.2, 0.35, 0.5, 0.7, 0.9, 1.01)


def report(title, games, figures):
    pairs = [(chances(terms, figures), wins) for terms, wins in rounds_of(games)]
    said, won = (np.concatenate(column) for column in zip(*pairs, strict=True))
    bands = np.digitize(said, BANDS)
    cells = [(said[bands == band].mean(), won[bands == band].mean()) for band in np.unique(bands)]
    worst = max(abs(chance - share) for chance, share in cells)
    listed = ", ".join(f"{chance:.0%} won {share:.0%}" for chance, share in cells)
    print(f"{title}, {len(games)} games: {listed}. Off by at most {100 * worst:.1f} points.")


def main(name, count=600):
    calibration = Calibration.model_validate(tomllib.loads(read_data(f"engine.{name}", "calibration.toml")))
    figures = np.array(list(calibration.model_dump().values()))
    with ProcessPoolExecutor() as pool:
        seeds = range(FIRST_SEED, FIRST_SEED + int(count))
        games = [game for game in pool.map(partial(play, name), seeds, chunksize=10) if game]
    mixed = [game for game in games if game.is_mixed]
    report(f"{name}, mixed strength", mixed, figures)
    report(f"{name}, equal strength", [game for game in games if not game.is_mixed], figures)
    if other_maps := [game for game in mixed if game.is_on_another_map]:
        report(f"{name}, mixed strength on other maps", other_maps, figures)


if __name__ == "__main__":
    main(*sys.argv[1:])
