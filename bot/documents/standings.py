"""A season's standings. They are never stored, so a corrected result changes them at once."""

import asyncio
from collections import defaultdict
from fractions import Fraction
from statistics import mean
from typing import NamedTuple, TypeAlias

from bot.documents.finished import FinishedGame
from bot.documents.season import Pairing, Season
from bot.store import Query, Store

MOST_POINTS = 100

PlacesByTable: TypeAlias = dict[str, list[int]]
"""The place of each seat, by finished table."""


class Row(NamedTuple):
    rank: int
    entrant: int
    points: Fraction
    wins: int
    rivals_points: Fraction
    """The mean of the points that their rivals have, one for each meeting."""
    by_round: dict[int, Fraction]
    """The points from each round, counted from 1, in which they have a result."""


def points_for(place: int, places: list[int]) -> Fraction:
    """The share of the rivals that were beaten, with a tie as half. So the mean is the same at a table of any size."""
    beaten = sum(other > place for other in places) + Fraction(places.count(place) - 1, 2)
    return MOST_POINTS * beaten / (len(places) - 1)


def _is_win(place: int, places: list[int]) -> bool:
    """A shared first place is a win, unless everyone shares it."""
    return place == min(places) and place < max(places)


async def read_results(store: Store, pairings: list[Pairing]) -> PlacesByTable:
    keys = [FinishedGame.key(it.table) for it in pairings if it.table and it.is_over]
    bodies = [it.body for it in (await store.fetch(Query(documents=keys))).documents if it.body] if keys else []
    return await asyncio.to_thread(_places_in, bodies)


def _places_in(bodies: list[str]) -> PlacesByTable:
    return {game.id: [seat.place for seat in game.seats] for game in map(FinishedGame.load, bodies)}


def places_at(pairing: Pairing, results: PlacesByTable) -> list[int] | None:
    """Each entrant's place, once a table is over. One that was ended without a result is a draw."""
    if pairing.ruling or not pairing.is_over or pairing.table is None:
        return pairing.ruling
    if pairing.table not in results:
        return [1] * len(pairing.entrants)
    return [results[pairing.table][seat] for seat in pairing.seats]


async def standings(store: Store, season: Season, last_round: int | None = None) -> list[Row]:
    """Everyone who plays or has played, the best first: by points, then wins, then their rivals' points."""
    rounds = season.rounds[:last_round]
    results = await read_results(store, [pairing for pairings in rounds for pairing in pairings])
    by_round: dict[int, dict[int, Fraction]] = defaultdict(dict, {entrant: {} for entrant in season.playing})
    wins: dict[int, int] = defaultdict(int)
    rivals: dict[int, list[int]] = defaultdict(list)
    for number, pairings in enumerate(rounds, 1):
        for pairing in pairings:
            if places := places_at(pairing, results):
                for entrant, place in zip(pairing.entrants, places, strict=True):
                    by_round[entrant][number] = points_for(place, places)
                    if _is_win(place, places):
                        wins[entrant] += 1
                    rivals[entrant] += [other for other in pairing.entrants if other != entrant]
    totals = {entrant: sum(points.values(), Fraction()) for entrant, points in by_round.items()}
    scores = {
        entrant: (total, wins[entrant], mean([totals[rival] for rival in rivals[entrant]] or [Fraction()]))
        for entrant, total in totals.items()
    }
    ranked = sorted(scores.values(), reverse=True)
    rows = [Row(ranked.index(score) + 1, entrant, *score, by_round[entrant]) for entrant, score in scores.items()]
    return sorted(rows, key=lambda row: (row.rank, row.entrant))
