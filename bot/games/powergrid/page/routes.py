"""Which connections a new city's route runs along, so that the map can show them."""

from collections import defaultdict
from collections.abc import Iterable
from heapq import heappop, heappush

from engine.powergrid.ruleset import Rules


def cheapest_path(rules: Rules, network: Iterable[str], city: str, at_most: int) -> list[str]:
    """The cities from a network to a new one. It is empty where no connections lead there for so little."""
    neighbours = defaultdict(list)
    for link in rules.board.connections_in(rules.regions):
        neighbours[link.a].append((link.b, link.cost))
        neighbours[link.b].append((link.a, link.cost))
    reached = set()
    paths = sorted((0, 0, [start]) for start in network)
    while paths:
        cost, steps, path = heappop(paths)
        if path[-1] == city:
            return path if cost <= at_most else []
        if path[-1] not in reached:
            reached.add(path[-1])
            for neighbour, its_cost in neighbours[path[-1]]:
                heappush(paths, (cost + its_cost, steps + 1, [*path, neighbour]))
    return []
