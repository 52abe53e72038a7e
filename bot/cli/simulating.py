"""`powergrid simulate`."""

import os
import sys
from collections import Counter
from pathlib import Path
from random import Random
from statistics import median

from rich.console import Console
from rich.progress import track

from bot.errors import SetupError
from bot.games import PRESENTERS
from bot.text import voice
from engine import write_record
from engine.game import AnyGame, Json
from engine.refusals import Refusal
from engine.simulation import simulate

USUAL_PLAYERS = 4


def simulate_games(
    name: str, players: int | None, games: int, seed: int, out: Path | None, map_name: str, robots: str
) -> None:
    if name not in PRESENTERS:
        raise SetupError(f"--game {name}: choose {' or '.join(PRESENTERS)}")
    game, options = PRESENTERS[name].game, _options(name, map_name)
    levels = _levels(game, options, players, robots)
    seeds, rounds, scores, wins = Random(seed), [], [], Counter[str]()
    try:
        with (out or Path(os.devnull)).open("w", encoding="utf-8", newline="\n") as file:
            for _ in track(range(games), "Playing", console=Console(stderr=True), disable=not sys.stderr.isatty()):
                state, record = simulate(game, levels, options, seeds.getrandbits(63))
                print(write_record(record), file=file)
                result = game.result(state)
                assert result
                figure, values = next(iter(result.figures.items()))
                rounds.append(game.round(state))
                scores.append(max(values))
                wins.update(seat for seat, place in zip(record.seats, result.places, strict=True) if place == 1)
    except OSError as error:
        raise SetupError(f"--out: cannot write {out}: {error.strerror}") from None
    print(f"Games: {games}, of {len(levels)} robots" + (f", written to {out}" if out else ""))
    print(f"Rounds: median {median(rounds):g}, from {min(rounds)} to {max(rounds)}")
    print(f"Winner's score ({figure}): median {median(scores):g}, from {min(scores)} to {max(scores)}")
    print(
        "Wins:", ", ".join(f"{seat} ({level}) {wins[seat]}" for seat, level in zip(record.seats, levels, strict=True))
    )


def _options(name: str, map_name: str) -> Json:
    try:
        return PRESENTERS[name].game.read_options(map_name)
    except Refusal as refusal:
        raise SetupError(f"--map {map_name}: {PRESENTERS[name].refuse_options(voice(), refusal).lines[0]}") from None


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
