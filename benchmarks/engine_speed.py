"""Robot games, and moves replayed, a second on one core. Arguments: files of records; by default, games of our own."""

import gc
import sys
from pathlib import Path
from statistics import median
from time import process_time

from bot.cli.simulate import COLLECT_AFTER
from engine import Record, read_records, replay
from engine.registry import GAMES
from engine.robots.simulation import simulate

ROBOT_GAMES = 400
PASSES = 7


def robot_games(name: str) -> list[Record]:
    game = GAMES[name]
    records, rounds, scores = [], [], []
    started = process_time()
    for seed in range(ROBOT_GAMES):
        options = {"map": ("germany", "usa")[seed % 2]} if name == "powergrid" else {}
        state, record = simulate(game, ["normal"] * 4, options, seed)
        result = game.result(state)
        records.append(record)
        rounds.append(state.round)
        scores.append(max(result.scores))
    speed = ROBOT_GAMES / (process_time() - started)
    figure = next(iter(result.figures))
    print(
        f"{name}: {speed:.1f} games a second; median {median(rounds):g} rounds;",
        f"the winner's {figure}: median {median(scores):g}, least {min(scores)}",
    )
    return records


def moves_a_second(records: list[Record]) -> float:
    started = process_time()
    assert all(replay(record).ok for record in records)
    return sum(len(record.moves) for record in records) / (process_time() - started)


def main() -> None:
    gc.set_threshold(COLLECT_AFTER)
    own = [record for name in GAMES for record in robot_games(name)[:20]]
    given = [record for file in sys.argv[1:] for record in read_records(Path(file).read_bytes())]
    records = given or own
    speed = median(moves_a_second(records) for _ in range(PASSES))
    print(f"Replay of {len(records)} records: {speed:,.0f} moves a second")


if __name__ == "__main__":
    main()
