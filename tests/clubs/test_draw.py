"""Drawing a season's rounds, and its points."""

from collections import Counter, defaultdict
from itertools import combinations
from random import Random

import pytest

from bot.documents.standings import points_for
from bot.seasons.draw import draw, table_sizes


def season(people, rounds, size=4):
    random, groups = Random(1), []
    for _ in range(rounds):
        drawn = draw(range(people), table_sizes(people, size, range(2, 7)), groups, random)
        assert sorted(entrant for group in drawn for entrant in group) == list(range(people))
        groups += drawn
    return groups


@pytest.mark.parametrize("most", [5, 6])
def test_tables_differ_by_one_seat_at_most(most):
    for people in range(2, 60):
        for wanted in range(2, most + 1):
            sizes = table_sizes(people, wanted, range(2, most + 1))
            assert sum(sizes) == people
            assert 2 <= min(sizes) <= max(sizes) <= min(most, min(sizes) + 1)


@pytest.mark.parametrize(("people", "rounds", "most_repeats"), [(14, 3, 0), (16, 3, 0), (200, 3, 0), (8, 2, 4)])
def test_people_meet_again_no_more_than_they_must(people, rounds, most_repeats):
    meetings = Counter(pair for group in season(people, rounds) for pair in combinations(sorted(group), 2))
    assert meetings.total() - len(meetings) == most_repeats


def test_four_who_always_meet_each_start_once_from_every_place():
    places = defaultdict(list)
    for group in season(4, 4):
        for place, entrant in enumerate(group):
            places[entrant].append(place)
    assert all(sorted(own) == [0, 1, 2, 3] for own in places.values())


@pytest.mark.parametrize("places", [[1, 2], [1, 2, 3], [1, 2, 3, 4, 5, 6], [1, 1, 3, 4], [1, 2, 2], [1, 1, 1]])
def test_a_seat_is_worth_the_same_at_a_table_of_any_size(places):
    assert sum(points_for(place, places) for place in places) == 50 * len(places)
