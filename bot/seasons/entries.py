"""Who plays in a season: signing up, coming late, and dropping out."""

from bot.chat import User
from bot.documents.change import Change
from bot.documents.notices import SeasonNotice
from bot.documents.season import Entrant, Participation, Season, SeasonStage
from bot.documents.table import Table
from bot.languages import language_named
from bot.seasons import organising, refusals
from bot.tables import seats
from bot.tables.names import seat_name
from bot.tables.play import Play

MOST_ENTRANTS = 400


async def number_of(change: Change, season: Season, user: str) -> int | None:
    """A person's place in the season's list, under either of their accounts."""
    return season.number_of([account.id for account in await change.accounts(user)])


async def sign_up(change: Change, season: Season, user: User, is_guest: bool) -> Entrant:
    """Once the season has begun, this only asks its organiser."""
    organising.require_not_over(season)
    number = await number_of(change, season, user.id)
    if number is None:
        number = await _add(change, season, user, is_guest)
    entrant = season.entrants[number]
    if entrant.participation is Participation.BARRED:
        raise refusals.Barred
    if entrant.participation is Participation.LEFT and season.stage is SeasonStage.SIGNING_UP:
        entrant.participation = Participation.PLAYING
    elif entrant.participation is Participation.LEFT:
        _require_another_round(season)
        entrant.participation = Participation.ASKING
        change.post(season.home.channel, SeasonNotice(season=season.id, what="late", number=number))
    return entrant


async def _add(change: Change, season: Season, user: User, is_guest: bool) -> int:
    if len(season.entrants) >= MOST_ENTRANTS:
        raise refusals.SeasonIsFull(MOST_ENTRANTS)
    entrant = Entrant(
        user=user.id,
        name=seat_name(user.name, [other.name for other in season.entrants]),
        language=language_named(user.language),
        is_guest=is_guest,
        participation=Participation.LEFT,
    )
    season.entrants.append(entrant)
    await organising.remember(change, season, user.id)
    return len(season.entrants) - 1


def _require_another_round(season: Season) -> None:
    if len(season.rounds) >= season.settings.rounds:
        raise refusals.NoRoundLeft


def let_in(season: Season, number: int) -> None:
    """They are in the next draw."""
    organising.require_not_over(season)
    _require_another_round(season)
    if season.entrants[number].user is None:
        raise refusals.NotEntered
    season.entrants[number].participation = Participation.PLAYING


async def drop_out(change: Change, season: Season, number: int, is_their_wish: bool) -> None:
    """They keep their points, and are in no further draw. A robot finishes their game."""
    organising.require_not_over(season)
    season.entrants[number].participation = Participation.LEFT if is_their_wish else Participation.BARRED
    for pairing in season.rounds[-1] if season.rounds else []:
        if number in pairing.entrants and pairing.table and not pairing.is_over:
            table = await change.find_readable(Table, pairing.table)
            seat = table.seat_of(season.entrants[number].user or "") if table else None
            if table and seat is not None:
                table.players[seat].holiday = None
                if table.players[seat].is_person:
                    await seats.give_to_robot(Play(change, table), seat, is_their_wish)
