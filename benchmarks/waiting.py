"""How long a game takes for each way of playing, with every player at the table playing that way.

Arguments: the game, the number of players, the number of games, and the ways. `bot/cli/paced_game.py` describes those.
"""

import asyncio
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import mean, median
from typing import cast

from bot.cli.pace import play_by_days, play_by_ticks
from bot.cli.paced_game import Style

WEEK = 7


def waiting(game: str, styles: list[Style], seed: int) -> tuple[float, float, float]:
    """A game's ticks, its mentions a player, and its days."""
    pace = asyncio.run(play_by_ticks(styles, game, seed))
    return pace.ticks, mean(pace.mentions), asyncio.run(play_by_days(styles, game, seed))


def main(game: str = "powergrid", players: str = "4", games: str = "30", *styles: str) -> None:
    with ProcessPoolExecutor() as pool:
        for style in styles or ("live", "planned"):
            play = partial(waiting, game, [cast(Style, style)] * int(players))
            ticks, mentions, days = zip(*pool.map(play, range(int(games))), strict=True)
            print(
                f"{game}, {players} {style}: {median(ticks):g} ticks, {median(mentions):.1f} mentions a player, "
                f"{median(days):.1f} days, {mean(it <= WEEK for it in days):.0%} within a week"
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
