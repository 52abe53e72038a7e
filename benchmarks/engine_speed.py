"""Moves replayed a second, and robot games a second. Arguments: files of records; by default, games of our own."""

import sys
from pathlib import Path
from statistics import median
from time import perf_counter

from engine import Record, read_records, replay
from engine.games import GAMES
from engine.simulation import simulate

GAME = GAMES["powergrid"]
ROBOT_GAMES = 400
PASSES = 7


def moves_a_second(records: list[Record]) -> float:
    started = perf_counter()
    assert all(replay(record).ok for record in records)
    return sum(len(record.moves) for record in records) / (perf_counter() - started)


def main() -> None:
    started = perf_counter()
    games = [simulate(GAME, ["normal"] * 4, {"map": ("germany", "usa")[seed % 2]}, seed) for seed in range(ROBOT_GAMES)]
    print(f"Four robots: {ROBOT_GAMES / (perf_counter() - started):.1f} games a second")
    rounds = [state.round for state, _ in games]
    powered = sorted(max(GAME.result(state).figures["powered"]) for state, _ in games)
    print(f"  rounds: median {median(rounds):g}, most {max(rounds)}")
    print(f"  winner powers: median {median(powered):g}, least {powered[0]}")
    print(f"  winner powers 15 or more: {sum(cities >= 15 for cities in powered) / len(powered):.1%}")

    records = [record for file in sys.argv[1:] for record in read_records(Path(file).read_bytes())]
    records = records or [record for _, record in games[:60]]
    moves_a_second(records)
    speed = median(moves_a_second(records) for _ in range(PASSES))
    print(f"Replay of {len(records)} records: {speed:,.0f} moves a second")


if __name__ == "__main__":
    main()
