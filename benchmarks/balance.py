"""How even a stand-in set is: `python -m benchmarks.balance GAME [GAMES] [FIRST_SEED]`."""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median

from engine.factory.components import KINDS
from engine.records.replay import replay_states
from engine.registry import GAMES
from engine.robots.simulation import simulate


def kinds_bought(name, states):
    if name == "factory":
        return {KINDS[tile.kind] for state in states for it in state.factories for tile in it.floor if tile.price}
    return {
        states[0].catalogue.plants[it].fuel for state in states for company in state.companies for it in company.plants
    }


def play(name, players, seed):
    """The share of the win for each place in the opening order, the kinds that players bought, scores and rounds."""
    final, record = simulate(GAMES[name], ["normal"] * players, {}, seed)
    states, result = [state for state, _ in replay_states(record)], GAMES[name].result(final)
    shares = [(result.places[seat] == 1) / result.places.count(1) for seat in final.chance.first_order]
    return shares, kinds_bought(name, states), next(iter(result.figures.values())), final.round


def main(name, games=1000, first_seed=1_000_000):
    with ProcessPoolExecutor() as pool:
        for players in GAMES[name].player_counts({}):
            seeds = range(int(first_seed), int(first_seed) + int(games))
            shares, kinds, scores, rounds = zip(
                *pool.map(partial(play, name, players), seeds, chunksize=20), strict=True
            )
            wins = " ".join(f"{players * sum(place) / len(seeds):.2f}" for place in zip(*shares, strict=True))
            [*_, (rarest, count)] = Counter(kind for bought in kinds for kind in bought).most_common()
            print(
                f"{players} players: wins by place {wins}; {len(set().union(*kinds))} kinds, "
                f"the rarest {rarest} in {count / len(seeds):.0%}; median score {median(sum(scores, ())):g}, "
                f"the winner's {median(map(max, scores)):g}; {median(rounds):g} rounds"
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
