"""How likely each seat is to win, by a small network whose weights `benchmarks/train.py` fits."""

import tomllib
from functools import cached_property
from math import exp
from operator import mul
from typing import TypeAlias

from engine.data_files import Data, read_data
from engine.position import Position
from engine.types import Result, Seat

CERTAIN = 10**6
"""Chances are whole numbers out of this, and weights are whole too, so that every machine makes the same choice."""
LEAST_TABLE_SKILL = -0.25
"""However badly a table plays, a lead must count for something."""

Features: TypeAlias = dict[str, int]
"""The figures, by name, that describe one seat's prospects."""

LAST_PLACE = 12
"""The network sees a place in turn order on a scale from 0 to this, whatever the number of players."""


def place_in_turn_order(position: Position, seat: Seat) -> int:
    return LAST_PLACE * position.order.index(seat) // (len(position.order) - 1)


class Weights(Data):
    """A network with one hidden layer. Each tuple has a number for each hidden unit."""

    features: dict[str, tuple[int, ...]]
    bias: tuple[int, ...]
    output: tuple[int, ...]
    scale: int
    """What the output is divided by."""


class Calibration(Data):
    """How the network's scores turn into chances to win. `benchmarks/calibrate.py` fits these."""

    sharpness: float
    """What scores are multiplied by."""
    last_sharpness: float
    """What is added to that in the last round. With more rounds left, it is divided among them."""
    table_sharpness: float
    """What the table's mean skill adds to it. A lead means less among players who may throw it away."""
    skill: float
    """What a seat's skill adds to its score."""
    skill_a_round: float
    """The same again, for each round that is left."""

    @staticmethod
    def terms(scores: list[float], rounds_left: float, skills: list[float]) -> list[tuple[float, ...]]:
        """For each seat, what each of the figures is multiplied by."""
        table_skill = max(LEAST_TABLE_SKILL, sum(skills) / len(skills))
        return [
            (score, score / rounds_left, score * table_skill, skill, skill * rounds_left)
            for score, skill in zip(scores, skills, strict=True)
        ]


class Judge:
    """One game's network, with the figures in that game's `data/judge.toml` and `data/calibration.toml`."""

    def __init__(self, package: str) -> None:
        self._package = package

    @cached_property
    def _weights(self) -> Weights:
        return Weights.model_validate(tomllib.loads(read_data(self._package, "judge.toml")))

    @cached_property
    def _weights_by_unit(self) -> list[tuple[int, ...]]:
        return list(zip(*self._weights.features.values(), strict=True))

    @cached_property
    def _calibration(self) -> tuple[float, ...]:
        figures = Calibration.model_validate(tomllib.loads(read_data(self._package, "calibration.toml")))
        return tuple(figures.model_dump().values())

    def scores(self, seats: list[Features]) -> list[float]:
        """How well each seat stands. Only the differences mean anything."""
        return [self._score(features) for features in seats]

    def worths(self, scores: list[float]) -> list[int]:
        """The `final_worths` that are to be expected."""
        return _shares(scores)

    def chances(self, scores: list[float], rounds_left: float, skills: list[float] | None = None) -> list[int]:
        """Each seat's chance to win, out of `CERTAIN`. Without `skills`, all are taken to play equally well."""
        terms = Calibration.terms(scores, rounds_left, skills or [0.0] * len(scores))
        return _shares([sum(map(mul, self._calibration, seat)) for seat in terms])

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


def final_chances(result: Result) -> list[int]:
    """Each seat's share of the win, out of `CERTAIN`."""
    places = result.places
    return [CERTAIN // places.count(1) if place == 1 else 0 for place in places]


def final_worths(result: Result, close_score: float) -> list[int]:
    """What a finished game is worth to each seat, out of `CERTAIN`.

    Three fifths are for the win. The rest is for how near each seat came, which tells more than who happened to be
    ahead.
    """
    nearness = _shares([score / close_score for score in result.scores])
    return [(3 * win + 2 * near) // 5 for win, near in zip(final_chances(result), nearness, strict=True)]


def _shares(scores: list[float]) -> list[int]:
    """The softmax of the scores, out of `CERTAIN`."""
    best = max(scores)
    odds = [round(CERTAIN * exp(score - best)) for score in scores]
    total = sum(odds)
    return [CERTAIN * own // total for own in odds]
