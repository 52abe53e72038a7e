"""How likely each seat is to win, by a small network whose weights `benchmarks/train.py` fits."""

import tomllib
from functools import cached_property
from math import exp
from operator import mul
from typing import TypeAlias

from engine.data_files import Data, read_data
from engine.types import Result

CERTAIN = 10**6
"""Chances are whole numbers out of this, and weights are whole too, so that every machine makes the same choice."""


Features: TypeAlias = dict[str, int]
"""The figures, by name, that describe one seat's prospects."""


class Weights(Data):
    """A network with one hidden layer. Each tuple has a number for each hidden unit."""

    features: dict[str, tuple[int, ...]]
    bias: tuple[int, ...]
    output: tuple[int, ...]
    scale: int
    """What the output is divided by."""


class Judge:
    """One game's network, with the weights in that game's `data/judge.toml`."""

    def __init__(self, package: str) -> None:
        self._package = package

    @cached_property
    def _weights(self) -> Weights:
        return Weights.model_validate(tomllib.loads(read_data(self._package, "judge.toml")))

    @cached_property
    def _weights_by_unit(self) -> list[tuple[int, ...]]:
        return list(zip(*self._weights.features.values(), strict=True))

    def chances(self, seats: list[Features]) -> list[int]:
        """Each seat's chance to win, out of `CERTAIN`."""
        return _shares([self._score(features) for features in seats])

    def _score(self, features: Features) -> float:
        weights = self._weights
        if unmatched := features.keys() ^ weights.features.keys():
            raise ValueError(f"{self._package}: features and weights differ in {sorted(unmatched)}; train it again")
        inputs = [features[name] for name in weights.features]
        units = [
            max(0, bias + sum(map(mul, row, inputs)))
            for row, bias in zip(self._weights_by_unit, weights.bias, strict=True)
        ]
        return float(sum(map(mul, weights.output, units)) / weights.scale)


def final_chances(result: Result, close_score: float) -> list[int]:
    """What a finished game is worth to each seat, on the scale of chances.

    Three fifths are for the win. The rest is for how near each seat came, which tells more than who happened to be
    ahead.
    """
    places = result.places
    winners = places.count(1)
    nearness = _shares([score / close_score for score in result.scores])
    chances = []
    for place, near in zip(places, nearness, strict=True):
        for_winning = 3 * CERTAIN // winners if place == 1 else 0
        chances.append((for_winning + 2 * near) // 5)
    return chances


def _shares(scores: list[float]) -> list[int]:
    """The softmax of the scores, out of `CERTAIN`."""
    best = max(scores)
    odds = [round(CERTAIN * exp(score - best)) for score in scores]
    total = sum(odds)
    return [CERTAIN * own // total for own in odds]
