"""`powergrid simulate`: series of games between robots."""

import asyncio
import gc
import json
import os
import signal
import sys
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

from bot.cli.pace import Pace, play_by_days, play_by_ticks
from bot.cli.paced_game import Style
from bot.errors import SetupError
from bot.games import PRESENTERS
from bot.languages import translator
from engine import write_record
from engine.frozen import replace
from engine.game import AnyGame
from engine.powergrid.edition import EDITIONS
from engine.refusals import Refusal
from engine.registry import GAMES
from engine.robots.simulation import SEAT_NAMES, simulate
from engine.robots.strategies import HARD, LEVELS, NORMAL
from engine.types import Json, Result

T = TypeVar("T")

USUAL_PLAYERS = 4
COLLECT_AFTER = 200_000
"""The new objects between garbage collections. A game makes many objects, and hardly any cycles."""


@dataclass(frozen=True)
class Series:
    """The games to play: one for each seed, all with the same options and robots."""

    game: str
    typed_options: str
    options: Json
    levels: list[str]
    seeds: list[int]

    @classmethod
    def of(
        cls, name: str, players: int | None, games: int, seed: int, map_name: str, robots: str, edition: str
    ) -> "Series":
        if name not in PRESENTERS:
            raise SetupError(f"--game {name}: choose {' or '.join(PRESENTERS)}")
        presenter = PRESENTERS[name]
        game = presenter.game
        if edition and (edition.lower() not in EDITIONS or "edition" not in game.carried_over):
            raise SetupError(f"--edition {edition}: only powergrid has editions, which are {' and '.join(EDITIONS)}")
        typed = f"{map_name} {edition}"
        try:
            options = game.read_options(typed)
        except Refusal as refusal:
            reason = presenter.refuse_options(translator(), refusal).lines[0]
            raise SetupError(f"--map {map_name}: {reason}") from None
        random = Random(seed)
        seeds = [random.getrandbits(63) for _ in range(games)]
        return cls(name, f"{name} {typed}", options, _levels(game, options, players, robots), seeds)

    def each(self, play: Callable[["Series", int], T]) -> Iterator[T]:
        """What `play` gives for each seed, in order. The games are spread over every core."""
        cores = min(len(self.seeds), _usable_cores())
        with ExitStack() as stack:
            outcomes: Iterator[T]
            if cores > 1:
                pool = ProcessPoolExecutor(cores, initializer=_ignore_ctrl_c)
                stack.callback(pool.shutdown, cancel_futures=True)
                without_seeds = replace(self, seeds=[])  # it is pickled with every batch
                outcomes = pool.map(partial(play, without_seeds), self.seeds, chunksize=self._batch_size(cores))
            else:
                outcomes = map(partial(play, self), self.seeds)
            console = Console(stderr=True)
            yield from track(outcomes, "Playing", len(self.seeds), console=console, disable=not sys.stderr.isatty())

    def _batch_size(self, cores: int) -> int:
        """How many games a process gets at once. Small batches keep the cores evenly busy."""
        if HARD in self.levels:
            return 1
        games_a_core = len(self.seeds) // cores
        return 1 + min(20, games_a_core // 8)


def _usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _ignore_ctrl_c() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _levels(game: AnyGame, options: Json, players: int | None, robots: str) -> list[str]:
    levels = [level.strip().lower() for level in robots.split(",")] if robots else []
    if players is None:
        players = len(levels) or USUAL_PLAYERS
    counts = game.player_counts(options)
    if players not in counts:
        raise SetupError(f"--players {players}: choose {counts[0]} to {counts[-1]}")
    if levels and len(levels) != players:
        raise SetupError(f"--robots names {len(levels)} levels for {players} players")
    if unknown := [level for level in levels if level not in LEVELS]:
        raise SetupError(f"--robots: there is no level {unknown[0]!r}; choose {' or '.join(LEVELS)}")
    return levels or [NORMAL] * players


@contextmanager
def _writing(out: Path | None) -> Iterator[Callable[[str], None]]:
    """A function that writes a line to the file, or to nowhere if there is none."""
    try:
        with (out or Path(os.devnull)).open("w", encoding="utf-8", newline="\n") as file:
            yield partial(print, file=file)
    except OSError as error:
        raise SetupError(f"--out: cannot write {out}: {error.strerror}") from None


def _play(series: Series, seed: int) -> tuple[str, Result | None, int]:
    """One game's record as a line, its result, and its number of rounds."""
    game = GAMES[series.game]
    state, record = simulate(game, series.levels, series.options, seed)
    return write_record(record), game.result(state), state.round


def simulate_games(series: Series, out: Path | None, as_json: bool) -> None:
    rounds = []
    scores = []
    wins = dict.fromkeys(SEAT_NAMES[: len(series.levels)], 0)
    gc.set_threshold(COLLECT_AFTER)
    with _writing(out) as write:
        for record, result, last_round in series.each(_play):
            write(record)
            assert result
            figure = next(iter(result.figures))
            rounds.append(last_round)
            scores.append(max(result.scores))
            for seat, place in zip(wins, result.places, strict=True):
                if place == 1:
                    wins[seat] += 1
    if as_json:
        print(json.dumps({"games": len(rounds), "rounds": median(rounds), "score": median(scores), "wins": wins}))
        return
    written = f", written to {out}" if out else ""
    print(f"Games: {len(rounds)}, of {len(series.levels)} robots{written}")
    print(f"Rounds: median {median(rounds):g}, from {min(rounds)} to {max(rounds)}")
    print(f"Winner's score ({figure}): median {median(scores):g}, from {min(scores)} to {max(scores)}")
    print("Wins:", ", ".join(f"{seat} ({level}) {wins[seat]}" for seat, level in zip(wins, series.levels, strict=True)))


def _play_by_ticks(series: Series, seed: int) -> tuple[str, dict[str, float]]:
    """One deal played in each style: the planned game's record as a line, and the figures of all three."""
    players = len(series.levels)

    def play_in(style: Style) -> Pace:
        return asyncio.run(play_by_ticks([style] * players, series.typed_options, seed))

    live = play_in("live")
    simple = play_in("simple")
    planned = play_in("planned")
    return write_record(planned.record), {
        "ticks_live": live.ticks,
        "ticks_simple": simple.ticks,
        "ticks": planned.ticks,
        "days": asyncio.run(play_by_days(["planned"] * players, series.typed_options, seed)),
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
    if as_json:
        print(json.dumps(medians))
        return
    for key, value in medians.items():
        print(f"{key}: {value:g}")
