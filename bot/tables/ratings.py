"""Results and ratings, worked out from a finished game in the same commit as its last move."""

from collections.abc import Mapping

from openskill.models import PlackettLuce

from bot.documents.change import Change
from bot.documents.chat import Chat, Ranking, Standing
from bot.documents.finished import FinishedGame
from bot.documents.person import Person, Results
from bot.documents.table import Table
from engine.types import Seat

FIRST_RATING = 1000
POINTS_FOR_A_UNIT_OF_SKILL = 40

_MODEL = PlackettLuce()


def rating(standing: Standing) -> int:
    """A rating shows the skill that is nearly certain, so that one lucky game does not top the ranking."""
    return round(FIRST_RATING + POINTS_FOR_A_UNIT_OF_SKILL * _MODEL.rating(standing.mu, standing.sigma).ordinal())


def ranked(ranking: Ranking, game: str) -> list[tuple[str, Standing]]:
    """The users of a ranking with their standings, the best first."""
    return sorted(ranking.games.get(game, {}).items(), key=lambda it: (-rating(it[1]), it[1].name))


async def ranking_of(change: Change, chat: Chat) -> Ranking:
    return await change.get(Ranking, chat.parent or chat.id)


def would_be_rated(table: Table) -> bool:
    """Whether a game would be rated, if it finished with the seats as they are."""
    return _is_rated(table, people=len([player for player in table.players if player.user]))


def _is_rated(game: Table | FinishedGame, people: int) -> bool:
    return people >= 2 and not game.was_rewound and not game.was_imported


def follow_names(ranking: Ranking, names: Mapping[str, str]) -> None:
    """Give these users' standings the names that they have now."""
    for standings in ranking.games.values():
        for user in standings.keys() & names.keys():
            standings[user].name = names[user]


async def enter(change: Change, game: FinishedGame) -> dict[Seat, tuple[int, int]]:
    """Count a game for everyone who had a seat, also those who left. Returns each rating before and after."""
    people = {seat: await change.get(Person, it.user) for seat, it in enumerate(game.seats) if it.user}
    for seat, person in people.items():
        _count(person.results.setdefault(game.game, Results()), game.seats[seat].place)
    if not _is_rated(game, len(people)):
        return {}
    ranking = await ranking_of(change, await change.get(Chat, game.channel))
    known = ranking.games.setdefault(game.game, {})
    standings = {}
    for seat, person in people.items():
        accounts = await change.accounts(person.id)
        ranked_as = next((account for account in accounts if account.id in known), person)
        standings[seat] = known.setdefault(ranked_as.id, Standing(name="", mu=_MODEL.mu, sigma=_MODEL.sigma))
        if ranking.id not in ranked_as.rankings:
            ranked_as.rankings.append(ranking.id)
    follow_names(ranking, {it.user: it.name for it in game.seats if it.user})
    return _rate(game, standings)


def _rate(game: FinishedGame, standings: dict[Seat, Standing]) -> dict[Seat, tuple[int, int]]:
    """People are rated among themselves: the robots' places do not count."""
    teams = [[_MODEL.rating(it.mu, it.sigma)] for it in standings.values()]
    rated_teams = _MODEL.rate(teams, [game.seats[seat].place for seat in standings])
    changes = {}
    for (seat, standing), [skill] in zip(standings.items(), rated_teams, strict=True):
        before = rating(standing)
        standing.mu = skill.mu
        standing.sigma = skill.sigma
        _count(standing, game.seats[seat].place)
        changes[seat] = before, rating(standing)
    return changes


def results_of(accounts: list[Person], game: str) -> Results | None:
    """A person's results, with those of their linked account. Each account keeps its own, so a link can be undone."""
    parts = [account.results[game] for account in accounts if game in account.results]
    if not parts:
        return None
    return Results(
        games=sum(it.games for it in parts), wins=sum(it.wins for it in parts), places=sum(it.places for it in parts)
    )


def _count(results: Results, place: int) -> None:
    results.games += 1
    results.places += place
    if place == 1:
        results.wins += 1
