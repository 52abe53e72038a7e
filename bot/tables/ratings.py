"""Results and ratings, entered in the same commit as a game's last move."""

from collections.abc import Sequence

from openskill.models import PlackettLuce

from bot.documents.change import Change
from bot.documents.chat import Chat, Ranking, Standing
from bot.documents.person import Person, Results
from bot.documents.table import Table
from engine.types import Seat

_MODEL = PlackettLuce()
START, POINTS = 1000, 40
"""A newcomer's rating, and the points for each unit of skill."""


def rating(standing: Standing) -> int:
    """The skill that is nearly certain, so that one lucky game does not top the ranking."""
    return round(START + POINTS * _MODEL.rating(standing.mu, standing.sigma).ordinal())


def ranked(ranking: Ranking, game: str) -> list[tuple[str, Standing]]:
    return sorted(ranking.games.get(game, {}).items(), key=lambda it: (-rating(it[1]), it[1].name))


async def ranking_of(change: Change, chat: Chat) -> Ranking:
    return await change.get(Ranking, chat.parent or chat.id)


def _count(results: Results, place: int) -> None:
    results.games, results.wins, results.places = results.games + 1, results.wins + (place == 1), results.places + place


async def enter(change: Change, table: Table, places: Sequence[int]) -> dict[Seat, tuple[int, int]]:
    """Each rated seat's rating before and after. People are rated among themselves, also those who left."""
    people = {seat: await change.get(Person, it.user) for seat, it in enumerate(table.players) if it.user}
    for seat, person in people.items():
        _count(person.results.setdefault(table.game, Results()), places[seat])
    if table.was_rewound or table.was_imported or len(people) < 2:
        return {}
    ranking = await ranking_of(change, await change.get(Chat, table.channel))
    known, newcomer = ranking.games.setdefault(table.game, {}), Standing(name="", mu=_MODEL.mu, sigma=_MODEL.sigma)
    standings = {seat: known.setdefault(person.id, newcomer.model_copy()) for seat, person in people.items()}
    teams, changes = [[_MODEL.rating(it.mu, it.sigma)] for it in standings.values()], {}
    for (seat, standing), [skill] in zip(
        standings.items(), _MODEL.rate(teams, [places[seat] for seat in standings]), strict=True
    ):
        before = rating(standing)
        standing.name, standing.mu, standing.sigma = table.names[seat], skill.mu, skill.sigma
        _count(standing, places[seat])
        changes[seat], people[seat].rankings = (
            (before, rating(standing)),
            list(dict.fromkeys([*people[seat].rankings, ranking.id])),
        )
    return changes
