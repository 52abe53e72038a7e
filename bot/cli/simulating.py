"""`powergrid simulate`."""

import asyncio
import json
import os
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import median

from rich.console import Console
from rich.progress import track

from bot.errors import SetupError
from bot.games import PRESENTERS
from bot.pace import Style, play_by_ticks
from bot.text import voice
from engine import Record, write_record
from engine.basics import Json
from engine.game import AnyGame
from engine.refusals import Refusal
from engine.simulation import simulate

USUAL_PLAYERS = 4


@dataclass(frozen=True)
class Series:
    game: AnyGame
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
                f"--map {map_name}: {PRESENTERS[name].refuse_options(voice(), refusal).lines[0]}"
            ) from None
        seeds = [random.getrandbits(63) for _ in range(games)]
        return cls(game, f"{name} {map_name}", options, _levels(game, options, players, robots), seeds)

    def tracked(self) -> Iterable[int]:
        return track(self.seeds, "Playing", console=Console(stderr=True), disable=not sys.stderr.isatty())


def _levels(game: AnyGame, options: Json, players: int | None, robots: str) -> list[str]:
    levels = [level.strip().lower() for level in robots.split(",")] if robots else []
    players = (len(levels) or USUAL_PLAYERS) if players is None else players
    if players not in (counts := game.player_counts(options)):
        raise SetupError(f"--players {players}: choose {counts[0]} to {counts[-1]}")
    if levels and len(levels) != players:
        raise SetupError(f"--robots names {len(levels)} levels for {players} players")
    if unknown := [level for level in levels if level not in game.robots]:
        raise SetupError(f"--robots: there is no level {unknown[0]!r}; choose {' or '.join(game.robots)}")
    return levels or ["normal"] * players


@contextmanager
def _writing(out: Path | None) -> Iterator[Callable[[Record], None]]:
    try:
        with (out or Path(os.devnull)).open("w", encoding="utf-8", newline="\n") as file:
            yield lambda record: print(write_record(record), file=file)
    except OSError as error:
        raise SetupError(f"--out: cannot write {out}: {error.strerror}") from None


def simulate_games(series: Series, out: Path | None, as_json: bool) -> None:
    game, rounds, scores, wins = series.game, [], [], Counter[str]()
    with _writing(out) as write:
        for seed in series.tracked():
            state, record = simulate(game, series.levels, series.options, seed)
            write(record)
            result = game.result(state)
            assert result
            figure, values = next(iter(result.figures.items()))
            rounds.append(state.round)
            scores.append(max(values))
            wins.update({seat: int(place == 1) for seat, place in zip(record.seats, result.places, strict=True)})
    if as_json:
        print(json.dumps({"games": len(rounds), "rounds": median(rounds), "score": median(scores), "wins": wins}))
        return
    print(f"Games: {len(rounds)}, of {len(series.levels)} robots" + (f", written to {out}" if out else ""))
    print(f"Rounds: median {median(rounds):g}, from {min(rounds)} to {max(rounds)}")
    print(f"Winner's score ({figure}): median {median(scores):g}, from {min(scores)} to {max(scores)}")
    print("Wins:", ", ".join(f"{seat} ({level}) {wins[seat]}" for seat, level in zip(wins, series.levels, strict=True)))


def measure_pace(series: Series, out: Path | None, as_json: bool) -> None:
    styles: tuple[Style, ...] = ("live", "simple", "planned")
    rows = []
    with _writing(out) as write:
        for seed in series.tracked():
            live, simple, planned = (
                asyncio.run(play_by_ticks([style] * len(series.levels), series.typed_options, seed)) for style in styles
            )
            write(planned.record)
            players = len(series.levels)
            rows.append(
                {
                    "ticks_live": live.ticks,
                    "ticks_simple": simple.ticks,
                    "ticks": planned.ticks,
                    "mentions_live": sum(live.mentions) / players,
                    "mentions": sum(planned.mentions) / players,
                    "failed_plans": sum(planned.failed_plans) / players,
                }
            )
    medians = {key: round(median(row[key] for row in rows), 2) for key in rows[0]}
    print(json.dumps(medians) if as_json else "\n".join(f"{key}: {value:g}" for key, value in medians.items()))
