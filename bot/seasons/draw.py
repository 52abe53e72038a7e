"""Drawing a round: tables of nearly one size, at which people meet new rivals and start from new places."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import permutations
from random import Random
from typing import TypeAlias

Group: TypeAlias = list[int]
"""The entrants at one table, in the order in which they start."""
Meetings: TypeAlias = Counter[tuple[int, int]]

SWAPS_TRIED = 20_000


def table_sizes(people: int, wanted: int, allowed: Sequence[int]) -> list[int]:
    """Sizes that differ by one at most, with a mean as near to the wanted size as the game allows."""
    counts = [it for it in range(1, people + 1) if people // it in allowed and math.ceil(people / it) in allowed]
    tables = min(counts, key=lambda count: abs(people / count - wanted))
    size, larger = divmod(people, tables)
    return [size + 1] * larger + [size] * (tables - larger)


def draw(entrants: Sequence[int], sizes: Sequence[int], earlier: Sequence[Group], random: Random) -> list[Group]:
    """`earlier` are the tables of all earlier rounds."""
    waiting = random.sample(entrants, len(entrants))
    groups = [[waiting.pop() for _ in range(size)] for size in sizes]
    _avoid_repeats(groups, Counter(pair for group in earlier for pair in permutations(group, 2)), random)
    starts: dict[int, list[float]] = defaultdict(list)
    for group in earlier:
        for place, entrant in enumerate(group):
            starts[entrant].append(_lateness(place, len(group)))
    return [_in_starting_order(group, starts) for group in groups]


def _avoid_repeats(groups: list[Group], meetings: Meetings, random: Random) -> None:
    """Swap people between tables whenever that makes the repeats no worse. A third meeting weighs four second ones."""
    if len(groups) < 2 or not meetings:
        return

    def repeats(entrant: int, group: Group, without: int) -> int:
        return sum(meetings[entrant, other] ** 2 for other in group if other != without)

    for _ in range(SWAPS_TRIED):
        first, second = random.sample(groups, 2)
        one, other = random.choice(first), random.choice(second)
        as_it_is = repeats(one, first, without=one) + repeats(other, second, without=other)
        swapped = repeats(one, second, without=other) + repeats(other, first, without=one)
        if swapped <= as_it_is:
            first[first.index(one)], second[second.index(other)] = other, one


def _lateness(place: int, size: int) -> float:
    """From -1 for whoever starts first, to 1 for the last."""
    return 2 * place / (size - 1) - 1


def _in_starting_order(group: Group, starts: dict[int, list[float]]) -> Group:
    """The order in which the fewest start where they have before, and then in which early and late even out."""

    def unfairness(order: tuple[int, ...]) -> tuple[int, float]:
        places = {entrant: _lateness(place, len(order)) for place, entrant in enumerate(order)}
        repeats = sum(starts[entrant].count(place) for entrant, place in places.items())
        return repeats, sum((sum(starts[entrant]) + place) ** 2 for entrant, place in places.items())

    return list(min(permutations(group), key=unfairness))
