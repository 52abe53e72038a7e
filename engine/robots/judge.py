"""How likely each seat is to win, by a small network whose weights `benchmarks/train.py` fits."""

import tomllib
from functools import cached_property
from math import exp
from operator import mul

from engine.data import Data, read_data
from engine.types import Result

CERTAIN = 10**6
"""Chances are whole numbers out of this, and weights are whole too, so that every machine makes the same choice."""


class Weights(Data):
    hidden: tuple[tuple[int, ...], ...]
    """For each unit: a weight for each feature, and its bias."""
    output: tuple[int, ...]
    scale: int


class Judge:
    def __init__(self, package: str) -> None:
        self._package = package

    @cached_property
    def _weights(self) -> Weights:
        return Weights.model_validate(tomllib.loads(read_data(self._package, "judge.toml")))

    def chances(self, features: list[list[int]]) -> list[int]:
        weights, scores = self._weights, []
        for inputs in ([*own, 1] for own in features):
            units = [max(0, sum(map(mul, row, inputs))) for row in weights.hidden]
            scores.append(sum(map(mul, weights.output, units)) / weights.scale)
        return _shares(scores)


def final_chances(result: Result, close_score: float) -> list[int]:
    """Mostly the win. The rest is by how near each seat came, which tells more than who happened to be ahead."""
    places, near = result.places, _shares([score / close_score for score in next(iter(result.figures.values()))])
    return [
        (3 * CERTAIN * (place == 1) // places.count(1) + 2 * share) // 5
        for place, share in zip(places, near, strict=True)
    ]


def _shares(scores: list[float]) -> list[int]:
    odds = [round(CERTAIN * exp(score - max(scores))) for score in scores]
    return [CERTAIN * it // sum(odds) for it in odds]
