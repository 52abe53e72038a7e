"""Robots' games here and in an earlier commit, turn about: `python -m benchmarks.beside_release COMMIT [PAIRS]`.

It prints how much processor time this checkout takes for each second of that commit's, and whether the games are equal.
"""

import resource
import subprocess
import sys
from statistics import median

from benchmarks.release import HERE, unpacked

SERIES = {
    "four normal robots": ("--games", "150"),
    "one hard and three normal": ("--games", "3", "--robots", "hard,normal,normal,normal"),
}


def simulate(checkout, arguments, out):
    """The processor seconds that a series takes, start-up included, and its records."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [sys.executable, "-m", "bot", "simulate", *arguments, "--out", out]
    subprocess.run(command, cwd=checkout, check=True, stdout=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, out.read_bytes()


def compare(release, arguments, pairs):
    ratios = []
    are_equal = True
    for _ in range(pairs):
        old_seconds, old_records = simulate(release, arguments, release / "old.jsonl")
        new_seconds, new_records = simulate(HERE, arguments, release / "new.jsonl")
        ratios.append(new_seconds / old_seconds)
        are_equal = are_equal and new_records == old_records
    games = "the same games" if are_equal else "OTHER GAMES"
    return f"{median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f}), {games}"


def main(commit, pairs=5):
    with unpacked(commit) as release:
        for game in ("powergrid", "cardgame", "factory"):
            for name, arguments in SERIES.items():
                print(f"{game}, {name}: {compare(release, ('--game', game, *arguments), int(pairs))}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
