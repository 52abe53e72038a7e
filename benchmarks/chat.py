"""How quiet the chat is, in whole games of four people: `python -m benchmarks.chat [GAMES] [FOLDER]`.

Each game is played so many times in each of the ways below. A folder gets a transcript of each first game.
"""

import asyncio
import sys
from itertools import product
from math import ceil
from pathlib import Path
from statistics import median
from typing import NamedTuple

from engine.registry import GAMES
from tests.support.discord_server import DiscordServer
from tests.support.evening import Evening
from tests.support.telegram_server import TelegramServer


class Way(NamedTuple):
    stand_in: type
    how: str
    moves_a_minute: int = 1

    def __str__(self):
        return f"{self.stand_in.platform}-{self.how}-{self.moves_a_minute}"


WAYS = [
    Way(DiscordServer, "typing"),
    Way(DiscordServer, "buttons"),
    Way(TelegramServer, "typing"),
    Way(TelegramServer, "buttons"),
    Way(TelegramServer, "private"),
    Way(TelegramServer, "typing", 8),
    Way(TelegramServer, "buttons", 8),
]


def median_and_high(values):
    return f"{median(values):g}, {sorted(values)[ceil(0.95 * len(values)) - 1]}"


def transcript(server):
    lines = []
    for message in server.messages:
        reader = message.only_for or (message.channel != server.channel and message.channel)
        seen_by = f"only {server.name(reader)}" if reader else "all"
        fate = "deleted" if message.is_deleted else f"{message.edits} edits"
        buttons = " ".join(f"[{label}]" for label in message.first_buttons)
        lines += [f"--- {seen_by}, {fate} {' '.join(message.files)}", message.first_text, buttons]
        if message.text != message.first_text:
            lines += ["... and in the end:", message.text]
    return "\n".join(filter(None, lines))


async def play(game, way, seed):
    async with way.stand_in() as server, Evening.at(server, seed, 60 / way.moves_a_minute) as evening:
        if way.how == "private":
            await evening.sit_in_private()
        await evening.begin(game)
        await evening.play(by_buttons=way.how != "typing")
    assert not server.violations
    return evening


def report(game, way, evenings):
    def gathered(values_of):
        return [value for evening in evenings for value in values_of(evening.counts)]

    moves = sum(evening.counts.moves for evening in evenings)
    buttons = gathered(lambda counts: counts.buttons)
    print(f"{game}, {way}: {moves} moves")
    print(f"  words, median and 95th percentile: {median_and_high(gathered(lambda counts: counts.words))}")
    print(f"  buttons, median and most: {median(buttons):g}, {max(buttons)}")
    print(f"  messages that a round leaves, at most: {max(gathered(lambda counts: counts.left_by_round))}")
    if way.stand_in is TelegramServer:
        spent = sum(it.server.spent[it.server.channel] for it in evenings)
        print(f"  sends and edits a move: {spent / moves:.2f}")
        print(f"  prompts held back: {sum(it.counts.held_prompts for it in evenings)}")
        print(f"  moves made before the board had caught up: {sum(it.counts.stale_boards for it in evenings)}")
    if way.how == "buttons" and way.moves_a_minute == 1:
        decisions = sorted(set(gathered(lambda counts: counts.taps)))
        taps = {it: gathered(lambda counts, it=it: counts.taps[it]) for it in decisions}
        taps["all"] = [count for counts in taps.values() for count in counts]
        print("  taps:", "; ".join(f"{name} {median_and_high(counts)}" for name, counts in taps.items()), flush=True)


def main(games="3", folder=None):
    for game, way in product(GAMES, WAYS):
        evenings = [asyncio.run(play(game, way, seed)) for seed in range(1, int(games) + 1)]
        report(game, way, evenings)
        if folder:
            Path(folder, f"{game}-{way}.txt").write_text(transcript(evenings[0].server), "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
