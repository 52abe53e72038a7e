"""`powergrid simulate`."""

import asyncio
import gc
import json
import os
import signal
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from typing import TypeVar

from rich.console import Console
from rich.progress import track

from bot.cli.pace import Style, play_by_ticks
from bot.errors import SetupError
from bot.games import PRESENTERS
from bot.languages import translator
from engine import write_record
from engine.frozen import replace
from engine.game import AnyGame
from engine.refusals import Refusal
from engine.registry import GAMES
from engine.robots.simulation import SEAT_NAMES, simulate
from engine.robots.strategies import HARD, LEVELS
from engine.types import Json, Result

T = TypeVar("T")

USUAL_PLAYERS = 4
COLLECT_AFTER = 200_000
"""New objects. A game makes many, and hardly any cycles."""


@dataclass(frozen=True)
class Series:
    game: str
    typed_options: str
    options: Json
    levels: list[str]
    seeds: list[int]

    @classmethod
    def of(cls, name: str, players: int | None, games: int, seed: int, map_name: str, robots: str) -> "Series":
        if name not in PRESENTERS:
            raise SetupError(f"--game {name}: choose {' or '.join(PRESENTERS)}")
        game, random = PRESENTERS[name].game, Random(seed)
        try:
            options = game.read_options(map_name)
        except Refusal as refusal:
            raise SetupError(
                f"--map {map_name}: {PRESENTERS[name].refuse_options(translator(), refusal).lines[0]}"
            ) from None
        seeds = [random.getrandbits(63) for _ in range(games)]
        return cls(name, f"{name} {map_name}", options, _levels(game, options, players, robots), seeds)

    def each(self, play: Callable[["Series", int], T]) -> Iterator[T]:
        """For each seed, in order, on every core."""
        cores = min(
            len(self.seeds), len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        )
        with ExitStack() as stack:
            outcomes: Iterator[T] = map(partial(play, self), self.seeds)
            if cores > 1:
                stack.callback(
                    (pool := ProcessPoolExecutor(cores, initializer=_work_quietly)).shutdown, cancel_futures=True
                )
                batch = 1 if HARD in self.levels else 1 + min(20, len(self.seeds) // cores // 8)
                outcomes = pool.map(partial(play, replace(self, seeds=[])), self.seeds, chunksize=batch)
            console = Console(stderr=True)
            yield from track(outcomes, "Playing", len(self.seeds), console=console, disable=not sys.stderr.isatty())


def _work_quietly() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _levels(game: AnyGame, options: Json, players: int | None, robots: str) -> list[str]:
    levels = [level.strip().lower() for level in robots.split(",")] if robots else []
    players = (len(levels) or USUAL_PLAYERS) if players is None else players
    if players not in (counts := game.player_counts(options)):
        raise SetupError(f"--players {players}: choose {counts[0]} to {counts[-1]}")
    if levels and len(levels) != players:
        raise SetupError(f"--robots names {len(levels)} levels for {players} players")
    if unknown := [level for level in levels if level not in LEVELS]:
        raise SetupError(f"--robots: there is no level {unknown[0]!r}; choose {' or '.join(LEVELS)}")
    return levels or ["normal"] * players


@contextmanager
def _writing(out: Path | None) -> Iterator[Callable[[str], None]]:
    try:
        with (out or Path(os.devnull)).open("w", encoding="utf-8", newline="\n") as file:
            yield partial(print, file=file)
    except OSError as error:
        raise SetupError(f"--out: cannot write {out}: {error.strerror}") from None


def _play(series: Series, seed: int) -> tuple[str, Result | None, int]:
    state, record = simulate(GAMES[series.game], series.levels, series.options, seed)
    return write_record(record), GAMES[series.game].result(state), state.round


def simulate_games(series: Series, out: Path | None, as_json: bool) -> None:
    rounds, scores, wins = [], [], Counter[str]()
    gc.set_threshold(COLLECT_AFTER)
    with _writing(out) as write:
        for record, result, last_round in series.each(_play):
            write(record)
            assert result
            figure, values = next(iter(result.figures.items()))
            rounds.append(last_round)
            scores.append(max(values))
            wins.update({seat: int(place == 1) for seat, place in zip(SEAT_NAMES, result.places, strict=False)})
    if as_json:
        print(json.dumps({"games": len(rounds), "rounds": median(rounds), "score": median(scores), "wins": wins}))
        return
    print(f"Games: {len(rounds)}, of {len(series.levels)} robots" + (f", written to {out}" if out else ""))
    print(f"Rounds: median {median(rounds):g}, from {min(rounds)} to {max(rounds)}")
    print(f"Winner's score ({figure}): median {median(scores):g}, from {min(scores)} to {max(scores)}")
    print("Wins:", ", ".join(f"{seat} ({level}) {wins[seat]}" for seat, level in zip(wins, series.levels, strict=True)))


def _play_by_ticks(series: Series, seed: int) -> tuple[str, dict[str, float]]:
    styles: tuple[Style, ...] = ("live", "simple", "planned")
    players = len(series.levels)
    live, simple, planned = (
        asyncio.run(play_by_ticks([style] * players, series.typed_options, seed)) for style in styles
    )
    return write_record(planned.record), {
        "ticks_live": live.ticks,
        "ticks_simple": simple.ticks,
        "ticks": planned.ticks,
        "mentions_live": sum(live.mentions) / players,
        "mentions": sum(planned.mentions) / players,
        "failed_plans": sum(planned.failed_plans) / players,
    }


def measure_pace(series: Series, out: Path | None, as_json: bool) -> None:
    rows = []
    with _writing(out) as write:
        for record, row in series.each(_play_by_ticks):
            write(record)
            rows.append(row)
    medians = {key: round(median(row[key] for row in rows), 2) for key in rows[0]}
    print(json.dumps(medians) if as_json else "\n".join(f"{key}: {value:g}" for key, value in medians.items()))
