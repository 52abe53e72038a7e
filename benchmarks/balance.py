"""How even a stand-in set is: `python -m benchmarks.balance GAME [GAMES] [FIRST_SEED]`."""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median
from typing import NamedTuple

from benchmarks.strength import share_of_win
from engine.factory.components import KINDS
from engine.records.replay import replay_states
from engine.registry import GAMES
from engine.robots.simulation import simulate


class Played(NamedTuple):
    wins: list[float]
    """The share of the win for each place in the opening order."""
    kinds: set[str]
    """The kinds of tile or plant that players bought."""
    scores: tuple[int, ...]
    rounds: int


def kinds_bought(name, states):
    kinds = set()
    for state in states:
        if name == "factory":
            for factory in state.factories:
                kinds.update(KINDS[tile.kind] for tile in factory.floor if tile.price)
        else:
            for company in state.companies:
                kinds.update(state.catalogue.plants[plant].fuel for plant in company.plants)
    return kinds


def play(name, players, seed):
    game = GAMES[name]
    final, record = simulate(game, ["normal"] * players, {}, seed)
    states = [state for state, _ in replay_states(record)]
    result = game.result(final)
    wins = [share_of_win(result.places, seat) for seat in final.chance.first_order]
    return Played(wins, kinds_bought(name, states), result.scores, final.round)


def report(players, games):
    """Wins are given against a fair share, so 1.00 is even."""
    wins = [players * sum(game.wins[place] for game in games) / len(games) for place in range(players)]
    kinds = Counter(kind for game in games for kind in game.kinds)
    rarest, count = kinds.most_common()[-1]
    score = median(score for game in games for score in game.scores)
    winning_score = median(max(game.scores) for game in games)
    rounds = median(game.rounds for game in games)
    by_place = " ".join(f"{share:.2f}" for share in wins)
    print(
        f"{players} players: wins by place {by_place}; {len(kinds)} kinds, "
        f"the rarest {rarest} in {count / len(games):.0%}; median score {score:g}, "
        f"the winner's {winning_score:g}; {rounds:g} rounds"
    )


def main(name, games=1000, first_seed=1_000_000):
    seeds = range(int(first_seed), int(first_seed) + int(games))
    with ProcessPoolExecutor() as pool:
        for players in GAMES[name].player_counts({}):
            report(players, list(pool.map(partial(play, name, players), seeds, chunksize=20)))


if __name__ == "__main__":
    main(*sys.argv[1:])
